import { clamp } from "./clamp.js";

const MOST_ITERATIONS = 60;

/** Bisection: the least value in [low, high] at which a condition that holds from some point on does, or `high`. */
export function leastWhere(
  holds: (value: number) => boolean,
  low: number,
  high: number,
  halvings: number,
): number {
  let [from, to] = [low, high];
  for (let k = 0; k < halvings; k++) {
    const middle = (from + to) / 2;
    if (holds(middle)) to = middle;
    else from = middle;
  }
  return to;
}

/** The same among places: the first below `length` at which the condition holds, or `length`. */
export function firstWhere(holds: (place: number) => boolean, length: number): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** A function's value at a point, and its slope there or a secant's. */
export interface Tangent {
  readonly value: number;
  readonly slope: number;
}

/** A search ends when the function is this near 0, or a step is this short. */
export interface RootTolerance {
  readonly value?: number;
  readonly step?: number;
}

/**
 * Where a falling function crosses 0 in [from, to], or else the nearer end: Newton's method, bisecting when it leaves
 * the bracket. `f` was last called at the result, or within `tolerance.step` of it.
 */
export function findRoot(
  f: (x: number) => Tangent,
  from: number,
  to: number,
  start: number,
  tolerance: RootTolerance,
): number {
  const { value: leastValue = 0, step: leastStep = 0 } = tolerance;
  let low = from;
  let high = to;
  let x = clamp(start, from, to);
  for (let iteration = 0; ; iteration++) {
    const { value, slope } = f(x);
    if (value > 0) low = x;
    else high = x;
    if (Math.abs(value) <= leastValue || high - low <= leastStep || iteration === MOST_ITERATIONS) return x;
    const newton = x - value / slope;
    if (Math.abs(newton - x) < leastStep && newton >= low && newton <= high) return newton;
    const next = clamp(newton, from, to);
    const isUntriedEnd = iteration < 2 && next !== x && (next === low || next === high);
    x = (next > low && next < high) || isUntriedEnd ? next : (low + high) / 2;
  }
}
