import type { Job } from "@thetakit/jobs";
import type { PeopleChunk } from "./packed-answers.js";

/** A node with less than this share of a posterior's highest weight is left out of the person's next sums. */
const NEGLIGIBLE = 1e-6;
/** With more than this share at the edge of those nodes, the posterior has moved, and all nodes are tried. */
const MOVED = 1e-4;
/** Products are brought back to 1 after so many rows, long before they could underflow. */
const ROWS_UNSCALED = 32;

/** Probabilities by row and node. */
export interface NodeTable {
  readonly table: Float64Array;
  readonly nodes: Float64Array;
}

/** Some people, with the first node and the end of the nodes at which each one's posterior last had mass. */
export interface WindowedChunk extends PeopleChunk {
  readonly windows: Uint16Array;
}

/** Not a spread, whose objects change shape and would have the loops below compiled again and again. */
export function withWindows({ from, starts, rows }: PeopleChunk, windows: Uint16Array): WindowedChunk {
  return { from, starts, rows, windows };
}

/** One person's posterior on the nodes. */
export class NodePosterior {
  /** From `low` up to `high`. They sum to 1. */
  readonly weights: Float64Array;
  low = 0;
  high = 0;
  logLikelihood = 0;
  mean = 0;
  variance = 0;
  private peak = 0;

  constructor(private readonly source: NodeTable) {
    this.weights = new Float64Array(source.nodes.length);
  }

  /** Returns false for someone with no answers. */
  find({ starts, rows, windows }: WindowedChunk, person: number): boolean {
    const { weights } = this;
    const { nodes } = this.source;
    const start = starts[person];
    const end = starts[person + 1];
    if (start === end) return false;
    let low = windows[2 * person];
    let high = windows[2 * person + 1] || nodes.length;
    this.multiply(rows, start, end, low, high);
    const moved = MOVED * this.peak;
    if ((low > 0 && weights[low] >= moved) || (high < nodes.length && weights[high - 1] >= moved)) {
      low = 0;
      high = nodes.length;
      this.multiply(rows, start, end, low, high);
    }
    const negligible = NEGLIGIBLE * this.peak;
    while (weights[low + 1] < negligible && weights[low] < negligible) low++;
    while (weights[high - 2] < negligible && weights[high - 1] < negligible) high--;
    let total = 0;
    let first = 0;
    let second = 0;
    for (let q = low; q < high; q++) {
      total += weights[q];
      first += weights[q] * nodes[q];
      second += weights[q] * nodes[q] * nodes[q];
    }
    const scale = 1 / total;
    for (let q = low; q < high; q++) weights[q] *= scale;
    this.low = low;
    this.high = high;
    this.logLikelihood += Math.log(total);
    this.mean = first * scale;
    this.variance = Math.max(second * scale - this.mean * this.mean, 0);
    return true;
  }

  private multiply(rows: Int32Array, start: number, end: number, low: number, high: number): void {
    const { weights } = this;
    const { table } = this.source;
    const size = weights.length;
    let logScale = 0;
    for (let q = low; q < high; q++) weights[q] = 1;
    for (let at = start; ; ) {
      for (const stop = Math.min(at + ROWS_UNSCALED, end); at < stop; at += 4) {
        const a = (rows[at] * size) | 0;
        const b = (rows[at + 1] * size) | 0;
        const c = (rows[at + 2] * size) | 0;
        const d = (rows[at + 3] * size) | 0;
        for (let q = low; q < high; q++)
          weights[q] *= table[(a + q) | 0] * table[(b + q) | 0] * (table[(c + q) | 0] * table[(d + q) | 0]);
      }
      let peak = 0;
      for (let q = low; q < high; q++) if (weights[q] > peak) peak = weights[q];
      if (at === end) {
        this.peak = peak;
        this.logLikelihood = logScale;
        return;
      }
      for (let q = low; q < high; q++) weights[q] /= peak;
      logScale += Math.log(peak);
    }
  }
}

export interface Expectation {
  readonly logLikelihood: number;
  /** How many people with each row are expected at each node. */
  readonly counts: Float64Array;
  readonly windows: Uint16Array;
  /** Of each person's posterior; NaN for someone with no answers. */
  readonly means: Float32Array;
  readonly variances: Float32Array;
}

function addPosterior(
  { weights, low, high }: NodePosterior,
  { starts, rows }: PeopleChunk,
  person: number,
  counts: Float64Array,
): void {
  const size = weights.length;
  for (let at = starts[person], end = starts[person + 1]; at < end; at += 4) {
    const a = (rows[at] * size) | 0;
    const b = (rows[at + 1] * size) | 0;
    const c = (rows[at + 2] * size) | 0;
    const d = (rows[at + 3] * size) | 0;
    for (let q = low; q < high; q++) {
      const weight = weights[q];
      counts[(a + q) | 0] += weight;
      counts[(b + q) | 0] += weight;
      counts[(c + q) | 0] += weight;
      counts[(d + q) | 0] += weight;
    }
  }
}

function expect(source: NodeTable, chunk: WindowedChunk): Expectation {
  const people = chunk.starts.length - 1;
  const posterior = new NodePosterior(source);
  const counts = new Float64Array(source.table.length);
  const windows = new Uint16Array(2 * people);
  const means = new Float32Array(people).fill(Number.NaN);
  const variances = means.slice();
  const found = { logLikelihood: 0, counts, windows, means, variances };
  for (let person = 0; person < people; person++) {
    if (!posterior.find(chunk, person)) continue;
    addPosterior(posterior, chunk, person, counts);
    found.logLikelihood += posterior.logLikelihood;
    windows[2 * person] = posterior.low;
    windows[2 * person + 1] = posterior.high;
    means[person] = posterior.mean;
    variances[person] = posterior.variance;
  }
  return found;
}

/** Bock and Aitkin's (1981) E step. */
export const expectationJob: Job<NodeTable, WindowedChunk, Expectation> = {
  name: "calibration-e-step",
  prepare:
    async (source) =>
    (chunk): Expectation =>
      expect(source, chunk),
};
