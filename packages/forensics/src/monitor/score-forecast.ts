import { clamp } from "@thetakit/irt-core/internal";

const TERMS = 4;
/** The prior variance of each coefficient, around the bank's own curve. */
const PRIOR_VARIANCE = 0.1;
/** Limits the weight of an answer whose outcome is nearly sure, where models fit worst. */
const LEAST_VARIANCE = 0.1;

const gains = new Float64Array(TERMS);

/**
 * Forecasts an item's score from its own past, so that errors in the bank's parameters are not taken for a change.
 * The forecast is what the bank expects, m, plus a cubic in m that is fitted by recursive weighted least squares
 * (Plackett, 1950). Its normal equations give `easier` and `harder` a mean of 0 under any steady misfit.
 */
export class ScoreForecast {
  /** The latest score, less its forecast. */
  residual = 0;
  /** Its likelihood ratio, less 1, if the person is sure of full marks, */
  easier = 0;
  /** and if they are sure of none. With more than two categories, these are bets with the same mean. */
  harder = 0;
  private readonly coefficients = new Float64Array(TERMS);
  private readonly covariance = new Float64Array(TERMS * TERMS);

  constructor() {
    for (let i = 0; i < TERMS; i++) this.covariance[i * TERMS + i] = PRIOR_VARIANCE;
  }

  /** Both are shares of full marks. */
  add(score: number, expected: number): void {
    const { coefficients, covariance } = this;
    const rest = 1 - expected;
    // Bernstein's polynomials.
    const b0 = rest * rest * rest;
    const b1 = 3 * rest * rest * expected;
    const b2 = 3 * rest * expected * expected;
    const b3 = expected * expected * expected;
    const forecast =
      expected + b0 * coefficients[0] + b1 * coefficients[1] + b2 * coefficients[2] + b3 * coefficients[3];
    const chance = clamp(forecast, 0, 1);
    const variance = Math.max(chance * (1 - chance), LEAST_VARIANCE);
    const residual = score - forecast;
    this.residual = residual;
    this.easier = ((1 - chance) * residual) / variance;
    this.harder = (-chance * residual) / variance;
    for (let i = 0, at = 0; i < TERMS; i++, at += TERMS)
      gains[i] =
        b0 * covariance[at] + b1 * covariance[at + 1] + b2 * covariance[at + 2] + b3 * covariance[at + 3];
    const precision = 1 / (variance + b0 * gains[0] + b1 * gains[1] + b2 * gains[2] + b3 * gains[3]);
    for (let i = 0; i < TERMS; i++) {
      coefficients[i] += gains[i] * precision * residual;
      for (let j = 0; j < TERMS; j++) covariance[i * TERMS + j] -= gains[i] * gains[j] * precision;
    }
  }
}
