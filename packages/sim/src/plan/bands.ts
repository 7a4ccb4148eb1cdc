import { bandOf, type ScoreRange } from "@thetakit/detection/internal";

export const BANDS = 10;
/** Scores this close differ only by the order of their answers, or by rounding. */
const TIE = 1e-6;

/** Tenths of these scores; fewer where so many are tied that a band would be nearly empty. */
export function tenths(scores: Float64Array, lowest: number | null): ScoreRange[] {
  const sorted = scores.slice().sort();
  const edges: number[] = [];
  let below = 0;
  for (let band = 1; band < BANDS; band++) {
    let at = Math.floor((band * sorted.length) / BANDS);
    while (at > 0 && sorted[at] - sorted[at - 1] < TIE) at--;
    if (at - below < sorted.length / (2 * BANDS)) continue;
    // Between two people's scores, so that rounding moves nobody.
    edges.push((sorted[at - 1] + sorted[at]) / 2);
    below = at;
  }
  return [lowest, ...edges].map((from, band) => ({ from, to: edges[band] ?? null }));
}

/** By band, the people whose score is in it. */
export function membersOf(bands: readonly ScoreRange[], scores: Float64Array): number[][] {
  const members = bands.map((): number[] => []);
  for (const [person, score] of scores.entries()) members[bandOf(bands, score)].push(person);
  return members;
}
