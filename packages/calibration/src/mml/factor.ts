/** A place to write a factor's values at each of Q nodes. */
export interface FactorTable {
  /** P of row k at node q, at k·Q + q. */
  readonly probabilities: Float64Array;
  /** ∂ ln P/∂ the jth of F free parameters, at (k·F + j)·Q + q. */
  readonly scores: Float64Array;
}

/**
 * One factor of the likelihood of a person's answers and ability together: an item, with a row for each
 * response, or a group's distribution of ability, with one row.
 */
export interface Factor {
  readonly rows: number;
  /** The parameters on which it depends. */
  readonly free: readonly number[];
  evaluate(x: Float64Array, nodes: Float64Array, table: FactorTable): void;
  /**
   * Adds to its own parameters' entries how they change as the scale of ability is moved, θ → θ + ε, and
   * stretched, θ → θ·(1 + ε), inside every item. A group moves against it, so that nothing observable changes.
   */
  followScale?(x: Float64Array, shift: Float64Array, stretch: Float64Array): void;
}

export function tableFor({ rows, free }: Factor, nodes: number): FactorTable {
  return {
    probabilities: new Float64Array(rows * nodes),
    scores: new Float64Array(rows * free.length * nodes),
  };
}

/** The gradient of Σ count·ln P in the factor's parameters. `counts` is laid out as `probabilities` is. */
export function factorGradient(
  { rows, free }: Factor,
  { scores }: FactorTable,
  counts: Float64Array,
): Float64Array {
  const nodes = counts.length / rows;
  const gradient = new Float64Array(free.length);
  for (let k = 0, at = 0; k < rows; k++) {
    for (let j = 0; j < free.length; j++) {
      let sum = 0;
      for (let q = 0; q < nodes; q++) sum += counts[k * nodes + q] * scores[at++];
      gradient[j] += sum;
    }
  }
  return gradient;
}
