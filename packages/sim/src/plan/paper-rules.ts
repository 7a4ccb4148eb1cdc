import { type BandBounds, resolvePopulation } from "@thetakit/detection";
import type { PlanRules } from "@thetakit/engine";
import type { ItemBank } from "@thetakit/irt-core";

/** One band that stops at ±`limit` on the log Bayes factor, or with null only at the last item. */
export function symmetricBounds(maxItems: number, limit: number | null): BandBounds[] {
  const side = (bound: number | null): (number | null)[] => [...new Array(maxItems).fill(bound), 0];
  return [{ from: null, to: null, lower: side(limit && -limit), upper: side(limit) }];
}

export const PAPER_THRESHOLD = 0.001;

/** Segall's (2001) method in place of a plan's: Laplace evidence, and a stop when either probability is below 0.001. */
export function paperRules(bank: ItemBank, rules: PlanRules): PlanRules {
  const { dimensions, mean, covariance, key, weights, gain } = rules.population;
  const stated = { dimensions, mean, covariance, key, weights, gain: gain.link === "log" ? gain : undefined };
  return {
    ...rules,
    method: "laplace",
    population: resolvePopulation(bank, stated, { method: "laplace" }),
    overall: true,
    minItems: 0,
    verifyAbove: null,
    verifyPassers: false,
    scoreRegression: null,
    guarantee: null,
    bounds: symmetricBounds(rules.maxItems, Math.log(1 / PAPER_THRESHOLD - 1)),
  };
}
