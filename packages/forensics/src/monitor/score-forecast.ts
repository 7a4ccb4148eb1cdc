/** The weight of the bank's own curve, which is that of some eight answers. */
const RIDGE = 16;
/** Limits the weight of an answer whose outcome is nearly sure, where models fit worst. */
const LEAST_VARIANCE = 0.1;

/**
 * Forecasts an item's score from its own past, so that errors in the bank's parameters are not taken for a change.
 * The forecast is m + u·(1 − m) + v·m, where m is what the bank expects, and u and v are fitted to the earlier
 * answers by weighted least squares. Its normal equations give `easier` and `harder` a mean of 0 under any steady misfit.
 */
export class ScoreForecast {
  /** For the latest answer: the likelihood ratio, less 1, if the person is sure of full marks, */
  easier = 0;
  /** and if they are sure of none. With more than two categories, these are bets with the same mean. */
  harder = 0;
  private lowLow = RIDGE;
  private lowHigh = 0;
  private highHigh = RIDGE;
  private lowResidual = 0;
  private highResidual = 0;

  /** Both are shares of full marks. */
  add(score: number, expected: number): void {
    const { lowLow, lowHigh, highHigh, lowResidual, highResidual } = this;
    const low = 1 - expected;
    const u = highHigh * lowResidual - lowHigh * highResidual;
    const v = lowLow * highResidual - lowHigh * lowResidual;
    const forecast = expected + (u * low + v * expected) / (lowLow * highHigh - lowHigh ** 2);
    const chance = Math.min(Math.max(forecast, 0), 1);
    const weight = 1 / Math.max(chance * (1 - chance), LEAST_VARIANCE);
    this.easier = weight * (1 - chance) * (score - forecast);
    this.harder = weight * chance * (forecast - score);
    this.lowLow += weight * low * low;
    this.lowHigh += weight * low * expected;
    this.highHigh += weight * expected * expected;
    this.lowResidual += weight * low * (score - expected);
    this.highResidual += weight * expected * (score - expected);
  }
}
