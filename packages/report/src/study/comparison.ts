import type { RuleResult } from "@thetakit/sim";
import { Z_95 } from "../text/numbers.js";

/** A figure that differs by less than this share is not worth a headline. */
export const WORTHWHILE = 0.05;

export const BY_CHANCE = ", a gap that chance could explain";

export type Figure = "mse" | "overlap" | "maxExposure" | "meanLength";

/** What a rule pays for using the bank evenly. */
export type Cost = "mse" | "meanLength";

export function lowest(results: readonly RuleResult[], figure: Figure): RuleResult {
  return results.reduce((best, result) => (result[figure] < best[figure] ? result : best));
}

export function isClearlyAbove(result: RuleResult, other: RuleResult, figure: Figure): boolean {
  return result[figure] - other[figure] > Z_95 * Math.hypot(result[`${figure}Se`], other[`${figure}Se`]);
}

/** The rule with the lowest figure, if every other is clearly above it. */
export function clearlyLowest(results: readonly RuleResult[], figure: Figure): RuleResult | undefined {
  const best = lowest(results, figure);
  return results.every((result) => result === best || isClearlyAbove(result, best, figure))
    ? best
    : undefined;
}

/** Length, if some rules give much longer tests than others: it then matters more than their errors. */
export function costOf(results: readonly RuleResult[]): Cost {
  const shortest = lowest(results, "meanLength");
  const isLonger = (result: RuleResult): boolean =>
    result.meanLength > (1 + WORTHWHILE) * shortest.meanLength &&
    isClearlyAbove(result, shortest, "meanLength");
  return results.some(isLonger) ? "meanLength" : "mse";
}
