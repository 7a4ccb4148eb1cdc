import type { ParameterValues } from "../item.js";
import type { ItemCurve, LikelihoodTerms } from "../item-curve.js";
import { mean } from "../summaries.js";
import { searchPeak } from "./peak-search.js";

/** A curve with several categories. A model supplies the abstract members. */
export abstract class PolytomousCurve implements ItemCurve {
  readonly categories: number;
  abstract readonly informationBound: number;
  abstract readonly isConcave: boolean;
  readonly location: number;
  /** By category, at the θ last evaluated: P, d ln P/dθ and d² ln P/dθ². */
  protected readonly probabilities: number[];
  protected readonly scores: number[];
  protected readonly curvatures: number[];
  private evaluatedAt = Number.NaN;

  /** `thresholds` are where each category gives way to the next. */
  constructor(
    readonly slope: number,
    protected readonly thresholds: readonly number[],
  ) {
    this.categories = thresholds.length + 1;
    this.location = mean(thresholds);
    this.probabilities = new Array(this.categories).fill(Number.NaN);
    this.scores = [...this.probabilities];
    this.curvatures = [...this.probabilities];
  }

  /** Fills `probabilities`, `scores` and `curvatures`. */
  protected abstract evaluate(theta: number): void;

  abstract logProbability(theta: number, response: number): number;

  abstract gradient(theta: number, response: number): ParameterValues;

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

  /** The gradient in a and the thresholds, from that in the logits D·a·(θ − bₖ). */
  protected chainRule(theta: number, D: number, byLogits: readonly number[]): ParameterValues {
    return {
      a: D * byLogits.reduce((sum, byLogit, k) => sum + byLogit * (theta - this.thresholds[k]), 0),
      thresholds: byLogits.map((byLogit) => -this.slope * byLogit),
    };
  }

  private moveTo(theta: number): void {
    if (theta === this.evaluatedAt) return;
    this.evaluate(theta);
    this.evaluatedAt = theta;
  }
}
