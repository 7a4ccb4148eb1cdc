import { choleskyInPlace, forwardSolve } from "@thetakit/estimation/internal";
import { dot } from "@thetakit/irt-core/internal";
import type { NodeTable, Posterior } from "./posterior.js";

/** Added to a diagonal, in proportion, so that directions that coincide do no harm. */
const RIDGE = 1e-9;
/** Information is a smooth mean, so past this many answers it is taken from every second one, then every third, and so on. */
const PEOPLE_FOR_EACH_STRIDE = 1000;

/** The Cholesky factor of a matrix of sums of products, in the lower triangle of a copy. */
export function factorOf(matrix: Float64Array, size: number): Float64Array {
  const factor = matrix.slice();
  for (let k = 0; k < size; k++) factor[k * size + k] = (1 + RIDGE) * factor[k * size + k] + RIDGE ** 2;
  return choleskyInPlace(factor, size) ? factor : factor.fill(Number.NaN);
}

/** L⁻¹·v, for a lower triangle L. */
export function whitened(factor: Float64Array, vector: ArrayLike<number>): number[] {
  const solved = Float64Array.from(vector);
  forwardSolve(factor, solved.length, solved);
  return [...solved];
}

/** Adds scale·v·v′ to a lower triangle. */
export function addProducts(matrix: Float64Array, vector: Float64Array, scale = 1): void {
  const size = vector.length;
  for (let row = 0; row < size; row++)
    for (let k = 0; k <= row; k++) matrix[row * size + k] += scale * vector[row] * vector[k];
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
  private weight = 0;
  private readonly scores: Float64Array;

  constructor(
    private readonly chances: NodeTable,
    readonly directions: readonly NodeTable[],
  ) {
    this.counts = new Float64Array(chances.length);
    this.products = new Float64Array(directions.length ** 2);
    this.scores = new Float64Array(directions.length);
  }

  add(posterior: Posterior, response: number): void {
    posterior.addTo(this.counts, response);
    const stride = 1 + Math.floor(this.people / PEOPLE_FOR_EACH_STRIDE);
    if (this.people++ % stride === 0) this.addInformation(posterior, response, stride);
  }

  score(): number[] {
    return this.directions.map((direction) => dot(direction, this.counts));
  }

  information(): Float64Array {
    const size = this.directions.length;
    return this.products.map((_, at) => {
      const [row, column] = [Math.floor(at / size), at % size];
      return (
        (this.products[Math.max(row, column) * size + Math.min(row, column)] * this.people) / this.weight
      );
    });
  }

  /** The products of scores that the person's other answers lead one to expect, which vary far less than those seen. */
  private addInformation({ weights, from, to }: Posterior, response: number, weight: number): void {
    const { chances, directions, products, scores } = this;
    const size = directions.length;
    const given = response * weights.length;
    let total = 0;
    for (let node = from; node < to; node++) total += weights[node] / chances[given + node];
    for (let start = 0; start < chances.length; start += weights.length) {
      let mass = 0;
      scores.fill(0);
      for (let node = from; node < to; node++) {
        const joint = (weights[node] * chances[start + node]) / chances[given + node];
        mass += joint;
        for (let k = 0; k < size; k++) scores[k] += joint * directions[k][start + node];
      }
      addProducts(products, scores, weight / (mass * total));
    }
    this.weight += weight;
  }
}
