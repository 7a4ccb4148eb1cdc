import type { BivariateNormal } from "./bivariate-normal.js";
import type { MultivariateNormal } from "./normal.js";

/** A normal distribution over (θ₁…θₘ, η₁…ηₘ) that is changed one dimension's (θ, η) at a time. */
export class JointNormal {
  readonly mean: Float64Array;
  /** Row by row. Only the lower triangle is kept, so it cannot lose its symmetry. */
  readonly covariance: Float64Array;
  private readonly size: number;
  /** The regression of every variable on the pair being changed. */
  private readonly onTheta: Float64Array;
  private readonly onEta: Float64Array;

  constructor(private readonly prior: MultivariateNormal) {
    this.size = prior.size;
    this.mean = prior.mean.slice();
    this.covariance = prior.covariance.slice();
    this.onTheta = new Float64Array(this.size);
    this.onEta = new Float64Array(this.size);
  }

  reset(): void {
    this.mean.set(this.prior.mean);
    this.covariance.set(this.prior.covariance);
  }

  readMarginal(dimension: number, moments: BivariateNormal): void {
    const { size, mean, covariance } = this;
    const eta = dimension + (size >> 1);
    moments.theta = mean[dimension];
    moments.eta = mean[eta];
    moments.thetaTheta = covariance[dimension * size + dimension];
    moments.thetaEta = covariance[eta * size + dimension];
    moments.etaEta = covariance[eta * size + eta];
  }

  /**
   * Adds `change` to the moments of a marginal whose natural parameters are `natural`, and keeps the distribution
   * of the rest given that pair: μ += K·Δμ and Σ += K·ΔΣ·K′, with K the regression on the pair.
   */
  moveMarginal(dimension: number, natural: BivariateNormal, change: BivariateNormal): void {
    const { size, mean, covariance, onTheta, onEta } = this;
    const eta = dimension + (size >> 1);
    for (let i = 0; i < size; i++) {
      const withTheta = covariance[i < dimension ? dimension * size + i : i * size + dimension];
      const withEta = covariance[i < eta ? eta * size + i : i * size + eta];
      onTheta[i] = withTheta * natural.thetaTheta + withEta * natural.thetaEta;
      onEta[i] = withTheta * natural.thetaEta + withEta * natural.etaEta;
    }
    for (let i = 0; i < size; i++) {
      mean[i] += onTheta[i] * change.theta + onEta[i] * change.eta;
      const byTheta = onTheta[i] * change.thetaTheta + onEta[i] * change.thetaEta;
      const byEta = onTheta[i] * change.thetaEta + onEta[i] * change.etaEta;
      const row = i * size;
      for (let j = 0; j <= i; j++) covariance[row + j] += byTheta * onTheta[j] + byEta * onEta[j];
    }
  }
}
