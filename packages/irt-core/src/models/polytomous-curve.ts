import type { Item } from "../item.js";
import type { ItemCurve, LikelihoodTerms } from "../item-curve.js";
import { searchPeak } from "./peak-search.js";

/** A curve with several categories. A model supplies `evaluate` and `logProbability`. */
export abstract class PolytomousCurve implements ItemCurve {
  readonly categories: number;
  readonly slope: number;
  abstract readonly informationBound: number;
  readonly location: number;
  protected readonly thresholds: readonly number[];
  /** By category, at the θ last evaluated: P, d ln P/dθ and d² ln P/dθ². */
  protected readonly probabilities: number[];
  protected readonly scores: number[];
  protected readonly curvatures: number[];
  private evaluatedAt = Number.NaN;

  constructor({ a, thresholds, D }: Item) {
    this.categories = thresholds.length + 1;
    this.slope = D * a;
    this.location = thresholds.reduce((sum, threshold) => sum + threshold, 0) / thresholds.length;
    this.thresholds = [...thresholds];
    this.probabilities = new Array(this.categories).fill(Number.NaN);
    this.scores = [...this.probabilities];
    this.curvatures = [...this.probabilities];
  }

  /** Fills `probabilities`, `scores` and `curvatures`. */
  protected abstract evaluate(theta: number): void;

  abstract logProbability(theta: number, response: number): number;

  probability(theta: number, response: number): number {
    this.moveTo(theta);
    return this.probabilities[response];
  }

  information(theta: number): number {
    this.moveTo(theta);
    let information = 0;
    for (let k = 0; k < this.categories; k++) {
      information += this.probabilities[k] * this.scores[k] * this.scores[k];
    }
    return information;
  }

  addTerms(theta: number, response: number, sums: LikelihoodTerms): void {
    sums.information += this.information(theta);
    sums.score += this.scores[response];
    sums.observedInformation -= this.curvatures[response];
    for (let k = 0; k < this.categories; k++) {
      const score = this.scores[k];
      sums.warm += this.probabilities[k] * score * (this.curvatures[k] + score * score);
    }
  }

  peak(): number {
    return searchPeak(this, this.thresholds);
  }

  private moveTo(theta: number): void {
    if (theta === this.evaluatedAt) return;
    this.evaluate(theta);
    this.evaluatedAt = theta;
  }
}
