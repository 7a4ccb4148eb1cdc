import {
  type Answers,
  findRoot,
  type ItemBank,
  LikelihoodTerms,
  type Tangent,
} from "@thetakit/irt-core/internal";
import { logPrior, type PriorShape } from "./estimator.js";
import { likelihoodTerms, logLikelihood } from "./likelihood.js";

/** Keeps H/(2I) defined where information underflows. */
export const LEAST_INFORMATION = 1e-300;
/** Reported where the answers hold no information at the estimate. */
export const LARGEST_SE = 1e6;
const ROOT_TOLERANCE = { step: 1e-6 };
const SIMPSON_PANELS_PER_STEP = 4;

/**
 * f(θ) = S + w·H/(2I) − (θ − μ)/σ², computed from the item curves. w is 1 for WLE and BWLE (Warm, 1989) and
 * 0 for ML and MAP; the last term is there for MAP and BWLE. The estimate maximises the integral of f.
 */
export class EstimatingEquation {
  private readonly terms = new LikelihoodTerms();

  constructor(
    private readonly bank: ItemBank,
    public answers: Answers,
    readonly warmWeight: number,
    readonly prior: PriorShape,
  ) {}

  at(theta: number): number {
    const warm = this.warmTerm(theta);
    return this.terms.score + warm + this.priorTerm(theta);
  }

  priorTerm(theta: number): number {
    return this.prior.precision * (this.prior.mean - theta);
  }

  /** 1/√(I + 1/σ²) at the θ last evaluated. */
  lastSe(): number {
    return this.se(this.terms.information);
  }

  se(information: number): number {
    return Math.min(1 / Math.sqrt(information + this.prior.precision), LARGEST_SE);
  }

  /** The root where f falls through 0 in [low, high], by secant steps from a guess. */
  root(low: number, high: number, guess: number, guessedSlope: number): number {
    let lastTheta = Number.NaN;
    let lastValue = Number.NaN;
    const secant = (theta: number): Tangent => {
      const value = this.at(theta);
      const slope = Number.isNaN(lastTheta) ? guessedSlope : (value - lastValue) / (theta - lastTheta);
      lastTheta = theta;
      lastValue = value;
      return { value, slope };
    };
    return findRoot(secant, low, high, guess, ROOT_TOLERANCE);
  }

  /** ∫ f between two points. Warm's term has no closed integral, and takes Simpson's rule, finer than `step`. */
  integral(from: number, to: number, step: number): number {
    const height = (theta: number): number =>
      logLikelihood(this.bank, this.answers, theta) + logPrior(this.prior, theta);
    const panels = this.warmWeight * Math.ceil((SIMPSON_PANELS_PER_STEP * Math.abs(to - from)) / step);
    const width = (to - from) / panels;
    let sum = height(to) - height(from);
    for (let panel = 0; panel < panels; panel++) {
      const left = from + panel * width;
      sum +=
        (width / 6) *
        (this.warmTerm(left) + 4 * this.warmTerm(left + width / 2) + this.warmTerm(left + width));
    }
    return sum;
  }

  private warmTerm(theta: number): number {
    likelihoodTerms(this.bank, this.answers, theta, this.terms);
    return (this.warmWeight * this.terms.warm) / (2 * (this.terms.information + LEAST_INFORMATION));
  }
}
