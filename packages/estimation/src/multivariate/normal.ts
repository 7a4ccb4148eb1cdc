import { InputError, type Random } from "@thetakit/irt-core";
import type { NormalPrior } from "../unidimensional/estimator.js";
import { choleskyInPlace, choleskyInverse, choleskyLogDeterminant } from "./cholesky.js";

/** A multivariate normal distribution as plain data. */
export interface NormalMoments {
  readonly mean: readonly number[];
  readonly covariance: readonly (readonly number[])[];
}

/** The same, of abilities whose names its lists follow. */
export interface NamedMoments extends NormalMoments {
  readonly dimensions: readonly string[];
}

/** Of the dimension at this place. */
export function marginal({ mean, covariance }: NormalMoments, k: number): NormalPrior {
  return { mean: mean[k], sd: Math.sqrt(covariance[k][k]) };
}

export function marginals(moments: NormalMoments): NormalPrior[] {
  return moments.mean.map((_, k) => marginal(moments, k));
}

/** Of the dimension with this name. A bank of one dimension need not use the population's name for it. */
export function marginalOf(moments: NamedMoments, dimension: string): NormalPrior {
  return marginal(moments, Math.max(moments.dimensions.indexOf(dimension), 0));
}

/** A multivariate normal distribution on flat arrays. */
export class MultivariateNormal {
  readonly size: number;
  readonly mean: Float64Array;
  readonly covariance: Float64Array;
  readonly precision: Float64Array;
  /** The covariance's Cholesky factor, in the lower triangle. */
  readonly factor: Float64Array;
  /** ln |covariance| */
  readonly logDeterminant: number;

  constructor({ mean, covariance }: NormalMoments) {
    this.size = mean.length;
    this.mean = Float64Array.from(mean);
    this.covariance = Float64Array.from(covariance.flat());
    this.factor = this.covariance.slice();
    if (this.factor.length !== this.size ** 2 || !choleskyInPlace(this.factor, this.size)) {
      throw new InputError(`the covariance must be a positive definite ${this.size} × ${this.size} matrix`);
    }
    this.precision = new Float64Array(this.size ** 2);
    choleskyInverse(this.factor, this.size, this.precision);
    this.logDeterminant = choleskyLogDeterminant(this.factor, this.size);
  }

  sd(index: number): number {
    return Math.sqrt(this.covariance[index * this.size + index]);
  }

  draw(random: Random, values: Float64Array): void {
    for (let i = 0; i < this.size; i++) values[i] = random.normal();
    this.fromStandard(values);
  }

  /** Turns independent standard normal values into a draw, in place. */
  fromStandard(values: Float64Array): void {
    const { size, factor } = this;
    for (let i = size - 1; i >= 0; i--) {
      let value = this.mean[i];
      for (let k = 0; k <= i; k++) value += factor[i * size + k] * values[k];
      values[i] = value;
    }
  }
}
