import {
  type Item,
  type ItemBank,
  leastWhere,
  modelOf,
  numbersIn,
  statedValue,
} from "@thetakit/irt-core/internal";

/** No bank's ln a varies by more. */
const LARGEST_VARIANCE = 25;

interface LogSlope {
  readonly index: number;
  readonly value: number;
  /** Of its error. */
  readonly variance: number;
}

/** The standard error of ln a. A nominal item's a is the range of its categories' slopes. */
function relativeError(item: Item): number {
  const { name = "" } = modelOf(item).parameters.find(({ role }) => role === "slope") ?? {};
  const [slopes, errors] = [statedValue(item, name), item.se?.[name]].map(numbersIn);
  if (errors.length <= 1) return errors.length === 0 ? 0 : errors[0] / slopes[0];
  const [low, high] = [Math.min(...slopes), Math.max(...slopes)];
  return Math.hypot(errors[slopes.indexOf(low)], errors[slopes.indexOf(high)]) / (high - low);
}

/** The mean and variance of the true values behind estimates of known precision (Paule and Mandel, 1982). */
function trueMoments(slopes: readonly LogSlope[]): { mean: number; spread: number } {
  const weighed = (spread: number, of: (value: number) => number): number =>
    slopes.reduce((sum, { value, variance }) => sum + of(value) / (spread + variance), 0);
  const meanAt = (spread: number): number => weighed(spread, (value) => value) / weighed(spread, () => 1);
  const isEnough = (spread: number): boolean => {
    const mean = meanAt(spread);
    return weighed(spread, (value) => (value - mean) ** 2) <= slopes.length - 1;
  };
  const spread = leastWhere(isEnough, 0, LARGEST_VARIANCE, 40);
  return { mean: meanAt(spread), spread };
}

/**
 * By item, its expected true slope over its estimated one. The highest estimates owe most to error, so each ln a is
 * drawn towards the mean of the items of its model and dimension, by empirical Bayes (Morris, 1983).
 */
export function slopeShrinkage({ items, curves }: ItemBank): Float64Array {
  const groups = new Map<string, LogSlope[]>();
  for (const [index, item] of items.entries()) {
    const variance = relativeError(item) ** 2;
    if (!(variance > 0)) continue;
    const key = `${item.model} ${item.dimension}`;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push({ index, value: Math.log(curves[index].slope), variance });
  }
  const ratios = new Float64Array(items.length).fill(1);
  for (const slopes of groups.values()) {
    const { mean, spread } = trueMoments(slopes);
    for (const { index, value, variance } of slopes) {
      const pull = variance / (variance + spread);
      ratios[index] = Math.exp(pull * (mean - value + spread / 2));
    }
  }
  return ratios;
}
