import { sum } from "./summaries.js";

/** φ(z). It stands apart from normal.ts, whose libraries take a few milliseconds to load. */
export function normalDensity(z: number): number {
  return Math.exp(-0.5 * z * z) / Math.sqrt(2 * Math.PI);
}

/** φ at each of some evenly spaced z, scaled to sum to 1. */
export function normalWeights(zs: Float64Array): Float64Array {
  const densities = zs.map(normalDensity);
  const total = sum(densities);
  return densities.map((density) => density / total);
}
