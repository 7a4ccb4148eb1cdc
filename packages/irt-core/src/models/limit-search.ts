import { type CurveLimits, type ItemCurve, LikelihoodTerms } from "../item-curve.js";

/** In logits of the whole item. The margin covers what lies between samples. */
const STEP = 0.2;
const MARGIN = 1.03;
/** In logits of one threshold. Further out, every term only fades. */
const REACH = 4;
const MOST_STEPS = 2000;

/** The limits that hold for any curve of sharpness p. */
export function limitsBySharpness(p: number): CurveLimits {
  return { information: (p * p) / 4, warm: (p * p * p) / 10, slope: (p * p * p) / 5 };
}

/** Closer limits, from a scan across the thresholds. */
export function searchLimits(curve: ItemCurve, thresholds: readonly number[]): CurveLimits {
  const from = Math.min(...thresholds) - REACH / curve.slope;
  const step = STEP / curve.sharpness;
  const steps = Math.ceil((Math.max(...thresholds) + REACH / curve.slope - from) / step);
  if (steps > MOST_STEPS) return limitsBySharpness(curve.sharpness);
  const terms = new LikelihoodTerms();
  /** By response, J at the last sample; and then I. */
  const previous = new Float64Array(curve.categories + 1);
  let [information, warm, change] = [0, 0, 0];
  for (let g = 0; g <= steps; g++) {
    for (let k = 0; k < previous.length; k++) {
      terms.clear();
      curve.addTerms(from + g * step, k % curve.categories, terms);
      const value = k < curve.categories ? terms.observedInformation : terms.information;
      information = Math.max(information, Math.abs(value));
      if (g > 0) change = Math.max(change, Math.abs(value - previous[k]));
      previous[k] = value;
    }
    warm = Math.max(warm, Math.abs(terms.warm));
  }
  return { information: MARGIN * information, warm: MARGIN * warm, slope: (MARGIN * change) / step };
}
