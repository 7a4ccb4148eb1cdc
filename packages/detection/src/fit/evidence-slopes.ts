import {
  type ExpectationPropagation,
  MultivariateNormal,
  type NormalMoments,
} from "@thetakit/estimation/internal";
import { Matrix } from "ml-matrix";
import { derivatives, type Mixture, type ParameterSpace } from "./parameters.js";

/**
 * The derivatives of one model's log evidence by each parameter. With prior N(μ, Σ), P = Σ⁻¹, and a posterior of
 * mean μ + d and covariance S, Fisher's identity gives d′·P·∂μ + ½·tr(P·∂Σ·P·(dd′ + S − Σ)). That is linear in the
 * posterior's moments, with coefficients that are the same for everyone.
 */
export class EvidenceSlopes {
  private readonly prior: MultivariateNormal;
  /** By parameter, the coefficients of `moments`. */
  private readonly coefficients: Float64Array[];
  /** d, then the lower triangle of dd′ + S − Σ. */
  private readonly moments: Float64Array;

  constructor(space: ParameterSpace, point: readonly number[], priorOf: (mixture: Mixture) => NormalMoments) {
    this.prior = new MultivariateNormal(priorOf(space.mixtureAt(point)));
    const { size } = this.prior;
    const precision = Matrix.from1DArray(size, size, [...this.prior.precision]);
    const flatten = (mixture: Mixture): number[] => {
      const { mean, covariance } = priorOf(mixture);
      return [...mean, ...covariance.flat()];
    };
    this.coefficients = derivatives(space, point, flatten).map((change) => {
      const ofMean = precision.mmul(Matrix.columnVector(change.slice(0, size))).to1DArray();
      const ofCovariance = precision.mmul(Matrix.from1DArray(size, size, change.slice(size))).mmul(precision);
      const triangle = ofCovariance.to2DArray().flatMap((row, i) => [...row.slice(0, i), row[i] / 2]);
      return Float64Array.from([...ofMean, ...triangle]);
    });
    this.moments = new Float64Array(this.coefficients[0].length);
  }

  /** Adds `weight` times the derivatives for the person that `model` last fitted. */
  addTo(slopes: Float64Array, weight: number, model: ExpectationPropagation): void {
    const { prior, moments } = this;
    const { size } = prior;
    const { mean, covariance } = model.posterior;
    for (let i = 0, next = size; i < size; i++) {
      moments[i] = mean[i] - prior.mean[i];
      for (let j = 0; j <= i; j++) {
        moments[next++] = moments[i] * moments[j] + covariance[i * size + j] - prior.covariance[i * size + j];
      }
    }
    for (let p = 0; p < slopes.length; p++) {
      const coefficients = this.coefficients[p];
      let slope = 0;
      for (let k = 0; k < moments.length; k++) slope += coefficients[k] * moments[k];
      slopes[p] += weight * slope;
    }
  }
}
