import { type AbilityTracker, type Band, type LookAhead, lookAheadOf } from "@thetakit/estimation";
import type { ItemCurve } from "@thetakit/irt-core";
import { CELLS_PER_UNIT, roundTheta, type SelectionContext } from "../selector.js";
import { InformationOutline } from "./information-outline.js";
import { observedInformation, TestInformation } from "./observed-information.js";

export const INFORMATION_KINDS = ["test", "item-observed", "item-fisher"] as const;
export type InformationKind = (typeof INFORMATION_KINDS)[number];

/** The most that rounding moves an estimate. */
const ROUNDING = 0.5 / CELLS_PER_UNIT;
/** A bound assumes the best of a rarer answer, and so spares itself the estimate. */
const RARE = 0.02;

/**
 * Σ P(u | θ̂)·J(θ̂ᵤ), where θ̂ᵤ is the estimate that answer u would give. J is what the answers so far hold, if they
 * count, plus the candidate's own. The bounds rest on the mean of the latter at θ̂ being its Fisher information I.
 */
export class ExpectedInformation {
  private readonly curves: readonly ItemCurve[];
  private readonly next: LookAhead;
  private readonly test: TestInformation | undefined;
  private readonly outline = new InformationOutline();
  private theta = Number.NaN;
  private band!: Band;
  /** By response to the item last bounded: the estimate if it does not leap, or NaN for a rare one. */
  private readonly estimates: number[] = [Number.NaN];

  constructor(
    { bank, settings }: SelectionContext,
    readonly ability: AbilityTracker,
    private readonly kind: InformationKind,
  ) {
    this.curves = bank.curves;
    this.next = lookAheadOf(ability);
    this.test = kind === "test" ? new TestInformation(bank, this.next.range ?? settings.range) : undefined;
  }

  /** Follows the tracker's answers. */
  update(theta: number): void {
    const { next, test } = this;
    this.theta = theta;
    next.update(theta);
    test?.take(this.ability.answers);
    test?.draw(this.outline, theta, next);
  }

  /** All that follows is about items of this band. */
  aim(band: Band): void {
    this.band = band;
    this.next.aim(band);
  }

  /**
   * An item with less I than this cannot reach a merit. The estimate's mean moves are linear in v ≤ √I/2, and the
   * outline's slopes turn them into a limit on the rise in what the answers so far hold.
   */
  leastInformation(merit: number): number {
    const { outline } = this;
    const { information: ceiling, slope } = this.band;
    const { down, up } = this.next;
    if (outline.most + ceiling < merit) return Infinity;
    const below = outline.slope(-down.distance);
    const above = outline.slope(up.distance);
    const rounding = Math.max(Math.abs(below), Math.abs(above)) * ROUNDING;
    const held = outline.level + down.baseTimes(below) + up.baseTimes(above) + rounding;
    const shortfall = merit - held - this.byLeaps(Math.min(below * down.leastRate, above * up.leastRate, 0));
    const rate = Math.max(down.rateTimes(below) + up.rateTimes(above), 0) / 2;
    // The item's own is at most the ceiling, and at most I plus its slope times the moves. Solve each for √I.
    const atCeiling = shortfall > ceiling ? (shortfall - ceiling) / rate : 0;
    const half = rate / 2 + (slope * (down.rate + up.rate)) / 4;
    const rest = shortfall - slope * (down.base + up.base + ROUNDING);
    const root = Math.max(atCeiling, rest > 0 ? Math.sqrt(half * half + rest) - half : 0);
    return root * root;
  }

  /** An item's merit, or −∞ if a bound from its `information` shows that to be below `toBeat`. */
  merit(item: number, information = Infinity, toBeat = -Infinity): number {
    const hasLeaps = this.next.leapChance > 0;
    // Without an outline, nothing limits what a leap gives.
    const least = hasLeaps && !this.outline.isKnown ? -Infinity : toBeat;
    if (this.bound(item, information) < least) return -Infinity;
    if (hasLeaps && least > -Infinity && this.sum(item, false) < least) return -Infinity;
    return this.sum(item, true);
  }

  /** Follows `bound`. Unless it is to be exact, it takes the most that a leap could give, and does not look for one. */
  private sum(item: number, isExact: boolean): number {
    const { next, theta, estimates } = this;
    const curve = this.curves[item];
    let sum = 0;
    for (let response = 0; response < curve.categories; response++) {
      const chance = curve.probability(theta, response);
      const mayLeap = chance <= next.leapChance;
      if (mayLeap && isExact) estimates[response] = this.ability.thetaIf(item, response);
      else if (Number.isNaN(estimates[response])) estimates[response] = next.thetaIf(item, response);
      const afterLeap = mayLeap && !isExact ? this.outline.afar + this.band.information : -Infinity;
      sum += chance * Math.max(this.informationAt(curve, estimates[response], response), afterLeap);
    }
    return sum;
  }

  private bound(item: number, information: number): number {
    const { next, theta, test, outline, estimates } = this;
    const { information: ceiling, slope } = this.band;
    const curve = this.curves[item];
    const afterLeap = outline.afar + 2 * ceiling;
    const rarest = outline.isKnown ? RARE : -Infinity;
    let bound = information + slope * ROUNDING;
    for (let response = 0, rest = 1; response < curve.categories; response++) {
      const chance = response < curve.categories - 1 ? curve.probability(theta, response) : rest;
      rest -= chance;
      let most = outline.most + 2 * ceiling;
      estimates[response] = chance < rarest ? Number.NaN : next.thetaIf(item, response);
      if (chance >= rarest) {
        most = (test?.at(estimates[response]) ?? 0) + slope * Math.abs(estimates[response] - theta);
        if (most < afterLeap && chance <= next.leapChance) most = afterLeap;
      }
      bound += chance * most;
    }
    return bound;
  }

  /** The most that leaps add to a bound that counts on this change in the test's information for each unit of score. */
  private byLeaps(change: number): number {
    const { outline } = this;
    const { information, sharpness, categories } = this.band;
    const chance = Math.min(Math.max(categories * this.next.leapChance, 0), 1);
    return chance * Math.max(outline.afar + 2 * information - (outline.level + change * sharpness), 0);
  }

  private informationAt(curve: ItemCurve, theta: number, response: number): number {
    if (this.test) return this.test.at(theta) + observedInformation(curve, roundTheta(theta), response);
    return this.kind === "item-fisher"
      ? curve.information(theta)
      : observedInformation(curve, theta, response);
  }
}
