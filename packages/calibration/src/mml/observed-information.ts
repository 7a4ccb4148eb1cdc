import { isPauseDue, pause } from "@thetakit/jobs/internal";
import type { ResponseMatrix } from "../response-matrix.js";
import { NodePosterior } from "./e-step.js";
import { factorGradient, tableFor } from "./factor.js";
import { rowStart } from "./large-cholesky.js";
import type { MarginalLikelihood } from "./marginal-likelihood.js";

/** A score's variation over a posterior is taken as a polynomial of this degree in θ. The loops below are written for 4. */
const DEGREE = 4;
const NUDGE = 1e-5;
/** How many numbers a batch of people may hold. */
const BATCH_ENTRIES = 100_000;

/** Adds −∂² Σ count·ln P, by central differences of the gradient, and the priors' precisions. */
function addCompleteInformation(likelihood: MarginalLikelihood, x: Float64Array, lower: Float64Array): void {
  const { model, nodes, counts } = likelihood;
  const near = x.slice();
  for (const [f, factor] of model.factors.entries()) {
    const table = tableFor(factor, nodes.length);
    for (const i of factor.free) {
      const [above, below] = [NUDGE, -NUDGE].map((nudge) => {
        near[i] = x[i] + nudge;
        factor.evaluate(near, nodes, table);
        return factorGradient(factor, table, counts[f]);
      });
      near[i] = x[i];
      for (const [place, j] of factor.free.entries())
        if (j <= i) lower[rowStart(i) + j] += (below[place] - above[place]) / (2 * NUDGE);
    }
  }
  for (const [i, { prior }] of model.parameters.entries())
    if (prior) lower[rowStart(i) + i] += prior.sd ** -2;
}

/** Subtracts from a matrix the covariance of each person's complete-data score over their posterior. */
class MissingInformation {
  /** Each weight times the posterior's orthonormal polynomials, at `DEGREE`·q + degree − 1. */
  private readonly basis: Float64Array;
  private readonly polynomials: [Float64Array, Float64Array];
  /** The coefficients of the person in hand, by parameter, and the parameters that they touch. */
  private readonly sums: Float64Array;
  private readonly isTouched: Uint8Array;
  private touched = 0;
  /** A batch of people's entries. Each has a parameter, coefficients, its person's first entry, and the parameter's entry before. */
  private readonly parameters: Int32Array;
  private readonly coefficients: Float64Array;
  private readonly firsts: Int32Array;
  private readonly earlier: Int32Array;
  private readonly latest: Int32Array;
  private length = 0;

  constructor(
    private readonly nodes: Float64Array,
    private readonly lower: Float64Array,
    private readonly n: number,
  ) {
    this.basis = new Float64Array(DEGREE * nodes.length);
    this.polynomials = [new Float64Array(nodes.length), new Float64Array(nodes.length)];
    this.sums = new Float64Array(DEGREE * n);
    this.isTouched = new Uint8Array(n);
    this.parameters = new Int32Array(BATCH_ENTRIES + n);
    this.firsts = this.parameters.slice();
    this.earlier = this.parameters.slice();
    this.coefficients = new Float64Array(DEGREE * this.parameters.length);
    this.latest = new Int32Array(n).fill(-1);
  }

  /** Stieltjes's three-term recurrence. */
  startPerson({ weights, low, high }: NodePosterior): void {
    const { nodes, basis } = this;
    let [before, now] = this.polynomials;
    before.fill(0, low, high);
    now.fill(1, low, high);
    for (let degree = 0, norm = 0; degree < DEGREE; degree++) {
      let centre = 0;
      for (let q = low; q < high; q++) centre += weights[q] * nodes[q] * now[q] * now[q];
      let squares = 0;
      for (let q = low; q < high; q++) {
        before[q] = (nodes[q] - centre) * now[q] - norm * before[q];
        squares += weights[q] * before[q] * before[q];
      }
      norm = Math.sqrt(squares);
      const scale = norm > 1e-7 ? 1 / norm : 0;
      for (let q = low; q < high; q++) {
        before[q] *= scale;
        basis[DEGREE * q + degree] = weights[q] * before[q];
      }
      [before, now] = [now, before];
    }
  }

  /** Takes in the scores of one row of a factor. */
  addRow(free: readonly number[], scores: Float64Array, row: number, low: number, high: number): void {
    const { basis, sums } = this;
    for (let j = 0; j < free.length; j++) {
      const start = ((row * free.length + j) * this.nodes.length) | 0;
      let s0 = 0;
      let s1 = 0;
      let s2 = 0;
      let s3 = 0;
      for (let q = low; q < high; q++) {
        const score = scores[(start + q) | 0];
        const at = q << 2;
        s0 += score * basis[at];
        s1 += score * basis[at | 1];
        s2 += score * basis[at | 2];
        s3 += score * basis[at | 3];
      }
      const parameter = free[j];
      if (!this.isTouched[parameter]) this.parameters[this.length + this.touched++] = parameter;
      this.isTouched[parameter] = 1;
      sums[DEGREE * parameter] += s0;
      sums[DEGREE * parameter + 1] += s1;
      sums[DEGREE * parameter + 2] += s2;
      sums[DEGREE * parameter + 3] += s3;
    }
  }

  endPerson(): void {
    const { parameters, sums, length: first } = this;
    this.length += this.touched;
    this.touched = 0;
    parameters.subarray(first, this.length).sort();
    for (let entry = first; entry < this.length; entry++) {
      const parameter = parameters[entry];
      for (let degree = 0; degree < DEGREE; degree++) {
        this.coefficients[DEGREE * entry + degree] = sums[DEGREE * parameter + degree];
        sums[DEGREE * parameter + degree] = 0;
      }
      this.isTouched[parameter] = 0;
      this.firsts[entry] = first;
      this.earlier[entry] = this.latest[parameter];
      this.latest[parameter] = entry;
    }
    if (this.length >= BATCH_ENTRIES) this.subtractBatch();
  }

  /** Row by row, not person by person, so that a large matrix is read from memory once for the batch. */
  subtractBatch(): void {
    const { lower, parameters, coefficients, firsts, earlier, latest } = this;
    for (let i = 0; i < this.n; i++) {
      const row = rowStart(i) | 0;
      for (let entry = latest[i]; entry >= 0; entry = earlier[entry]) {
        const c0 = coefficients[entry << 2];
        const c1 = coefficients[(entry << 2) | 1];
        const c2 = coefficients[(entry << 2) | 2];
        const c3 = coefficients[(entry << 2) | 3];
        for (let other = firsts[entry]; other <= entry; other++) {
          const at = other << 2;
          lower[(row + parameters[other]) | 0] -=
            c0 * coefficients[at] +
            c1 * coefficients[at | 1] +
            (c2 * coefficients[at | 2] + c3 * coefficients[at | 3]);
        }
      }
    }
    latest.fill(-1);
    this.length = 0;
  }
}

/**
 * The lower triangle of −∂² ln posterior at the last evaluation: the information if abilities were known, less the
 * variance of the score over each posterior (Louis, 1982). Oakes's (1999) identity gives the same matrix.
 */
export async function observedInformation(
  likelihood: MarginalLikelihood,
  { starts, items, responses, groups }: ResponseMatrix,
  x: Float64Array,
  onShare: (share: number) => void,
): Promise<Float64Array> {
  const { factors, groupCount } = likelihood.model;
  const lower = new Float64Array(rowStart(x.length));
  addCompleteInformation(likelihood, x, lower);
  const posterior = new NodePosterior(likelihood);
  const missing = new MissingInformation(likelihood.nodes, lower, x.length);
  const free = factors.map((factor) => [...factor.free]);
  const scores = likelihood.tables.map((table) => table.scores);
  for (const chunk of likelihood.chunks) {
    for (let k = 0; k < chunk.starts.length - 1; k++) {
      if (!posterior.find(chunk, k)) continue;
      const { low, high } = posterior;
      const person = chunk.from + k;
      const group = factors.length - groupCount + groups[person];
      missing.startPerson(posterior);
      for (let at = starts[person]; at < starts[person + 1]; at++)
        missing.addRow(free[items[at]], scores[items[at]], responses[at], low, high);
      missing.addRow(free[group], scores[group], 0, low, high);
      missing.endPerson();
      if (k % 256 > 0 || !isPauseDue()) continue;
      onShare(person / groups.length);
      await pause();
    }
  }
  missing.subtractBatch();
  return lower;
}
