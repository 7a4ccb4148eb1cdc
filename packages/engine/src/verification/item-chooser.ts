import type { FloorBet, PersonEvidence } from "@thetakit/detection/internal";
import type { Answers, ItemBank } from "@thetakit/irt-core";
import { NO_ITEM, PersonRandom, PosteriorVarianceRule } from "@thetakit/selection/internal";
import { OpenItems } from "../run/open-items.js";
import type { PlanRules } from "./plan.js";

/** The items that a plan may give; those of a form are in its order. */
export function verificationPool(
  bank: ItemBank,
  { withdrawn, form }: Pick<PlanRules, "withdrawn" | "form">,
): number[] {
  const gone = new Set(withdrawn);
  const pool = form?.map((id) => bank.indexOf(id)) ?? bank.pool("verification");
  return pool.filter((item) => !gone.has(bank.items[item].id));
}

/** The fewest answers on which anyone is decided: under the safeguards, enough to cover the key dimensions too. */
export function fewestItems({
  overall,
  minItems,
  population,
}: Pick<PlanRules, "overall" | "minItems" | "population">): number {
  return overall ? minItems : Math.max(minItems, population.key.length);
}

/** An item's growth is marked down by up to this share, at random for each person, so that many items share the bet. */
const SPREAD = 0.5;

type ItemFilter = (item: number) => boolean;

/**
 * Picks a person's verification items: never one twice, within the exposure cap, and every key dimension in time. While
 * a bet is open they are picked to win it.
 */
export class ItemChooser {
  readonly candidates: Int32Array;
  private readonly rule: PosteriorVarianceRule;
  private readonly open: OpenItems;
  private readonly random: PersonRandom;
  private readonly shares: Float64Array;
  private readonly fewest: number;
  /** By dimension: 1 if it must be covered, and 1 while it has not been. */
  private readonly required: Uint8Array;
  private readonly missing: Uint8Array;
  private missingCount = 0;
  private mustCover = false;
  /** By dimension, the answers so far. */
  private readonly answered: Int32Array;
  /** The dimension whose turn it is, or −1 if any will do. */
  private turn = -1;
  private isOnHand: ItemFilter | undefined;

  constructor(
    private readonly bank: ItemBank,
    private readonly plan: PlanRules,
    private readonly evidence: PersonEvidence,
    private readonly bet?: FloorBet,
  ) {
    this.candidates = Int32Array.from(verificationPool(bank, plan));
    this.rule = new PosteriorVarianceRule(bank);
    this.open = new OpenItems(bank.size, bank.items.keys());
    this.random = new PersonRandom(plan.seed, "verification");
    this.shares = new Float64Array(bank.size).fill(1);
    for (const { item, share } of plan.eligibility) this.shares[bank.indexOf(item)] = share;
    this.fewest = fewestItems(plan);
    const key = plan.overall ? [] : plan.population.key;
    this.required = Uint8Array.from(bank.dimensions, (name) => Number(key.includes(name)));
    this.missing = this.required.slice();
    this.answered = new Int32Array(bank.dimensions.length);
  }

  get coversKey(): boolean {
    return this.missingCount === 0;
  }

  get hasItems(): boolean {
    for (let k = 0; k < this.candidates.length; k++) if (this.open.has(this.candidates[k])) return true;
    return false;
  }

  start(person: string, initial: Answers, excluded: readonly number[] = []): void {
    this.open.reset();
    for (let k = 0; k < initial.length; k++) this.open.take(initial.items[k]);
    for (const item of excluded) this.open.exclude(item);
    this.random.restart(person);
    this.missing.set(this.required);
    this.answered.fill(0);
    this.missingCount = this.required.reduce((count, isKey) => count + isKey, 0);
  }

  isAnswerable(item: number): boolean {
    return this.open.isAnswerable(item) && (this.plan.form?.includes(this.bank.items[item].id) ?? true);
  }

  record(item: number): void {
    this.open.take(item);
    for (const { dimension } of this.bank.loadings[item]) {
      this.missingCount -= this.missing[dimension];
      this.missing[dimension] = 0;
      this.answered[dimension]++;
    }
  }

  /** The turn, and then the exposure cap, give way only when they would leave nothing to give. */
  select(step: number, isOnHand?: ItemFilter): number {
    if (this.plan.form)
      return this.candidates.find((item) => this.open.has(item) && isOnHand?.(item) !== false) ?? NO_ITEM;
    const bet = this.bet?.isWon === false ? this.bet : undefined;
    this.isOnHand = isOnHand;
    this.mustCover = this.missingCount > 0 && step + this.missingCount >= this.fewest;
    this.turn = bet || this.evidence.needsTurns ? this.dueDimension() : -1;
    for (const filter of this.filters) {
      const item = bet ? this.bestFor(bet, filter) : this.rule.select(this.evidence, this.candidates, filter);
      if (item !== NO_ITEM) return item;
    }
    return NO_ITEM;
  }

  private bestFor(bet: FloorBet, filter: ItemFilter): number {
    let best = NO_ITEM;
    let most = -Infinity;
    for (const item of this.candidates) {
      if (!filter(item)) continue;
      const merit = bet.growth(item) * (1 - SPREAD * this.random.atStep(0, item));
      if (merit > most) [best, most] = [item, merit];
    }
    return best;
  }

  /** Subtests take turns by their weights (Sainte-Laguë), so that strength in one cannot pass for a high composite. */
  private dueDimension(): number {
    const claims = this.plan.population.weights.map((weight, k) => weight / (2 * this.answered[k] + 1));
    return claims.indexOf(Math.max(...claims));
  }

  private readonly isUseful: ItemFilter = (item) =>
    this.open.has(item) && this.isOnHand?.(item) !== false && (!this.mustCover || this.coversMissing(item));

  private readonly isEligible: ItemFilter = (item) =>
    this.isUseful(item) && (this.shares[item] === 1 || this.random.forItem(item) < this.shares[item]);

  private readonly isDue: ItemFilter = (item) =>
    (this.turn < 0 || this.bank.loadings[item].some(({ dimension }) => dimension === this.turn)) &&
    this.isEligible(item);

  private readonly filters = [this.isDue, this.isEligible, this.isUseful];

  private coversMissing(item: number): boolean {
    for (const { dimension } of this.bank.loadings[item]) if (this.missing[dimension]) return true;
    return false;
  }
}
