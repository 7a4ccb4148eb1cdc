import { chiSquareTail, normalQuantile } from "@thetakit/irt-core/internal";

/** ETS's classes: negligible, moderate and large. */
export type DifSize = "A" | "B" | "C";

export interface MantelHaenszel {
  /** Of a right/wrong item: MH D-DIF, −2.35 × ln of the common odds ratio. Negative if it is harder for the group. */
  readonly delta: number | null;
  readonly deltaSe: number | null;
  /** The group's mean score less that of matched reference people, in SDs of the item's score. */
  readonly standardisedDifference: number;
  readonly chiSquare: number;
  readonly p: number;
  readonly size: DifSize;
}

const DELTA_SCALE = -2.35;
const LEVEL = 0.05;
/** Where classes B and C begin (Zieky, 1993; for several categories, NAEP's rule in Zwick and Thayer, 1996). */
const DELTA_LIMITS = { B: 1, C: 1.5 };
const DIFFERENCE_LIMITS = { B: 0.17, C: 0.25 };

interface Moments {
  readonly people: number;
  readonly total: number;
  readonly squares: number;
}

type Stratum = readonly [reference: Moments, focal: Moments];

function momentsOf(counts: ArrayLike<number>, start: number, categories: number): Moments {
  let [people, total, squares] = [0, 0, 0];
  for (let score = 0; score < categories; score++) {
    people += counts[start + score];
    total += score * counts[start + score];
    squares += score ** 2 * counts[start + score];
  }
  return { people, total, squares };
}

/** The common odds ratio (Mantel and Haenszel, 1959), with the variance of Robins, Breslow and Greenland (1986). */
function deltaOf(strata: readonly Stratum[]): { delta: number; deltaSe: number } {
  let [R, S, PR, mixed, QS] = [0, 0, 0, 0, 0];
  for (const [reference, focal] of strata) {
    const n = reference.people + focal.people;
    const [a, b, c, d] = [
      reference.total,
      reference.people - reference.total,
      focal.total,
      focal.people - focal.total,
    ];
    const [r, s, P, Q] = [(a * d) / n, (b * c) / n, (a + d) / n, (b + c) / n];
    [R, S, PR, mixed, QS] = [R + r, S + s, PR + P * r, mixed + P * s + Q * r, QS + Q * s];
  }
  const variance = (PR / R ** 2 + mixed / (R * S) + QS / S ** 2) / 2;
  return { delta: DELTA_SCALE * Math.log(R / S), deltaSe: -DELTA_SCALE * Math.sqrt(variance) };
}

/** Dorans and Schmitt (1991), over the SD within groups. */
function standardisedDifferenceOf(strata: readonly Stratum[]): number {
  const totalOf = (term: (stratum: Stratum) => number): number =>
    strata.reduce((total, stratum) => total + term(stratum), 0);
  const gap = totalOf(
    ([reference, focal]) => focal.total - (focal.people * reference.total) / reference.people,
  );
  const [reference, focal] = [0, 1].map((side) => {
    const people = totalOf((stratum) => stratum[side].people);
    const total = totalOf((stratum) => stratum[side].total);
    return { people, spread: totalOf((stratum) => stratum[side].squares) - total ** 2 / people };
  });
  return (
    gap / focal.people / Math.sqrt((reference.spread + focal.spread) / (reference.people + focal.people - 2))
  );
}

/**
 * Mantel's (1963) test, which for two categories is Mantel and Haenszel's, with its continuity correction. Each
 * group's counts are by score within stratum. There is no result if no stratum can compare the groups.
 */
export function mantelHaenszel(
  referenceCounts: ArrayLike<number>,
  focalCounts: ArrayLike<number>,
  categories: number,
): MantelHaenszel | undefined {
  const strata: Stratum[] = [];
  let [excess, variance] = [0, 0];
  for (let start = 0; start < focalCounts.length; start += categories) {
    const [reference, focal] = [referenceCounts, focalCounts].map((counts) =>
      momentsOf(counts, start, categories),
    );
    if (reference.people === 0 || focal.people === 0) continue;
    strata.push([reference, focal]);
    const [n, total] = [reference.people + focal.people, reference.total + focal.total];
    excess += focal.total - (focal.people * total) / n;
    variance +=
      (reference.people * focal.people * (reference.squares + focal.squares - total ** 2 / n)) /
      (n * (n - 1));
  }
  if (!(variance > 0)) return undefined;
  const correction = categories === 2 && Math.abs(excess) >= 0.5 ? 0.5 : 0;
  const chiSquare = (Math.abs(excess) - correction) ** 2 / variance;
  const p = chiSquareTail(chiSquare, 1);
  const standardisedDifference = standardisedDifferenceOf(strata);
  const test = { standardisedDifference, chiSquare, p };
  const classOf = (isModerate: boolean, isLarge: boolean): DifSize =>
    p >= LEVEL || !isModerate ? "A" : isLarge ? "C" : "B";
  const { delta, deltaSe } = categories === 2 ? deltaOf(strata) : { delta: Number.NaN, deltaSe: 0 };
  // The odds ratio is also infinite if a group gave only one response.
  if (!Number.isFinite(delta)) {
    const extent = Math.abs(standardisedDifference);
    const size = classOf(extent > DIFFERENCE_LIMITS.B, extent > DIFFERENCE_LIMITS.C);
    return { delta: null, deltaSe: null, ...test, size };
  }
  const extent = Math.abs(delta);
  const exceedsModerate = (extent - DELTA_LIMITS.B) / deltaSe > normalQuantile(1 - LEVEL);
  return {
    delta,
    deltaSe,
    ...test,
    size: classOf(extent >= DELTA_LIMITS.B, extent >= DELTA_LIMITS.C && exceedsModerate),
  };
}
