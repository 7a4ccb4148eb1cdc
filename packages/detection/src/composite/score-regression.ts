import type { CompositePrior } from "./composite-posterior.js";

/** Among honest people with a reported score s, the composite ability is N(intercept + slope·s, sd²). */
export interface ScoreRegression {
  readonly intercept: number;
  readonly slope: number;
  readonly sd: number;
}

export function honestPrior({ intercept, slope, sd }: ScoreRegression, score: number): CompositePrior {
  return { mean: intercept + slope * score, sd };
}
