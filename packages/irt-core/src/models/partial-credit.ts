import type { Item, ParameterValues } from "../item.js";
import type { ItemCurve } from "../item-curve.js";
import type { ItemModel } from "../item-model.js";
import * as common from "./common-parameters.js";
import { PolytomousCurve } from "./polytomous-curve.js";

/**
 * P(X = k) ∝ exp(Σ_{v ≤ k} D·a·(θ − bᵥ)) (Masters, 1982; Muraki, 1992).
 * Then d ln P/dθ = D·a·(k − E X) and d² ln P/dθ² = −(D·a)²·Var X.
 */
class PartialCreditCurve extends PolytomousCurve {
  /** A variance is at most a quarter of the squared range. */
  readonly informationBound: number = (this.slope * (this.categories - 1)) ** 2 / 4;
  readonly isConcave = true;
  private readonly D: number;
  /** b₁ + … + bₖ, by category. */
  private readonly stepSums: number[] = [0];

  constructor({ a, thresholds, D }: Item) {
    super(D * a, [...thresholds]);
    this.D = D;
    for (const [k, step] of this.thresholds.entries()) this.stepSums.push(this.stepSums[k] + step);
  }

  protected evaluate(theta: number): void {
    const { categories, probabilities, scores } = this;
    const likeliest = this.likeliest(theta);
    const top = this.logit(theta, likeliest);
    let total = 0;
    let moment = 0;
    for (let k = 0; k < categories; k++) {
      probabilities[k] = k === likeliest ? 1 : Math.exp(this.logit(theta, k) - top);
      total += probabilities[k];
      // About the likeliest category, so that E X does not cancel against it in the tails.
      moment += probabilities[k] * (k - likeliest);
    }
    let information = 0;
    for (let k = 0; k < categories; k++) {
      probabilities[k] /= total;
      scores[k] = this.slope * (k - likeliest - moment / total);
      information += probabilities[k] * scores[k] * scores[k];
    }
    for (let k = 0; k < categories; k++) this.curvatures[k] = -information;
  }

  logProbability(theta: number, response: number): number {
    const likeliest = this.likeliest(theta);
    const gap = this.logit(theta, response) - this.logit(theta, likeliest);
    return gap + Math.log(this.probability(theta, likeliest));
  }

  /** By the logit of step v, it is 1 if the response reaches v, less P(X ≥ v). */
  gradient(theta: number, response: number): ParameterValues {
    let reaching = 1;
    const byLogits = this.thresholds.map((_, k) => {
      reaching -= this.probability(theta, k);
      return Number(response > k) - reaching;
    });
    return this.chainRule(theta, this.D, byLogits);
  }

  private logit(theta: number, k: number): number {
    return this.slope * (k * theta - this.stepSums[k]);
  }

  private likeliest(theta: number): number {
    let best = 0;
    for (let k = 1; k < this.categories; k++) if (this.logit(theta, k) > this.logit(theta, best)) best = k;
    return best;
  }
}

export const partialCreditCurve = (item: Item): ItemCurve => new PartialCreditCurve(item);

export const partialCreditModels: readonly ItemModel[] = [
  {
    name: "GPCM",
    description: "Generalized partial credit: adjacent-category logits",
    parameters: [common.discrimination, common.thresholds],
    example: { a: 1.2, thresholds: [-1, 0.4, 0] },
    curve: partialCreditCurve,
  },
  {
    name: "PCM",
    description: "Partial credit: GPCM with a common slope",
    parameters: [common.commonDiscrimination, common.thresholds],
    example: { thresholds: [-1, 0.4, 0] },
    curve: partialCreditCurve,
  },
];
