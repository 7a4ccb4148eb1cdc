import { sumDistribution } from "@thetakit/estimation/internal";
import { sum } from "@thetakit/irt-core/internal";
import type { ResponseMatrix } from "../response-matrix.js";
import type { FixedForm } from "./fixed-form.js";
import type { NodeTable } from "./posterior.js";

/** The work grows with its square. */
const HIGHEST_TOTAL = 600;
const LEAST_EXPECTED = 1;

/** People with some summed scores, by their response to one item. */
interface ScoreGroup {
  readonly observed: readonly number[];
  readonly expected: readonly number[];
}

/** For each item, the chance of each response together with each summed score, by response within score. */
function jointChances(tables: readonly NodeTable[], weights: Float64Array, scores: number): Float64Array[] {
  const joint = tables.map((table) => new Float64Array((scores * table.length) / weights.length));
  for (const [node, weight] of weights.entries()) {
    const chances = tables.map((table) =>
      Array.from({ length: table.length / weights.length }, (_, k) => table[k * weights.length + node]),
    );
    // Halving the items gives every sum that leaves one out in n·log n steps of the recursion.
    const descend = (from: number, to: number, others: Float64Array): void => {
      const middle = (from + to) >> 1;
      if (middle > from) {
        descend(from, middle, sumDistribution(chances.slice(middle, to), others));
        descend(middle, to, sumDistribution(chances.slice(from, middle), others));
        return;
      }
      const [own, table] = [chances[from], joint[from]];
      for (let rest = 0; rest < others.length; rest++)
        for (let k = 0; k < own.length; k++) table[(rest + k) * own.length + k] += others[rest] * own[k];
    };
    descend(0, tables.length, Float64Array.of(weight));
  }
  return joint;
}

function joined(one: ScoreGroup, other: ScoreGroup): ScoreGroup {
  return {
    observed: one.observed.map((count, k) => count + other.observed[k]),
    expected: one.expected.map((count, k) => count + other.expected[k]),
  };
}

/** The neighbour of a place whose size is the smaller. */
function smallerNeighbour(place: number, length: number, sizeAt: (place: number) => number): number {
  if (place === 0 || place === length - 1) return place === 0 ? 1 : place - 1;
  return sizeAt(place - 1) <= sizeAt(place + 1) ? place - 1 : place + 1;
}

/** Pools the rarest response with a neighbour until none is too rare, or two remain (Kang and Chen, 2008). */
function withPooledResponses(group: ScoreGroup): ScoreGroup {
  const [observed, expected] = [[...group.observed], [...group.expected]];
  while (expected.length > 2 && Math.min(...expected) < LEAST_EXPECTED) {
    const rarest = expected.indexOf(Math.min(...expected));
    const into = smallerNeighbour(rarest, expected.length, (k) => expected[k]);
    for (const counts of [observed, expected]) {
      counts[into] += counts[rarest];
      counts.splice(rarest, 1);
    }
  }
  return { observed, expected };
}

/** Pools a lone person with the next score, and then each group with too rare a response with its smaller neighbour. */
function pooled(byScore: readonly ScoreGroup[]): ScoreGroup[] {
  const groups: ScoreGroup[] = [];
  const sizeAt = (place: number): number => sum(groups[place].observed);
  const pool = (place: number, into: number): void => {
    groups[into] = joined(groups[into], groups[place]);
    groups.splice(place, 1);
  };
  for (const group of byScore.filter(({ observed }) => sum(observed) > 0)) {
    const last = groups.push(group) - 1;
    if (last > 0 && sizeAt(last - 1) === 1) pool(last - 1, last);
  }
  if (groups.length > 1 && sizeAt(groups.length - 1) === 1) pool(groups.length - 1, groups.length - 2);
  for (let place = 0; place < groups.length && groups.length > 1; ) {
    if (Math.min(...withPooledResponses(groups[place]).expected) >= LEAST_EXPECTED) place++;
    else pool(place, smallerNeighbour(place, groups.length, sizeAt));
  }
  return groups.map(withPooledResponses);
}

/** Without the lowest and highest scores. Those at which some response is impossible join the nearest at which none is. */
function scoreGroups(counts: Float64Array, joint: Float64Array, scores: number): ScoreGroup[] {
  const categories = counts.length / scores;
  const groups: ScoreGroup[] = [];
  for (let score = 1; score < scores - 1; score++) {
    const [observed, chances] = [counts, joint].map((table) => [
      ...table.subarray(score * categories, (score + 1) * categories),
    ]);
    const scale = sum(observed) && sum(observed) / sum(chances);
    const group = { observed, expected: chances.map((chance) => scale * chance) };
    const place = Math.max(Math.min(score, scores - categories) - (categories - 1), 0);
    groups[place] = groups[place] ? joined(groups[place], group) : group;
  }
  return groups;
}

/**
 * S-X² (Orlando and Thissen, 2000) of each item of the form, with its degrees of freedom before any are taken for
 * parameters. `tables` holds the form's chances, and `weights` its population. It is empty if the form is too long.
 */
export function summedScoreFit(
  { starts, items, responses }: ResponseMatrix,
  form: FixedForm,
  tables: readonly NodeTable[],
  weights: Float64Array,
): Map<number, { chiSquare: number; df: number }> {
  const scores = 1 + sum(tables.map((table) => table.length / weights.length - 1));
  if (scores > HIGHEST_TOTAL + 1) return new Map();
  const joint = jointChances(tables, weights, scores);
  const counts: Float64Array[] = [];
  for (const [k, item] of form.items.entries()) counts[item] = new Float64Array(joint[k].length);
  for (let person = 0; person < form.totals.length; person++) {
    const total = form.totals[person];
    for (let at = starts[person]; total >= 0 && at < starts[person + 1]; at++) {
      const table = counts[items[at]];
      if (table) table[total * (table.length / scores) + responses[at]]++;
    }
  }
  return new Map(
    form.items.map((item, k) => {
      const groups = pooled(scoreGroups(counts[item], joint[k], scores));
      const terms = groups.flatMap(({ observed, expected }) =>
        expected.map((count, at) => (observed[at] - count) ** 2 / count),
      );
      return [item, { chiSquare: sum(terms), df: terms.length - groups.length }];
    }),
  );
}
