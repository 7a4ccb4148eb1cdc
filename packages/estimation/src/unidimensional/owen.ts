import {
  AnswerList,
  type Answers,
  InputError,
  type ItemBank,
  inverseMillsRatio,
  logisticModels,
  modelOf,
  normalCdf,
  normalDensity,
} from "@thetakit/irt-core/internal";
import type { AbilityTracker, Estimate, EstimatorDefinition, NormalPrior } from "./estimator.js";

/** A logistic slope over this is the slope of the nearest normal ogive. */
const OGIVE_SCALE = 1.7;

/**
 * Owen (1975): after each answer the posterior is replaced by the normal with its mean and variance, under
 * P = c + (d − c)·Φ(α(θ − b)), α = D·a/1.7. With r = √(1 + α²σ²), z = α(μ − b)/r and k = ασ²/r, a right answer has
 * λ = (d − c)·φ(z)/(c + (d − c)·Φ(z)), and gives μ + kλ and σ² − k²λ(λ + z). A wrong one is its mirror image.
 */
class OwenTracker implements AbilityTracker {
  readonly answers = new AnswerList();
  theta: number;
  private variance: number;
  /** Set by `thetaIf`. */
  private nextVariance = Number.NaN;

  constructor(
    private readonly bank: ItemBank,
    private readonly prior: NormalPrior,
  ) {
    this.theta = prior.mean;
    this.variance = prior.sd ** 2;
  }

  reset(): void {
    this.answers.clear();
    this.theta = this.prior.mean;
    this.variance = this.prior.sd ** 2;
  }

  add(item: number, response: number): void {
    this.answers.push(item, response);
    this.theta = this.thetaIf(item, response);
    this.variance = this.nextVariance;
  }

  thetaIf(item: number, response: number): number {
    const { c, d } = this.bank.items[item];
    const { slope, location } = this.bank.curves[item];
    const alpha = ((2 * response - 1) * slope) / OGIVE_SCALE;
    const spread = Math.sqrt(1 + alpha * alpha * this.variance);
    const z = (alpha * (this.theta - location)) / spread;
    const k = (alpha * this.variance) / spread;
    const floor = response === 1 ? c : 1 - d;
    const lambda = floor === 0 ? inverseMillsRatio(z) : normalDensity(z) / (floor / (d - c) + normalCdf(z));
    this.nextVariance = this.variance - k * k * lambda * (lambda + z);
    return this.theta + k * lambda;
  }

  provisionalSe(): number {
    return Math.sqrt(this.variance);
  }

  score({ items, responses, length }: Answers): Estimate {
    this.reset();
    for (let k = 0; k < length; k++) this.add(items[k], responses[k]);
    return this.estimate();
  }

  estimate(): Estimate {
    return { theta: this.theta, se: this.provisionalSe(), atBound: false };
  }
}

export const owenEstimator: EstimatorDefinition = {
  name: "owen",
  description: "Owen's sequential normal approximation, which depends on the order of the answers",
  usesPrior: true,
  create(bank, { prior }): AbilityTracker {
    if (!("sd" in prior)) throw new InputError("the owen estimator needs a normal prior; use eap");
    const other = bank.items.find((item) => !logisticModels.includes(modelOf(item)));
    if (other) {
      throw new InputError(
        `the owen estimator takes right/wrong items only, 1PL to 4PL, and "${other.id}" is ${other.model}; use eap`,
      );
    }
    return new OwenTracker(bank, prior);
  },
};
