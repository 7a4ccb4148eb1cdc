import { WindowedPosterior } from "@thetakit/estimation/internal";
import type { Job } from "@thetakit/jobs";
import type { PeopleChunk } from "./packed-answers.js";

/** A node with less than this share of a posterior's highest weight is left out of the person's next sums. */
const NEGLIGIBLE = 1e-6;
/** With more than this share at the edge of those nodes, the posterior has moved, and all nodes are tried. */
const MOVED = 1e-4;
/** Products are brought back to 1 after so many rows, long before they could underflow. */
const ROWS_UNSCALED = 32;

/** Probabilities by row and node. */
export interface RowTable {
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

/** A posterior as the product of a person's packed rows. */
export class PackedPosterior extends WindowedPosterior {
  logLikelihood = Number.NaN;
  private peak = Number.NaN;
  private readonly table: Float64Array;

  constructor({ table, nodes }: RowTable) {
    super(nodes);
    this.table = table;
  }

  /** Returns false for someone with no answers. */
  find({ starts, rows, windows }: WindowedChunk, person: number): boolean {
    const { weights, nodes } = this;
    const start = starts[person];
    const end = starts[person + 1];
    if (start === end) return false;
    let from = windows[2 * person];
    let to = windows[2 * person + 1] || nodes.length;
    this.multiply(rows, start, end, from, to);
    const moved = MOVED * this.peak;
    if ((from > 0 && weights[from] >= moved) || (to < nodes.length && weights[to - 1] >= moved)) {
      from = 0;
      to = nodes.length;
      this.multiply(rows, start, end, from, to);
    }
    const negligible = NEGLIGIBLE * this.peak;
    while (weights[from + 1] < negligible && weights[from] < negligible) from++;
    while (weights[to - 2] < negligible && weights[to - 1] < negligible) to--;
    this.logLikelihood += Math.log(this.normalise(from, to));
    return true;
  }

  private multiply(rows: Int32Array, start: number, end: number, from: number, to: number): void {
    const { weights, table } = this;
    const size = weights.length;
    let logScale = 0;
    for (let q = from; q < to; q++) weights[q] = 1;
    for (let at = start; ; ) {
      for (const stop = Math.min(at + ROWS_UNSCALED, end); at < stop; at += 4) {
        const a = (rows[at] * size) | 0;
        const b = (rows[at + 1] * size) | 0;
        const c = (rows[at + 2] * size) | 0;
        const d = (rows[at + 3] * size) | 0;
        for (let q = from; q < to; q++)
          weights[q] *= table[(a + q) | 0] * table[(b + q) | 0] * (table[(c + q) | 0] * table[(d + q) | 0]);
      }
      let peak = 0;
      for (let q = from; q < to; q++) if (weights[q] > peak) peak = weights[q];
      if (at === end) {
        this.peak = peak;
        this.logLikelihood = logScale;
        return;
      }
      for (let q = from; q < to; q++) weights[q] /= peak;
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
  { weights, from, to }: PackedPosterior,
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
    for (let q = from; q < to; q++) {
      const weight = weights[q];
      counts[(a + q) | 0] += weight;
      counts[(b + q) | 0] += weight;
      counts[(c + q) | 0] += weight;
      counts[(d + q) | 0] += weight;
    }
  }
}

function expect(source: RowTable, chunk: WindowedChunk): Expectation {
  const people = chunk.starts.length - 1;
  const posterior = new PackedPosterior(source);
  const counts = new Float64Array(source.table.length);
  const windows = new Uint16Array(2 * people);
  const means = new Float32Array(people).fill(Number.NaN);
  const variances = means.slice();
  const found = { logLikelihood: 0, counts, windows, means, variances };
  for (let person = 0; person < people; person++) {
    if (!posterior.find(chunk, person)) continue;
    addPosterior(posterior, chunk, person, counts);
    found.logLikelihood += posterior.logLikelihood;
    windows[2 * person] = posterior.from;
    windows[2 * person + 1] = posterior.to;
    means[person] = posterior.mean;
    variances[person] = posterior.variance;
  }
  return found;
}

/** Bock and Aitkin's (1981) E step. */
export const expectationJob: Job<RowTable, WindowedChunk, Expectation> = {
  name: "calibration-e-step",
  prepare:
    async (source) =>
    (chunk): Expectation =>
      expect(source, chunk),
};
