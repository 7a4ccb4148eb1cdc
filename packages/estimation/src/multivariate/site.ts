import type { Link } from "./ability-model.js";
import { BivariateNormal } from "./bivariate-normal.js";
import type { Precision } from "./precision.js";
import type { DimensionLikelihood } from "./tabulated-likelihood.js";
import { TiltedDistribution } from "./tilted.js";

/** The normal curve that stands in for one dimension's likelihood. */
export class Site {
  readonly natural = new BivariateNormal();
  logScale = 0;
  readonly tilted: TiltedDistribution;
  /** The marginal moments of (θ, η) that the last fit matched. */
  readonly fitted = new BivariateNormal();
  /** False until the site matches the answers so far. */
  isFitted = false;
  /** The posterior of θ at the nodes of `tilted`. */
  private probabilities: Float64Array = new Float64Array(0);

  constructor(
    private readonly likelihood: DimensionLikelihood,
    link: Link,
    private readonly precision: Precision,
  ) {
    this.tilted = new TiltedDistribution(likelihood, link, precision.negligible);
  }

  clear(): void {
    this.natural.set(0, 0, 0, 0, 0);
    this.logScale = 0;
    this.isFitted = false;
    this.tilted.nodes.isReusable = false;
  }

  matches(marginal: BivariateNormal): boolean {
    const { drift } = this.precision;
    const { fitted } = this;
    return (
      this.isFitted &&
      (marginal.theta - fitted.theta) ** 2 < drift ** 2 * fitted.thetaTheta &&
      (marginal.eta - fitted.eta) ** 2 < drift ** 2 * fitted.etaEta &&
      Math.abs(marginal.thetaTheta - fitted.thetaTheta) < drift * fitted.thetaTheta &&
      Math.abs(marginal.etaEta - fitted.etaEta) < drift * fitted.etaEta
    );
  }

  /** Fills `probabilities`: the tilted marginal of θ, times the change in its normal marginal since the fit. */
  private findPosterior(marginal: BivariateNormal): void {
    const { weights, first, last, stride } = this.tilted.nodes;
    const { origin, spacing } = this.likelihood;
    const { fitted } = this;
    if (this.probabilities.length < weights.length) this.probabilities = new Float64Array(weights.length);
    let total = 0;
    for (let i = first; i <= last; i++) {
      const theta = origin + i * stride * spacing;
      const logRatio =
        ((theta - fitted.theta) ** 2 / fitted.thetaTheta -
          (theta - marginal.theta) ** 2 / marginal.thetaTheta) /
        2;
      // The ratio is near 1 wherever there is weight; the bounds hold it there if fitting was cut short.
      this.probabilities[i] = weights[i] * Math.exp(Math.max(-3, Math.min(3, logRatio)));
      total += this.probabilities[i];
    }
    for (let i = first; i <= last; i++) this.probabilities[i] /= total;
  }

  /** The posterior mean of d ln L_verification/dθ. */
  verificationScore(marginal: BivariateNormal): number {
    this.findPosterior(marginal);
    const { first, last, stride } = this.tilted.nodes;
    const { verification, spacing, nodeCount } = this.likelihood;
    let sum = 0;
    for (let i = first; i <= last; i++) {
      const g = Math.max(1, Math.min(nodeCount - 2, i * stride));
      sum += this.probabilities[i] * (verification.values[g + 1] - verification.values[g - 1]);
    }
    return sum / (2 * spacing);
  }

  /** Writes the predictive probability of each response to the dimension's verification items, from row `from` on. */
  forecast(marginal: BivariateNormal, into: Float64Array, from: number): void {
    this.findPosterior(marginal);
    const { first, last, stride } = this.tilted.nodes;
    const { grids, level, dimension } = this.likelihood;
    grids
      .forecastTable(level, dimension)
      .expect({ weights: this.probabilities, first, last }, stride, into, from);
  }
}
