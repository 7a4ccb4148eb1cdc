import type { Item, ItemFault, ParameterValues } from "../item.js";
import type { ItemCurve } from "../item-curve.js";
import type { ItemModel } from "../item-model.js";
import * as common from "./common-parameters.js";
import { PolytomousCurve } from "./polytomous-curve.js";
import { logSigmoid, sigmoid } from "./sigmoid.js";

/**
 * P(X ≥ k) = sₖ = σ(D·a·(θ − bₖ)) (Samejima, 1969). With t = 1 − s, the difference sₖ − sₖ₊₁ equals
 * sₖ·tₖ₊₁·(1 − exp(−D·a·(bₖ₊₁ − bₖ))), which does not cancel in the tails.
 */
class GradedCurve extends PolytomousCurve {
  /** J = (D·a)²·(sₖ·tₖ + sₖ₊₁·tₖ₊₁), and s·t ≤ 1/4. */
  readonly informationBound: number = this.slope ** 2 / 2;
  readonly isConcave = true;
  private readonly D: number;
  /** The last factor above, by category; 1 at both ends. */
  private readonly widths: number[];

  constructor({ a, thresholds, D }: Item) {
    super(D * a, [...thresholds]);
    this.D = D;
    const edges = [-Infinity, ...this.thresholds, Infinity];
    this.widths = edges.slice(1).map((edge, k) => -Math.expm1(-this.slope * (edge - edges[k])));
  }

  protected evaluate(theta: number): void {
    const { slope, thresholds } = this;
    let s = 1;
    let t = 0;
    for (let k = 0; k < this.categories; k++) {
      const odds = k < thresholds.length ? Math.exp(Math.min(slope * (theta - thresholds[k]), 700)) : 0;
      const nextT = 1 / (1 + odds);
      const nextS = odds * nextT;
      this.probabilities[k] = s * nextT * this.widths[k];
      this.scores[k] = slope * (t - nextS);
      this.curvatures[k] = -slope * slope * (s * t + nextS * nextT);
      s = nextS;
      t = nextT;
    }
  }

  logProbability(theta: number, response: number): number {
    const { slope, thresholds } = this;
    const above = response > 0 ? logSigmoid(slope * (theta - thresholds[response - 1])) : 0;
    const below = response < thresholds.length ? logSigmoid(slope * (thresholds[response] - theta)) : 0;
    return above + below + Math.log(this.widths[response]);
  }

  /** Only the logits zₖ and zₖ₊₁ of the response's two edges matter. */
  gradient(theta: number, response: number): ParameterValues {
    const { slope, thresholds } = this;
    const byGap = 1 / this.widths[response] - 1;
    const byLogits = thresholds.map((b, k) => {
      if (k === response - 1) return sigmoid(slope * (b - theta)) + byGap;
      return k === response ? -sigmoid(slope * (theta - b)) - byGap : 0;
    });
    return this.chainRule(theta, this.D, byLogits);
  }
}

export const gradedModel: ItemModel = {
  name: "GRM",
  description: "Graded response: ordered categories with cumulative logits",
  parameters: [common.discrimination, common.thresholds],
  example: { a: 1.2, thresholds: [-1, 0, 0.4] },
  check({ thresholds }): ItemFault[] {
    const at = thresholds.findIndex((threshold, k) => k > 0 && threshold <= thresholds[k - 1]);
    if (at < 0) return [];
    const problem = `GRM thresholds must increase, found ${thresholds[at]} after ${thresholds[at - 1]}`;
    return [{ column: `b${at + 1}`, problem }];
  },
  curve: (item): ItemCurve => new GradedCurve(item),
};
