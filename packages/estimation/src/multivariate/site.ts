import type { AbilityGrids } from "./ability-grids.js";
import type { Link } from "./ability-model.js";
import { BivariateNormal } from "./bivariate-normal.js";
import { Forecasts } from "./forecast-table.js";
import type { DimensionLikelihood } from "./tabulated-likelihood.js";
import { TiltedDistribution } from "./tilted.js";

/**
 * A site is fitted again once its marginal has moved this far, in standard deviations or as a share of a
 * variance. It matches two moments, so the error in the log evidence is of the third order in this.
 */
const DRIFT_ALLOWED = 0.1;

/** The normal curve that stands in for one dimension's likelihood. */
export class Site {
  readonly natural = new BivariateNormal();
  logScale = 0;
  readonly tilted: TiltedDistribution;
  /** The marginal moments of (θ, η) that the last fit matched. */
  readonly fitted = new BivariateNormal();
  /** False until the site matches the answers so far. */
  isFitted = false;
  /** False once the posterior has moved since `prepareForecasts`. */
  hasForecasts = false;
  /** The posterior of θ at the nodes of `tilted`. */
  private probabilities: Float64Array = new Float64Array(0);
  private readonly forecasts = new Forecasts();

  constructor(
    private readonly likelihood: DimensionLikelihood,
    link: Link,
  ) {
    this.tilted = new TiltedDistribution(likelihood, link);
  }

  clear(): void {
    this.natural.set(0, 0, 0, 0, 0);
    this.logScale = 0;
    this.isFitted = false;
  }

  matches(marginal: BivariateNormal): boolean {
    const { fitted } = this;
    return (
      this.isFitted &&
      (marginal.theta - fitted.theta) ** 2 < DRIFT_ALLOWED ** 2 * fitted.thetaTheta &&
      (marginal.eta - fitted.eta) ** 2 < DRIFT_ALLOWED ** 2 * fitted.etaEta &&
      Math.abs(marginal.thetaTheta - fitted.thetaTheta) < DRIFT_ALLOWED * fitted.thetaTheta &&
      Math.abs(marginal.etaEta - fitted.etaEta) < DRIFT_ALLOWED * fitted.etaEta
    );
  }

  /** Prepares forecasts: the tilted marginal of θ, times the change in its normal marginal since the fit. */
  prepareForecasts(marginal: BivariateNormal): void {
    const { weights, first, last, stride } = this.tilted;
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
    this.hasForecasts = true;
    this.forecasts.clear();
  }

  /** The posterior mean of d ln L_verification/dθ. */
  verificationScore(): number {
    const { first, last, stride } = this.tilted;
    const { verification, spacing, nodeCount } = this.likelihood;
    let sum = 0;
    for (let i = first; i <= last; i++) {
      const g = Math.max(1, Math.min(nodeCount - 2, i * stride));
      sum += this.probabilities[i] * (verification.values[g + 1] - verification.values[g - 1]);
    }
    return sum / (2 * spacing);
  }

  forecast(grids: AbilityGrids, item: number, probabilities: Float64Array): void {
    if (this.forecasts.read(item, probabilities)) return;
    const { first, last, stride } = this.tilted;
    const table = grids.forecastTable(this.likelihood.level, item);
    this.forecasts.take(table, { weights: this.probabilities, first, last }, stride);
    this.forecasts.read(item, probabilities);
  }
}
