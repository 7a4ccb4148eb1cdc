/** Where row i of a lower triangle starts, when the rows are stored one after another. */
export function rowStart(i: number): number {
  return (i * (i + 1)) >> 1;
}

/** Vectors are solved for four at a time, with their entries interleaved, so that the factor is read a quarter as often. */
const WIDTH = 4;

/** The factor L of a symmetric matrix A = L·L′ with thousands of rows, in place of its lower triangle. */
export class LargeCholesky {
  private readonly vectors: Float64Array;

  constructor(
    private readonly lower: Float64Array,
    private readonly n: number,
  ) {
    this.vectors = new Float64Array(WIDTH * n);
  }

  /** Factors the next rows, once those before are done. Returns the first whose pivot is not positive, or −1. */
  factorRows(from: number, to: number): number {
    const { lower, vectors } = this;
    for (let first = from; first < to; first += WIDTH) {
      const count = Math.min(WIDTH, to - first);
      for (let r = 0; r < count; r++)
        for (let k = 0, row = rowStart(first + r); k < first; k++) vectors[WIDTH * k + r] = lower[row + k];
      this.solve(0, first);
      for (let i = first; i < first + count; i++) {
        const row = rowStart(i);
        for (let k = 0; k < first; k++) lower[row + k] = vectors[WIDTH * k + i - first];
        for (let j = first; j <= i; j++) {
          const other = rowStart(j);
          let rest = lower[row + j];
          for (let k = 0; k < j; k++) rest -= lower[row + k] * lower[other + k];
          if (j === i && !(rest > 0)) return i;
          lower[row + j] = j < i ? rest / lower[other + j] : Math.sqrt(rest);
        }
      }
    }
    return -1;
  }

  /** g′·A⁻¹·g for each sparse vector g. It is quickest if neighbours start at nearly the same place. */
  inverseForms(sparse: readonly ReadonlyMap<number, number>[]): number[] {
    const { vectors, n } = this;
    const forms: number[] = [];
    for (let first = 0; first < sparse.length; first += WIDTH) {
      const some = sparse.slice(first, first + WIDTH);
      const from = Math.min(n, ...some.flatMap((vector) => [...vector.keys()]));
      vectors.fill(0);
      for (const [r, vector] of some.entries())
        for (const [k, value] of vector) vectors[WIDTH * k + r] = value;
      this.solve(from, n);
      for (const r of some.keys()) {
        let sum = 0;
        for (let k = from; k < n; k++) sum += vectors[WIDTH * k + r] ** 2;
        forms.push(sum);
      }
    }
    return forms;
  }

  /** A⁻¹·b */
  solved(b: Float64Array): Float64Array {
    const { lower, vectors, n } = this;
    vectors.fill(0);
    for (let k = 0; k < n; k++) vectors[WIDTH * k] = b[k];
    this.solve(0, n);
    const x = b.map((_, k) => vectors[WIDTH * k]);
    for (let i = n - 1; i >= 0; i--) {
      const row = rowStart(i);
      x[i] /= lower[row + i];
      for (let k = 0; k < i; k++) x[k] -= lower[row + k] * x[i];
    }
    return x;
  }

  /** Forward substitution, two rows at a time, for vectors that are 0 before `from`. */
  private solve(from: number, to: number): void {
    const { lower, vectors } = this;
    for (let i = from; i < to; i += 2) {
      const isPair = i + 1 < to;
      const upper = rowStart(i) | 0;
      const under = isPair ? (upper + i + 1) | 0 : upper;
      let a0 = 0;
      let a1 = 0;
      let a2 = 0;
      let a3 = 0;
      let b0 = 0;
      let b1 = 0;
      let b2 = 0;
      let b3 = 0;
      for (let k = from; k < i; k++) {
        const a = lower[(upper + k) | 0];
        const b = lower[(under + k) | 0];
        const at = k << 2;
        const v0 = vectors[at];
        const v1 = vectors[at | 1];
        const v2 = vectors[at | 2];
        const v3 = vectors[at | 3];
        a0 += a * v0;
        a1 += a * v1;
        a2 += a * v2;
        a3 += a * v3;
        b0 += b * v0;
        b1 += b * v1;
        b2 += b * v2;
        b3 += b * v3;
      }
      const sums = [a0, a1, a2, a3, b0, b1, b2, b3];
      for (let r = 0, at = WIDTH * i; r < WIDTH; r++, at++) {
        vectors[at] = (vectors[at] - sums[r]) / lower[upper + i];
        if (!isPair) continue;
        const rest = vectors[at + WIDTH] - sums[WIDTH + r] - lower[under + i] * vectors[at];
        vectors[at + WIDTH] = rest / lower[under + i + 1];
      }
    }
  }
}
