import { clamp, leastWhere, normalQuantile, quantiles } from "@thetakit/irt-core/internal";

/** The fewest people from whom a null is estimated. */
export const FEWEST_PEOPLE = 100;
/** Tukey's h for about Student's t on 6 degrees of freedom. A heavier tail is taken to hold irregular sittings. */
const HEAVIEST_TAIL = 0.1;
const HALVINGS = 40;

/**
 * An empirical null (Efron, 2004) for a statistic that is standard normal in theory: it gives the normal deviate that
 * a value is worth. The null is Tukey's h distribution, u·exp(hu²/2) for a normal u (Hoaglin, 1985), with h from the
 * cohort's upper tail. It has unit variance or the cohort's median and quartiles, whichever makes the value less unusual.
 */
export function cohortDeviate(values: readonly number[], heaviest = HEAVIEST_TAIL): (z: number) => number {
  const shares = [0.25, 0.5, 0.75, 0.9, 0.99];
  const [q25, median, q75, q90, q99] = quantiles(values, shares);
  const [, , u75, u90, u99] = shares.map(normalQuantile);
  const stretch = Math.log((q99 - median) / u99 / ((q90 - median) / u90));
  const h = clamp((2 * stretch) / (u99 ** 2 - u90 ** 2) || 0, 0, heaviest);
  const stretched = (u: number): number => u * Math.exp((h * u * u) / 2);
  const spread = (q75 - q25) / (2 * stretched(u75)) || Number.MIN_VALUE;
  return (z) => {
    const x = Math.min(z / (1 - 2 * h) ** 0.75, (z - median) / spread);
    return x > 0 ? leastWhere((u) => stretched(u) >= x, 0, x, HALVINGS) : x;
  };
}

/**
 * The same for a bound on p, by genomic control (Devlin and Roeder, 1999): if the cohort's median is under ½, every
 * −ln p is divided by what brings it there.
 */
export function cohortBound(bounds: readonly number[]): (p: number) => number {
  const [median] = quantiles(bounds, [0.5]);
  const inflation = Math.max(-Math.log2(median), 1);
  return (p) => p ** (1 / inflation);
}
