import { normalCdf, sum } from "@thetakit/irt-core/internal";

/**
 * The chances of 0, 1, …, `most` mismatches among independent items with these chances of a match: the recursion of
 * Lord and Wingersky (1984).
 */
export function mismatchDistribution(chances: Float64Array, most: number): Float64Array {
  const distribution = new Float64Array(most + 1);
  distribution[0] = 1;
  for (let item = 0; item < chances.length; item++) {
    const match = chances[item];
    for (let k = Math.min(item + 1, most); k > 0; k--)
      distribution[k] = distribution[k] * match + distribution[k - 1] * (1 - match);
    distribution[0] *= match;
  }
  return distribution;
}

/** The generalised binomial test (van der Linden and Sotaridona, 2006): the exact chance of this many matches or more. */
export function gbt(chances: Float64Array, matches: number): number {
  return sum(mismatchDistribution(chances, chances.length - matches));
}

/** ω (Wollack, 1997): (M − Σp)/√Σp(1 − p). */
export function omega(chances: Float64Array, matches: number): number {
  return (matches - sum(chances)) / Math.sqrt(sum(chances.map((p) => p * (1 - p))));
}

const logFactorials = [0];

function logFactorial(n: number): number {
  for (let k = logFactorials.length; k <= n; k++) logFactorials.push(logFactorials[k - 1] + Math.log(k));
  return logFactorials[n];
}

/** Of the Berry–Esseen bound for summands that differ (Shevtsova, 2010). */
const BERRY_ESSEEN = 0.56;

/**
 * True only if the GBT of the first n chances is above `limit`, which is under ½. It takes one pass, and three bounds.
 * A count up to ⌊Σp⌋ is reached at least half the time (Jogdeo and Samuels, 1968). The normal tail errs by at most
 * 0.56·Σ E|X − p|³/σ³, which serves long tests. And as an arithmetic mean is at least the geometric one,
 * P(M matches) ≥ C(n, M)·(Πp)^(M/n)·(Π(1 − p))^(1 − M/n), which serves short ones.
 */
export function isSurelyAbove(chances: Float64Array, n: number, matches: number, limit: number): boolean {
  let mean = 0;
  let variance = 0;
  let third = 0;
  let all = 1;
  let none = 1;
  for (let k = 0; k < n; k++) {
    const p = chances[k];
    const spread = p * (1 - p);
    mean += p;
    variance += spread;
    third += spread * (1 - 2 * spread);
    all *= p;
    none *= 1 - p;
  }
  if (matches <= mean || all > limit) return true;
  const sd = Math.sqrt(variance);
  if (normalCdf((mean - matches + 1) / sd) - (BERRY_ESSEEN * third) / (variance * sd) > limit) return true;
  const ways = logFactorial(n) - logFactorial(matches) - logFactorial(n - matches);
  return ways + (matches * Math.log(all) + (n - matches) * Math.log(none)) / n > Math.log(limit);
}
