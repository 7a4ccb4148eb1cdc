import type { AbilityTracker, AnswerFollower } from "@thetakit/estimation";
import type { Answers, ItemBank, ItemCatalogue } from "@thetakit/irt-core";
import {
  type BlueprintCheck,
  NO_ITEM,
  type PersonRandom,
  roundTheta,
  type Selector,
} from "@thetakit/selection/internal";
import { classifyByCut } from "../stopping/classifier.js";
import type { StopReason, StopRule } from "../stopping/stop-rule.js";
import { OpenItems } from "./open-items.js";
import type { Pretest } from "./pretest.js";
import type { TestResult, TestRun } from "./test-run.js";
import type { TestScoring } from "./test-scoring.js";

/** What `prepareTest` makes of a design. */
export interface AdaptiveParts
  extends Pick<
      TestRun,
      | "bank"
      | "catalogue"
      | "candidates"
      | "fixedItems"
      | "shares"
      | "passages"
      | "length"
      | "weights"
      | "cut"
    >,
    Pick<TestScoring, "ability" | "score"> {
  readonly openingItems: readonly number[];
  readonly blueprint: BlueprintCheck | undefined;
  /** The ability at which the first item is chosen. */
  readonly start: number;

  readonly followers: readonly AnswerFollower[];
  readonly selector: Selector;
  readonly stopRule: StopRule;
  readonly pretest: Pretest | undefined;
  readonly random: PersonRandom;
}

/** One adaptive test, on one dimension or across several. */
export class AdaptiveRun implements TestRun {
  readonly bank: ItemBank;
  readonly catalogue: ItemCatalogue;
  readonly candidates: Int32Array;
  readonly fixedItems: readonly number[];
  readonly shares: TestRun["shares"];
  readonly passages: TestRun["passages"];
  readonly hasBlueprint: boolean;
  readonly length: number;
  readonly weights: Float64Array;
  readonly cut: number | undefined;
  readonly answers: Answers;
  private readonly open: OpenItems;
  private readonly state: { theta: number; step: number; ability: AbilityTracker; random: PersonRandom };
  /** Why no more scored items will be given. Pretest items may still be owed. */
  private scoringEnded: StopReason | null = null;
  private isOver = false;

  constructor(private readonly parts: AdaptiveParts) {
    const { catalogue, candidates, ability, random, pretest } = parts;
    this.bank = parts.bank;
    this.catalogue = catalogue;
    this.candidates = candidates;
    this.fixedItems = parts.fixedItems;
    this.shares = parts.shares;
    this.passages = parts.passages;
    this.hasBlueprint = parts.blueprint !== undefined;
    this.length = parts.length;
    this.weights = parts.weights;
    this.cut = parts.cut;
    this.answers = ability.answers;
    this.open = new OpenItems(catalogue.ids.length, [...candidates, ...(pretest?.items ?? [])]);
    this.state = { theta: Number.NaN, step: 0, ability, random };
  }

  get theta(): number {
    return this.parts.ability.theta;
  }

  start(person: string, excluded?: readonly number[]): void {
    const { ability, followers, random, pretest, start } = this.parts;
    this.open.reset();
    if (excluded) for (const item of excluded) this.open.exclude(item);
    ability.reset();
    for (const follower of followers) follower.reset();
    random.restart(person);
    pretest?.start(person);
    this.moveTo(start);
    this.scoringEnded = null;
    this.isOver = false;
  }

  next(): number {
    const { pretest, stopRule, ability } = this.parts;
    if (this.scoringEnded === null && stopRule.hasTooLittleLeft(ability, this.open))
      this.scoringEnded = "information";
    let item = this.nextFixed();
    if (item === NO_ITEM && pretest) item = this.nextPretest(pretest);
    if (item === NO_ITEM && this.scoringEnded === null)
      item = this.parts.selector.select(this.state, this.open);
    if (item !== NO_ITEM) return item;
    this.scoringEnded ??= "no-items";
    item = pretest?.due(Infinity, this.open) ?? NO_ITEM;
    this.isOver = item === NO_ITEM;
    return item;
  }

  accepts(item: number): boolean {
    const { pretest } = this.parts;
    return this.open.isAnswerable(item) && (pretest?.has(item) ? pretest.isOwed : this.scoringEnded === null);
  }

  record(item: number, response: number): void {
    const { ability, followers, stopRule, pretest } = this.parts;
    this.open.take(item);
    if (pretest?.has(item)) {
      pretest.record();
      return;
    }
    ability.add(item, response);
    for (let k = 0; k < followers.length; k++) followers[k].add(item, response);
    this.moveTo(ability.theta);
    this.scoringEnded = stopRule.check(ability);
  }

  result(): TestResult {
    const { theta, se, items, flags, dimensions } = this.parts.score();
    const stopReason = this.isOver ? this.scoringEnded : null;
    const classification =
      stopReason === "classified"
        ? this.parts.stopRule.classification
        : stopReason && classifyByCut(theta, this.cut);
    const isOff = this.isOver && this.parts.blueprint?.isMet(this.answers) === false;
    return {
      theta,
      se,
      items,
      flags: isOff ? [...flags, "off-blueprint"] : flags,
      dimensions,
      stopReason,
      classification,
    };
  }

  private moveTo(theta: number): void {
    this.state.theta = roundTheta(theta);
    this.state.step = this.answers.length;
  }

  private nextFixed(): number {
    const { openingItems } = this.parts;
    if (this.state.step >= openingItems.length || this.scoringEnded !== null) return NO_ITEM;
    return openingItems.find((item) => this.open.has(item)) ?? NO_ITEM;
  }

  /** A pretest item that is due waits for the end of a passage. */
  private nextPretest(pretest: Pretest): number {
    const { blueprint, selector } = this.parts;
    const item = pretest.due(this.state.step, this.open);
    if (item === NO_ITEM || !blueprint || this.scoringEnded !== null) return item;
    const scored = selector.select(this.state, this.open);
    return blueprint.continuesPassage(this.answers, scored) ? scored : item;
  }
}
