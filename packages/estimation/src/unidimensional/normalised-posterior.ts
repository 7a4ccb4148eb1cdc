import type { ResponseTable } from "@thetakit/irt-core/internal";
import type { GridPosterior } from "./grid-posterior.js";

/** Nodes at either end that hold less of the posterior than this are left out of averages. */
const NEGLIGIBLE_SHARE = 1e-11;
/** Below this, an answer's chance is lost among the nodes that are left out. */
export const LEAST_FORECAST_CHANCE = 1e-7;

/** Numbers by node, of which only those from `first` to `last` count. */
export interface NodeWeights {
  readonly weights: Float64Array;
  readonly first: number;
  readonly last: number;
}

/** A posterior as weights that sum to 1 on the nodes that matter, and what it expects of an answer that could come next. */
export class NormalisedPosterior implements NodeWeights {
  readonly nodes: Float64Array;
  readonly weights: Float64Array;
  readonly probabilities: ResponseTable;
  first = 0;
  last = 0;
  mean = Number.NaN;
  variance = Number.NaN;
  /** Of the answer last forecast: its chance, and the mean of θ − `mean` and of its square after it. */
  chance = Number.NaN;
  shift = Number.NaN;
  squaredShift = Number.NaN;

  /** A stated grid is there to match another program, which `usesAllNodes`. */
  constructor(
    private readonly posterior: GridPosterior,
    private readonly usesAllNodes = false,
  ) {
    this.nodes = posterior.nodes;
    this.probabilities = posterior.probabilities;
    this.weights = new Float64Array(this.nodes.length);
  }

  /** Brings it up to date with the posterior's answers. */
  update(): void {
    const { nodes, weights: shares } = this;
    const { weights, mass } = this.posterior;
    const least = this.usesAllNodes ? 0 : NEGLIGIBLE_SHARE * mass;
    let first = 0;
    let last = nodes.length - 1;
    while (first < last && weights[first] < least) first++;
    while (last > first && weights[last] < least) last--;
    let total = 0;
    let moment = 0;
    for (let g = first; g <= last; g++) {
      total += weights[g];
      moment += weights[g] * nodes[g];
    }
    const mean = moment / total;
    let variance = 0;
    for (let g = first; g <= last; g++) {
      shares[g] = weights[g] / total;
      variance += shares[g] * (nodes[g] - mean) * (nodes[g] - mean);
    }
    this.first = first;
    this.last = last;
    this.mean = mean;
    this.variance = variance;
  }

  forecast(item: number, response: number): void {
    const { nodes, weights, mean, last } = this;
    const row = this.probabilities.row(item, response);
    let chance = 0;
    let moment = 0;
    let square = 0;
    for (let g = this.first; g <= last; g++) {
      const joint = weights[g] * row[g];
      const distance = nodes[g] - mean;
      chance += joint;
      moment += joint * distance;
      square += joint * distance * distance;
    }
    this.chance = chance;
    this.shift = moment / chance;
    this.squaredShift = square / chance;
  }
}
