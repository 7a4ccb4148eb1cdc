import { firstWhere } from "./root-search.js";
import { shareSe } from "./share-error.js";

/** A simulated rate, with its Monte Carlo standard error. */
export interface Rate {
  readonly value: number;
  readonly se: number;
}

/** The curve's slope is measured over this many standard errors to each side. */
const SLOPE_SPAN = 2;

/** Reads y at x along a rising path. Where the path is vertical, `lowest` takes the least y, and otherwise the greatest. */
function along(xs: Float64Array, ys: Float64Array, x: number, lowest: boolean): number {
  const next = firstWhere((k) => (lowest ? xs[k] >= x : xs[k] > x), xs.length - 1);
  if (next === 0 || xs[next] <= x) return ys[next];
  return ys[next - 1] + ((ys[next] - ys[next - 1]) * (x - xs[next - 1])) / (xs[next] - xs[next - 1]);
}

/** One rate at each point of a ROC curve, ascending, and the number of people behind it. */
export interface RocAxis {
  readonly rates: Float64Array;
  readonly people: number;
}

/**
 * One rate of a ROC curve where the other is `at`. Both groups add error: one through the rate that is read, and one
 * through the cut, times the curve's slope.
 */
export function readRoc(given: RocAxis, wanted: RocAxis, at: number, lowest = false): Rate {
  const read = (x: number): number => along(given.rates, wanted.rates, x, lowest);
  const value = read(at);
  const cutSe = shareSe(at, given.people);
  const [from, to] = [Math.max(at - SLOPE_SPAN * cutSe, 0), Math.min(at + SLOPE_SPAN * cutSe, 1)];
  const slope = to > from ? (read(to) - read(from)) / (to - from) : 0;
  // Half a person more on each side keeps a rate of 0 or 1 from claiming to be exact.
  const readSe = shareSe((value * wanted.people + 0.5) / (wanted.people + 1), wanted.people);
  return { value, se: Math.hypot(readSe, slope * cutSe) };
}
