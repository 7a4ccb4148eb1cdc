import { sum } from "@thetakit/irt-core/internal";
import type { DraftItem } from "../draft.js";

type Slopes = Pick<DraftItem, "a" | "slopes">;

/**
 * Converts the form Σ aₖθₖ + d, which mirt and flexMIRT use, to ours, Σ aₖ(θₖ − b): b = −d / Σ aₖ.
 * Several dimensions are named F1, F2, …
 */
export function slopeIntercept(slopes: readonly number[]): Slopes & { locate(intercept: number): number } {
  const total = sum(slopes);
  const named = Object.fromEntries(slopes.map((slope, k) => [`F${k + 1}`, slope]));
  return {
    ...(slopes.length > 1 ? { slopes: named } : { a: total }),
    locate: (intercept) => (total === 0 ? 0 : 0 - intercept / total),
  };
}

/** The intercepts of a partial-credit item's steps, given those of its categories from 0 up. */
export function stepIntercepts(categories: readonly number[]): number[] {
  return categories.slice(1).map((intercept, k) => intercept - categories[k]);
}
