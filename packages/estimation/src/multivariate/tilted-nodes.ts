import { BivariateNormal } from "./bivariate-normal.js";
import type { DimensionLikelihood } from "./tabulated-likelihood.js";

/** In squared node spacings. */
const LEAST_VARIANCE = 0.05;
/** A reweighted marginal must have this many of its standard deviations within so many of the original's. */
const SDS_KEPT = 3;
const SDS_COVERED = 3.75;
/** And nodes at most this many of its standard deviations apart. */
const WIDEST_STEP = 1.55;
/** An answer is taken in only if its logit moves by less than this from node to node. */
const LARGEST_LOGIT_STEP = 3;

/** Whether nodes `step` apart, laid for a variance of `original`, still suit a marginal whose mean has moved by `shift`. */
function isCovered(shift: number, variance: number, original: number, step: number): boolean {
  const sd = Math.sqrt(variance);
  return step < WIDEST_STEP * sd && Math.abs(shift) + SDS_KEPT * sd < SDS_COVERED * Math.sqrt(original);
}

/**
 * A tilted distribution as the trapezoid rule leaves it: at each node of θ, its mass and the first two moments of η.
 * Node i is node i·`stride` of the likelihood's grid, and η is counted in columns j from `etaOrigin`.
 */
export class TiltedNodes {
  /** ln ∫ exp(h′x − x′Px/2)·likelihood dx, less ln 2π, where h and P are the cavity's natural parameters. */
  logIntegral = 0;
  readonly moments = new BivariateNormal();
  /** The marginal of θ, not normalised, from `first` to `last`. */
  weights: Float64Array = new Float64Array(0);
  first = 0;
  last = -1;
  stride = 1;
  /** False unless the nodes are the present person's. */
  isReusable = false;
  /** By node, the sums of weight times j and j². */
  private sumsJ: Float64Array = new Float64Array(0);
  private sumsJJ: Float64Array = new Float64Array(0);
  private mass = 0;
  private level = 0;
  private thetaStep = 0;
  private etaOrigin = 0;
  private etaStep = 0;
  /** What the weights stand for: a cavity's natural parameters, and a number of verification answers. */
  private readonly cavity = new BivariateNormal();
  private answered = 0;
  /** The moments as they were integrated. */
  private readonly integrated = new BivariateNormal();
  private readonly change = new BivariateNormal();

  constructor(private readonly likelihood: DimensionLikelihood) {}

  clear(stride: number, etaOrigin: number, etaStep: number): void {
    const { nodeCount, level, spacing } = this.likelihood;
    if (this.weights.length < nodeCount)
      [this.weights, this.sumsJ, this.sumsJJ] = [0, 1, 2].map(() => new Float64Array(nodeCount));
    const { weights, sumsJ, sumsJJ } = this;
    for (let i = this.first; i <= this.last; i++) weights[i] = sumsJ[i] = sumsJJ[i] = 0;
    this.first = nodeCount;
    this.last = -1;
    this.level = level;
    this.stride = stride;
    this.thetaStep = stride * spacing;
    this.etaOrigin = etaOrigin;
    this.etaStep = etaStep;
  }

  /** Adds the points of column `j`, from node `first` to `last`, each with the weight exp(its log density − `peak`). */
  addColumn(j: number, logDensities: Float64Array, peak: number, first: number, last: number): void {
    const { weights, sumsJ, sumsJJ } = this;
    for (let i = first; i <= last; i++) {
      const weight = Math.exp(logDensities[i] - peak);
      weights[i] += weight;
      sumsJ[i] += weight * j;
      sumsJJ[i] += weight * j * j;
    }
    if (first < this.first) this.first = first;
    if (last > this.last) this.last = last;
  }

  scale(factor: number): void {
    const { weights, sumsJ, sumsJJ } = this;
    for (let i = this.first; i <= this.last; i++) {
      weights[i] *= factor;
      sumsJ[i] *= factor;
      sumsJJ[i] *= factor;
    }
  }

  /** Ends an integration under `cavity`. A weight of 1 adds exp(`logUnit`) to the integral. */
  close(logUnit: number, cavity: BivariateNormal): void {
    this.summarise(logUnit, cavity);
    this.integrated.copy(this.moments);
    this.isReusable = true;
  }

  /**
   * Takes in new verification answers, which is exact, and a new cavity, for which η is taken as normal at each θ.
   * Returns false if the nodes no longer cover the distribution finely enough, and must be integrated again.
   */
  reweight(cavity: BivariateNormal): boolean {
    if (!this.isReusable) return false;
    const { grids, verification } = this.likelihood;
    const { items, responses, length } = verification.answers;
    if (length > this.answered + 1) return false;
    const isNew = length > this.answered;
    if (isNew && grids.bank.curves[items[length - 1]].slope * this.thetaStep > LARGEST_LOGIT_STEP)
      return false;
    const row = isNew
      ? grids.logRow(this.level, "verification", items[length - 1], responses[length - 1])
      : undefined;
    // With one dimension the cavity is always the prior.
    const logUnit = grids.bank.dimensions.length > 1 ? this.moveCavity(cavity, row) : this.multiply(row);
    this.summarise(logUnit, cavity);
    const { moments, integrated } = this;
    return (
      Number.isFinite(this.logIntegral) &&
      isCovered(
        moments.theta - integrated.theta,
        moments.thetaTheta,
        integrated.thetaTheta,
        this.thetaStep,
      ) &&
      isCovered(moments.eta - integrated.eta, moments.etaEta, integrated.etaEta, this.etaStep)
    );
  }

  /** Multiplies the weights by an answer's likelihood, whose logarithms are in `row`. Returns the new log unit. */
  private multiply(row: Float64Array | undefined): number {
    const { weights, sumsJ, sumsJJ, stride } = this;
    const scale = 1 / this.mass;
    for (let i = this.first; i <= this.last; i++) {
      const factor = row ? scale * Math.exp(row[i * stride]) : scale;
      weights[i] *= factor;
      sumsJ[i] *= factor;
      sumsJJ[i] *= factor;
    }
    return this.logIntegral;
  }

  /** Likewise, and by the ratio of two cavities: the exponential of a quadratic, here about the present means. */
  private moveCavity(cavity: BivariateNormal, row: Float64Array | undefined): number {
    const { weights, sumsJ, sumsJJ, change, moments, thetaStep, etaStep, stride } = this;
    const { origin } = this.likelihood;
    const { theta, eta } = moments;
    change.combine(cavity, -1, this.cavity);
    const thetaSlope = change.theta - change.thetaTheta * theta - change.thetaEta * eta;
    const etaSlope = change.eta - change.thetaEta * theta - change.etaEta * eta;
    const atMeans = ((change.theta + thetaSlope) * theta + (change.eta + etaSlope) * eta) / 2;
    const precision = change.etaEta * etaStep * etaStep;
    const centre = (eta - this.etaOrigin) / etaStep;
    const scale = 1 / this.mass;
    for (let i = this.first; i <= this.last; i++) {
      if (weights[i] === 0) continue;
      const share = 1 / weights[i];
      const mean = sumsJ[i] * share;
      const variance = sumsJJ[i] * share - mean * mean;
      const x = origin + i * thetaStep - theta;
      const y = mean - centre;
      const slope = (etaSlope - change.thetaEta * x) * etaStep - precision * y;
      const narrowing = 1 / (1 + variance * precision);
      const shift = slope * variance * narrowing;
      const logRatio =
        (thetaSlope - (change.thetaTheta * x) / 2) * x +
        (slope + (precision * y) / 2) * y +
        (slope * shift) / 2;
      const weight =
        weights[i] * scale * Math.sqrt(narrowing) * Math.exp(logRatio + (row ? row[i * stride] : 0));
      weights[i] = weight;
      sumsJ[i] = weight * (mean + shift);
      sumsJJ[i] = weight * ((mean + shift) ** 2 + variance * narrowing);
    }
    return this.logIntegral + atMeans;
  }

  private summarise(logUnit: number, cavity: BivariateNormal): void {
    const { weights, sumsJ, sumsJJ, thetaStep, etaStep } = this;
    let mass = 0;
    let sumI = 0;
    let sumII = 0;
    let sumJ = 0;
    let sumJJ = 0;
    let sumIJ = 0;
    for (let i = this.first; i <= this.last; i++) {
      mass += weights[i];
      sumI += weights[i] * i;
      sumII += weights[i] * i * i;
      sumJ += sumsJ[i];
      sumJJ += sumsJJ[i];
      sumIJ += sumsJ[i] * i;
    }
    const i = sumI / mass;
    const j = sumJ / mass;
    // All the mass can fall on one line of nodes, at a grid's end for instance. It is then given a little width.
    const covariance = sumIJ / mass - i * j;
    const varianceJ = Math.max(sumJJ / mass - j * j, LEAST_VARIANCE);
    const varianceI = Math.max(sumII / mass - i * i, (covariance * covariance) / varianceJ + LEAST_VARIANCE);
    this.moments.set(
      this.likelihood.origin + i * thetaStep,
      this.etaOrigin + j * etaStep,
      varianceI * thetaStep * thetaStep,
      covariance * thetaStep * etaStep,
      varianceJ * etaStep * etaStep,
    );
    this.mass = mass;
    this.logIntegral = Math.log(mass) + logUnit;
    this.cavity.copy(cavity);
    this.answered = this.likelihood.verification.answers.length;
  }
}
