import { WindowedPosterior } from "@thetakit/estimation/internal";
import {
  clamp,
  evenGrid,
  type ItemBank,
  type ItemCurve,
  mean,
  median,
  sum,
} from "@thetakit/irt-core/internal";
import { answersAt, type ResponseMatrix } from "../response-matrix.js";

/** A normal distribution of ability. */
export interface Population {
  readonly mean: number;
  readonly sd: number;
}

/** By the matrix's item. Answers to an item without a curve say nothing of ability. */
export type Curves = readonly (ItemCurve | undefined)[];

/** A number for each response at each node, response by response. */
export type NodeTable = Float64Array;

const REACH_IN_SDS = 5.5;
/** The trapezoid rule errs by 2·exp(−2π²/1.3²), or 2e-5, on a normal density with this many SDs between nodes. */
const SPACING_IN_SDS = 1.3;
const NODE_COUNTS = { least: 41, most: 301 };
const PEOPLE_PROBED = 20;
const PROBES = 23;
/** Nodes whose log density is this far below the mode's are passed over. */
const NEGLIGIBLE = 12;
/** On the usual scale, the median item is within so many logits of θ = 0, and steeper than this. */
const USUAL = { logits: 3, slope: 0.15 };
const SAVED_FIGURES = 3;
const LEAST_CHANCE = 1e-100;

/** A population that the bank's items can measure: N(0, 1), unless they lie beyond its reach. */
export function plausiblePopulation({ curves }: ItemBank): Population {
  const slope = median(curves.map((curve) => curve.slope));
  const centre = median(curves.map(({ location }) => location));
  // In logits, since weak items have far difficulties on any scale.
  const isUsual = Math.abs(slope * centre) < USUAL.logits && slope > USUAL.slope;
  return isUsual ? { mean: 0, sd: 1 } : { mean: centre, sd: 1 / slope };
}

/** The mean and SD of an even mixture. */
export function pooledPopulation(populations: readonly Population[]): Population {
  const centre = mean(populations.map((each) => each.mean));
  return {
    mean: centre,
    sd: Math.sqrt(mean(populations.map((each) => each.sd ** 2 + (each.mean - centre) ** 2))),
  };
}

/** Of the items that measure this dimension alone. */
export function curvesOn({ itemIds }: ResponseMatrix, bank: ItemBank, dimension: number): Curves {
  return itemIds.map((id) => {
    const loadings = bank.loadings[bank.indexOf(id)];
    return loadings?.length === 1 && loadings[0].dimension === dimension
      ? bank.curves[bank.indexOf(id)]
      : undefined;
  });
}

/** Nodes that span the populations, and are close enough for the narrowest posterior among some of the people. */
export function nodesFor(
  matrix: ResponseMatrix,
  curves: Curves,
  populations: readonly Population[],
): Float64Array {
  const low = Math.min(...populations.map(({ mean, sd }) => mean - REACH_IN_SDS * sd));
  const high = Math.max(...populations.map(({ mean, sd }) => mean + REACH_IN_SDS * sd));
  const people = matrix.groups.length;
  let precision = 0;
  for (let person = 0; person < people; person += Math.ceil(people / PEOPLE_PROBED)) {
    const items = Array.from(answersAt(matrix, person).items);
    for (const theta of evenGrid(low, high, PROBES)) {
      const information = items.reduce((total, item) => total + (curves[item]?.information(theta) ?? 0), 0);
      precision = Math.max(precision, information);
    }
  }
  const count = Math.ceil(((high - low) * Math.sqrt(precision)) / SPACING_IN_SDS);
  return evenGrid(low, high, clamp(count, NODE_COUNTS.least, NODE_COUNTS.most));
}

export function nodeTable(
  categories: number,
  nodes: Float64Array,
  valueAt: (theta: number, response: number, node: number) => number,
): NodeTable {
  const table = new Float64Array(categories * nodes.length);
  for (let response = 0, at = 0; response < categories; response++)
    for (let node = 0; node < nodes.length; node++) table[at++] = valueAt(nodes[node], response, node);
  return table;
}

export function chancesOf(curve: ItemCurve, nodes: Float64Array): NodeTable {
  return nodeTable(curve.categories, nodes, (theta, response) =>
    Math.max(curve.probability(theta, response), LEAST_CHANCE),
  );
}

/** Up to a constant. */
export function logDensities({ mean, sd }: Population, nodes: Float64Array): Float64Array {
  return nodes.map((theta) => -(((theta - mean) / sd) ** 2) / 2);
}

/** One person's posterior at a time, from all their answers, so that adaptive selection is ignorable. */
export class Posterior extends WindowedPosterior {
  /** How many of the person's answers it rests on. */
  answers = 0;
  /** How many numbers `save` writes at most. */
  readonly savedLength: number;
  /** The items' tables, end to end, and where each begins, or −1. */
  private readonly logChances: Float64Array;
  private readonly offsets: Int32Array;

  constructor(
    private readonly matrix: ResponseMatrix,
    nodes: Float64Array,
    chances: readonly (NodeTable | undefined)[],
  ) {
    super(nodes);
    this.savedLength = SAVED_FIGURES + nodes.length;
    this.logChances = new Float64Array(sum(chances.map((table) => table?.length ?? 0)));
    let end = 0;
    this.offsets = Int32Array.from(chances, (table) => {
      if (!table) return -1;
      this.logChances.set(table.map(Math.log), end);
      end += table.length;
      return end - table.length;
    });
  }

  load(person: number, logPrior: Float64Array): void {
    const { weights, logChances, offsets } = this;
    const { starts, items, responses } = this.matrix;
    const count = weights.length;
    weights.set(logPrior);
    this.answers = 0;
    for (let at = starts[person]; at < starts[person + 1]; at++) {
      if (offsets[items[at]] < 0) continue;
      const row = offsets[items[at]] + responses[at] * count;
      for (let node = 0; node < count; node++) weights[node] += logChances[row + node];
      this.answers++;
    }
    this.normaliseLogs(NEGLIGIBLE);
  }

  save(store: Float64Array, place: number): void {
    let at = place * this.savedLength;
    store[at++] = this.from;
    store[at++] = this.to;
    store[at++] = this.mean;
    for (let node = this.from; node < this.to; node++) store[at++] = this.weights[node];
  }

  /** Brings back the weights and the mean. */
  restore(store: Float64Array, place: number): void {
    let at = place * this.savedLength;
    this.from = store[at++] | 0;
    this.to = store[at++] | 0;
    this.mean = store[at++];
    for (let node = this.from; node < this.to; node++) this.weights[node] = store[at++];
  }

  /** The mean after multiplying the density by one response's row of a table. */
  meanTimes(factors: NodeTable, response: number): number {
    const { weights, nodes, to } = this;
    const row = response * nodes.length;
    let mass = 0;
    let moment = 0;
    for (let node = this.from; node < to; node++) {
      const weight = weights[node] * factors[row + node];
      mass += weight;
      moment += weight * nodes[node];
    }
    return moment / mass;
  }

  /** The expectation of one row of a table. */
  expect(table: NodeTable, row = 0): number {
    const { weights, to } = this;
    const start = row * weights.length;
    let total = 0;
    for (let node = this.from; node < to; node++) total += weights[node] * table[start + node];
    return total;
  }

  /** Of θ and a function of it. */
  covariance(values: Float64Array): number {
    const { weights, nodes, to } = this;
    let total = 0;
    for (let node = this.from; node < to; node++)
      total += weights[node] * values[node] * (nodes[node] - this.mean);
    return total;
  }

  addTo(counts: NodeTable, row: number): void {
    const { weights, to } = this;
    const start = row * weights.length;
    for (let node = this.from; node < to; node++) counts[start + node] += weights[node];
  }
}
