import type { PackedPosterior } from "./e-step.js";
import { rowStart } from "./large-cholesky.js";

/** A score's variation over a posterior is expanded in polynomials of θ, this many at a time. The loops are written for 4. */
const TERMS = 4;
const HIGHEST_DEGREE = 24;
/** The expansion ends when its last term has less than this share of the variance found. */
const LAST_SHARE = 1e-3;
/** Of all the people in a batch together. */
const BATCH_ENTRIES = 200_000;

/** Subtracts from a matrix the covariance of each person's complete-data score over their posterior. */
export class MissingInformation {
  /** Each weight times the posterior's orthonormal polynomials in hand, node by node. */
  private readonly basis: Float64Array;
  private readonly polynomials: [Float64Array, Float64Array];
  private degree = 0;
  private norm = 0;
  private rootWeight = 1;
  private variance = 0;
  /** The coefficients of the person in hand, by parameter, and the parameters that they touch. */
  private readonly sums: Float64Array;
  private readonly isTouched: Uint8Array;
  private touched = 0;
  /** A batch of people's entries. Each has a parameter, coefficients, its person's first entry, and the parameter's entry before. */
  private readonly parameters: Int32Array;
  private readonly coefficients: Float32Array;
  private readonly firsts: Int32Array;
  private readonly earlier: Int32Array;
  private readonly latest: Int32Array;
  private length = 0;

  constructor(
    private readonly nodes: Float64Array,
    private readonly lower: Float64Array,
    private readonly n: number,
  ) {
    this.basis = new Float64Array(TERMS * nodes.length);
    this.polynomials = [new Float64Array(nodes.length), new Float64Array(nodes.length)];
    this.sums = new Float64Array(TERMS * n);
    this.isTouched = new Uint8Array(n);
    this.parameters = new Int32Array(BATCH_ENTRIES + n);
    this.firsts = this.parameters.slice();
    this.earlier = this.parameters.slice();
    this.coefficients = new Float32Array(TERMS * this.parameters.length);
    this.latest = new Int32Array(n).fill(-1);
  }

  /** The person counts `weight` times. */
  startPerson({ from, to }: PackedPosterior, weight: number): void {
    this.rootWeight = Math.sqrt(weight);
    this.polynomials[0].fill(0, from, to);
    this.polynomials[1].fill(1, from, to);
    this.degree = 0;
    this.norm = 0;
    this.variance = 0;
  }

  /** Goes on to the next degrees, by Stieltjes's three-term recurrence. */
  startTerms({ weights, from, to }: PackedPosterior): void {
    const { nodes, basis } = this;
    let [before, now] = this.polynomials;
    let { norm } = this;
    for (let degree = 0; degree < TERMS; degree++) {
      let centre = 0;
      for (let q = from; q < to; q++) centre += weights[q] * nodes[q] * now[q] * now[q];
      let squares = 0;
      for (let q = from; q < to; q++) {
        before[q] = (nodes[q] - centre) * now[q] - norm * before[q];
        squares += weights[q] * before[q] * before[q];
      }
      norm = Math.sqrt(squares);
      const scale = norm > 1e-7 ? 1 / norm : 0;
      for (let q = from; q < to; q++) {
        before[q] *= scale;
        basis[TERMS * q + degree] = this.rootWeight * weights[q] * before[q];
      }
      [before, now] = [now, before];
    }
    this.norm = norm;
  }

  /** Takes in the scores of one row of a factor. */
  addRow(free: readonly number[], scores: Float64Array, row: number, from: number, to: number): void {
    const { basis, sums } = this;
    for (let j = 0; j < free.length; j++) {
      const start = ((row * free.length + j) * this.nodes.length) | 0;
      let s0 = 0;
      let s1 = 0;
      let s2 = 0;
      let s3 = 0;
      for (let q = from; q < to; q++) {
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
      sums[TERMS * parameter] += s0;
      sums[TERMS * parameter + 1] += s1;
      sums[TERMS * parameter + 2] += s2;
      sums[TERMS * parameter + 3] += s3;
    }
  }

  /** Returns whether the expansion has gone far enough. */
  endTerms(): boolean {
    const { parameters, sums, length: first } = this;
    this.length += this.touched;
    this.touched = 0;
    parameters.subarray(first, this.length).sort();
    let last = 0;
    for (let entry = first; entry < this.length; entry++) {
      const parameter = parameters[entry];
      last += sums[TERMS * parameter + TERMS - 1] ** 2;
      for (let degree = 0; degree < TERMS; degree++) {
        this.coefficients[TERMS * entry + degree] = sums[TERMS * parameter + degree];
        this.variance += sums[TERMS * parameter + degree] ** 2;
        sums[TERMS * parameter + degree] = 0;
      }
      this.isTouched[parameter] = 0;
      this.firsts[entry] = first;
      this.earlier[entry] = this.latest[parameter];
      this.latest[parameter] = entry;
    }
    if (this.length >= BATCH_ENTRIES) this.subtractBatch();
    this.degree += TERMS;
    return last <= LAST_SHARE * this.variance || this.degree >= HIGHEST_DEGREE;
  }

  /** Row by row, not person by person, so that a large matrix is read from memory once for the batch. */
  subtractBatch(): void {
    const { latest, earlier } = this;
    this.length = 0;
    for (let i = 0; i < this.n; i++) {
      for (let entry = latest[i]; entry >= 0; entry = earlier[entry])
        this.subtractFromRow(rowStart(i), entry);
      latest[i] = -1;
    }
  }

  private subtractFromRow(row: number, entry: number): void {
    const { lower, parameters, coefficients } = this;
    const c0 = coefficients[entry << 2];
    const c1 = coefficients[(entry << 2) | 1];
    const c2 = coefficients[(entry << 2) | 2];
    const c3 = coefficients[(entry << 2) | 3];
    for (let other = this.firsts[entry]; other <= entry; other++) {
      const at = other << 2;
      lower[(row + parameters[other]) | 0] -=
        c0 * coefficients[at] +
        c1 * coefficients[at | 1] +
        (c2 * coefficients[at | 2] + c3 * coefficients[at | 3]);
    }
  }
}
