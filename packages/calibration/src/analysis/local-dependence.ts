import { normalQuantile } from "@thetakit/irt-core/internal";
import type { Posterior } from "./posterior.js";
import type { ScoreMoments } from "./residual-fit.js";

/** Pairs are formed among this many of the most answered items, which bounds memory. */
const MOST_ITEMS = 2500;
/** The usual limit for Q3 (Chen and Thissen, 1997). */
const LEAST_CORRELATION = 0.2;
/** Over all pairs. */
const FALSE_ALARM = 0.05;
/** What is summed for a pair. */
const PRODUCT = 0;
const SQUARE = 1;
const SPREAD = 2;
const PEOPLE = 3;
const SUMS = 4;

/** Two items whose answers agree more than ability explains. */
export interface DependentPair {
  readonly items: readonly [string, string];
  /** Of their residuals. */
  readonly correlation: number;
  readonly people: number;
}

/**
 * Yen's (1984) Q3, with each product of residuals averaged over the person's posterior, to first order in θ. That
 * removes Q3's negative bias, and holds however the items were chosen.
 */
export class LocalDependence {
  private readonly tracked: readonly number[];
  private readonly slots: Int32Array;
  private readonly sums: Float32Array;
  /** Of the current person's answers so far: the slot, mean residual, its change for an SD of θ, and its SD. */
  private readonly held: Float64Array;
  private length = 0;

  /** `answerCounts` is 0 for an item that takes no part. */
  constructor(answerCounts: readonly number[]) {
    this.tracked = [...answerCounts.keys()]
      .filter((item) => answerCounts[item] > 0)
      .sort((one, other) => answerCounts[other] - answerCounts[one])
      .slice(0, MOST_ITEMS);
    this.slots = new Int32Array(answerCounts.length).fill(-1);
    for (const [slot, item] of this.tracked.entries()) this.slots[item] = slot;
    this.sums = new Float32Array(placeOf(this.tracked.length, 0));
    this.held = new Float64Array(4 * this.tracked.length);
  }

  startPerson(): void {
    this.length = 0;
  }

  add(item: number, response: number, { means, variances }: ScoreMoments, posterior: Posterior): void {
    const { held, sums, length } = this;
    const slot = this.slots[item];
    if (slot < 0 || length === held.length) return;
    const residual = response - posterior.expect(means);
    const change = posterior.covariance(means) / (Math.sqrt(posterior.variance) || 1);
    const sd = Math.sqrt(posterior.expect(variances));
    for (let at = 0; at < length; at += 4) {
      const other = held[at] | 0;
      if (other === slot) continue;
      const place = other < slot ? placeOf(slot, other) : placeOf(other, slot);
      const product = residual * held[at + 1] + change * held[at + 2];
      sums[place + PRODUCT] += product;
      sums[place + SQUARE] += product * product;
      sums[place + SPREAD] += sd * held[at + 3];
      sums[place + PEOPLE]++;
    }
    held[length] = slot;
    held[length + 1] = residual;
    held[length + 2] = change;
    held[length + 3] = sd;
    this.length += 4;
  }

  /** Those that are both large and beyond chance, the strongest first. */
  pairs(itemIds: readonly string[]): DependentPair[] {
    const { sums, tracked } = this;
    let tried = 1;
    for (let place = PEOPLE; place < sums.length; place += SUMS) tried += Number(sums[place] > 0);
    const limit = -normalQuantile(FALSE_ALARM / tried);
    const found: DependentPair[] = [];
    for (let slot = 0, place = 0; slot < tracked.length; slot++) {
      for (let other = 0; other < slot; other++, place += SUMS) {
        const product = sums[place + PRODUCT];
        const spread = sums[place + SPREAD];
        if (!(product > LEAST_CORRELATION * spread)) continue;
        const people = sums[place + PEOPLE];
        // The sum of squares is too small if the rarer answers happen to be absent, so the model's is a floor.
        if (product < limit * Math.sqrt(Math.max(sums[place + SQUARE], spread ** 2 / people))) continue;
        const [first, second] = [tracked[slot], tracked[other]].sort((one, next) => one - next);
        found.push({
          items: [itemIds[first], itemIds[second]],
          correlation: Math.min(product / spread, 1),
          people,
        });
      }
    }
    return found.sort((one, other) => other.correlation - one.correlation);
  }
}

function placeOf(slot: number, lower: number): number {
  return SUMS * (((slot * (slot - 1)) >> 1) + lower);
}
