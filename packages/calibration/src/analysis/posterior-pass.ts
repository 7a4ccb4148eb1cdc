import { clamp, type Item, type ItemCurve, modelOf, sum } from "@thetakit/irt-core/internal";
import { isPauseDue, pause, type RunOptions } from "@thetakit/jobs/internal";
import type { ResponseMatrix } from "../response-matrix.js";
import { AnswersByItem } from "./answers-by-item.js";
import { CorrelationSums } from "./correlation-sums.js";
import { LocalDependence } from "./local-dependence.js";
import { type AnswerTally, ObservedCurves } from "./observed-curves.js";
import { chancesOf, logDensities, type NodeTable, type Population, Posterior } from "./posterior.js";
import { ResidualFit, type ScoreMoments, scoreMoments } from "./residual-fit.js";

/** An item's curves and residuals rest on about this many of its answers at most, or in a large bank on its part of all. */
const SAMPLE = { most: 5000, least: 2000, all: 4e6 };
/** Local dependence rests on about this many pairs of answers at most, unless that leaves too few people. */
const MOST_PAIRS = 2.5e7;
const LEAST_PEOPLE_PAIRED = 1000;
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
const PEOPLE_BETWEEN_PAUSES = 2048;

/** An item that was kept, on the nodes. */
export interface ItemModelSums {
  readonly item: Item;
  readonly curve: ItemCurve;
  readonly chances: NodeTable;
  readonly moments: ScoreMoments;
  readonly residuals: ResidualFit;
}

export interface ItemSums {
  readonly tally: AnswerTally;
  readonly categories: number;
  readonly observed: ObservedCurves;
  readonly model?: ItemModelSums;
}

/** Empty sums for an item. A dropped one has no `item`. */
export function itemSums(
  tally: AnswerTally,
  nodes: Float64Array,
  population: Population,
  item?: Item,
): ItemSums {
  if (!item)
    return {
      tally,
      categories: tally.highest + 1,
      observed: new ObservedCurves(tally, tally.highest + 1, nodes),
    };
  const curve = modelOf(item).curve(item);
  const { categories } = curve;
  const chances = chancesOf(curve, nodes);
  const moments = scoreMoments(chances, nodes.length);
  const residuals = new ResidualFit(item, curve, chances, moments.means, nodes, population);
  const observed = new ObservedCurves(tally, categories, nodes, chances);
  return { tally, categories, observed, model: { item, curve, chances, moments, residuals } };
}

export interface PassSetting {
  readonly nodes: Float64Array;
  readonly populations: readonly Population[];
  /** By item, its answers if their order has meaning and it was kept, and otherwise 0. */
  readonly scoredCounts: readonly number[];
}

/**
 * Fills the items' sums from people's posteriors. Who is used depends only on their place in the file, by a sequence
 * that spreads evenly over it. The reliability is the share of ability's variance that lies between posterior means.
 */
export async function posteriorPass(
  matrix: ResponseMatrix,
  sums: readonly (ItemSums | undefined)[],
  { nodes, populations, scoredCounts }: PassSetting,
  { onProgress }: RunOptions,
): Promise<{ reliability: number; dependence: LocalDependence }> {
  const { starts, items, responses, groups, choices } = matrix;
  const people = groups.length;
  const sample = clamp(SAMPLE.all / sums.filter(Boolean).length, SAMPLE.least, SAMPLE.most);
  const rates = Float64Array.from(sums, (each) => (each ? sample / each.tally.people : 0));
  const length = sum(scoredCounts) / people;
  const pairRate = Math.max((2 * MOST_PAIRS) / length ** 2, LEAST_PEOPLE_PAIRED) / people;
  const posterior = new Posterior(
    matrix,
    nodes,
    sums.map((each) => each?.model?.chances),
  );
  const logPriors = populations.map((population) => logDensities(population, nodes));
  const dependence = new LocalDependence(scoredCounts);
  const abilities = new CorrelationSums();
  let errorVariances = 0;
  const answers = new AnswersByItem(matrix, posterior, (item, at) => {
    sums[item]?.observed.add(posterior, responses[at], choices ? choices.codes[at] : responses[at]);
    sums[item]?.model?.residuals.add(posterior, responses[at]);
  });
  const moments = sums.map((each) => each?.model?.moments);
  const addPerson = (person: number, draw: number): void => {
    posterior.load(person, logPriors[groups[person]]);
    if (posterior.answers === 0) return;
    if (draw < sample / people) {
      abilities.add(posterior.mean, 0);
      errorVariances += posterior.variance;
    }
    dependence.startPerson();
    for (let at = starts[person]; at < starts[person + 1]; at++) {
      if (draw >= rates[items[at]]) continue;
      answers.add(at);
      const own = draw < pairRate && moments[items[at]];
      if (own) dependence.add(items[at], responses[at], own, posterior);
    }
    answers.endPerson();
  };
  for (let person = 0; person < people; person++) {
    const draw = (person * GOLDEN_RATIO) % 1;
    let at = starts[person];
    while (at < starts[person + 1] && draw >= rates[items[at]]) at++;
    if (at < starts[person + 1]) addPerson(person, draw);
    if (person % PEOPLE_BETWEEN_PAUSES > 0 || !isPauseDue()) continue;
    onProgress?.("item analysis", person, people);
    await pause();
  }
  answers.flush();
  const between = abilities.varianceOfX();
  return { reliability: between / (between + errorVariances / abilities.count), dependence };
}
