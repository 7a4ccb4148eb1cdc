import { choleskyInPlace } from "@thetakit/estimation/internal";
import { dot } from "@thetakit/irt-core/internal";
import type { NodeTable, Posterior } from "./posterior.js";

/** Added to a diagonal, in proportion, so that directions that coincide do no harm. */
const RIDGE = 1e-9;

/** The Cholesky factor of a matrix of sums of products, in the lower triangle of a copy. */
export function factorOf(matrix: Float64Array, size: number): Float64Array {
  const factor = matrix.slice();
  for (let k = 0; k < size; k++) factor[k * size + k] = (1 + RIDGE) * factor[k * size + k] + RIDGE ** 2;
  return choleskyInPlace(factor, size) ? factor : factor.fill(Number.NaN);
}

/** L⁻¹·v, for a lower triangle L. */
export function whitened(factor: Float64Array, vector: ArrayLike<number>): number[] {
  const size = vector.length;
  const solved: number[] = [];
  for (let row = 0; row < size; row++) {
    const known = solved.reduce((total, value, k) => total + factor[row * size + k] * value, 0);
    solved.push((vector[row] - known) / factor[row * size + row]);
  }
  return solved;
}

/**
 * The score and information of the marginal likelihood, for some changes to one item's curve (Glas, 1999). A
 * direction is ∂ ln P(response | θ)/∂ one change, and a person's score is its posterior expectation (Louis, 1982).
 */
export class ScoreSums {
  /** Expected numbers of people. */
  readonly counts: NodeTable;
  people = 0;
  private readonly products: Float64Array;
  private readonly scores: Float64Array;

  constructor(
    private readonly chances: NodeTable,
    private readonly directions: readonly NodeTable[],
    private readonly nodeCount: number,
  ) {
    this.counts = new Float64Array(chances.length);
    this.products = new Float64Array(directions.length ** 2);
    this.scores = new Float64Array(directions.length);
  }

  add(posterior: Posterior, response: number): void {
    const { directions, products, scores } = this;
    const size = directions.length;
    posterior.addTo(this.counts, response);
    this.people++;
    for (let row = 0; row < size; row++) {
      scores[row] = posterior.expect(directions[row], response);
      for (let k = 0; k <= row; k++) products[row * size + k] += scores[row] * scores[k];
    }
  }

  score(): number[] {
    return this.directions.map((direction) => dot(direction, this.counts));
  }

  /**
   * The people's products of scores estimate it on any design, but erratically if a response is rare. So they are
   * rescaled by the information that known abilities would give, as expected over as observed.
   */
  information(): Float64Array {
    const { counts, chances, nodeCount } = this;
    const size = this.directions.length;
    const byNode = new Float64Array(nodeCount);
    for (let at = 0; at < counts.length; at++) byNode[at % nodeCount] += counts[at];
    const expected = this.completeFactor(chances.map((chance, at) => chance * byNode[at % nodeCount]));
    const [observed, marginal] = [this.completeFactor(counts), factorOf(this.products, size)];
    const information = new Float64Array(size * size);
    for (let column = 0; column < size; column++) {
      const share = whitened(
        observed,
        this.directions.map((_, row) => (row < column ? 0 : marginal[row * size + column])),
      );
      const root = share.map((_, row) => dot(share.slice(0, row + 1), expected.subarray(row * size)));
      for (let at = 0; at < information.length; at++)
        information[at] += root[Math.floor(at / size)] * root[at % size];
    }
    return information;
  }

  private completeFactor(counts: NodeTable): Float64Array {
    const { directions } = this;
    const size = directions.length;
    const products = new Float64Array(size * size);
    for (const [row, one] of directions.entries())
      for (const [k, other] of directions.slice(0, row + 1).entries())
        for (let at = 0; at < counts.length; at++)
          products[row * size + k] += counts[at] * one[at] * other[at];
    return factorOf(products, size);
  }
}
