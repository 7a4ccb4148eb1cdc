// Symmetric n × n matrices, row by row in a flat array. Nothing here allocates.

/**
 * Overwrites the lower triangle of A, the only part read, with L such that A = L·L′.
 * Returns false, and leaves the matrix spoilt, if A is not positive definite.
 */
export function choleskyInPlace(matrix: Float64Array, n: number): boolean {
  for (let i = 0; i < n; i++) {
    for (let j = 0; j <= i; j++) {
      let rest = matrix[i * n + j];
      for (let k = 0; k < j; k++) rest -= matrix[i * n + k] * matrix[j * n + k];
      if (j < i) matrix[i * n + j] = rest / matrix[j * n + j];
      else if (rest > 0) matrix[i * n + i] = Math.sqrt(rest);
      else return false;
    }
  }
  return true;
}

/** Overwrites b with L⁻¹·b. */
export function forwardSolve(factor: Float64Array, n: number, vector: Float64Array): void {
  for (let i = 0; i < n; i++) {
    let rest = vector[i];
    for (let k = 0; k < i; k++) rest -= factor[i * n + k] * vector[k];
    vector[i] = rest / factor[i * n + i];
  }
}

/** Overwrites b with A⁻¹·b, given A's factor. */
export function choleskySolve(factor: Float64Array, n: number, vector: Float64Array): void {
  forwardSolve(factor, n, vector);
  for (let i = n - 1; i >= 0; i--) {
    let rest = vector[i];
    for (let k = i + 1; k < n; k++) rest -= factor[k * n + i] * vector[k];
    vector[i] = rest / factor[i * n + i];
  }
}

/** Writes the whole of A⁻¹, given A's factor, from L′·A⁻¹ = L⁻¹, last row first. */
export function choleskyInverse(factor: Float64Array, n: number, inverse: Float64Array): void {
  for (let i = n - 1; i >= 0; i--) {
    const reciprocal = 1 / factor[i * n + i];
    for (let j = n - 1; j >= i; j--) {
      let rest = i === j ? reciprocal : 0;
      for (let k = i + 1; k < n; k++) rest -= factor[k * n + i] * inverse[j * n + k];
      inverse[i * n + j] = rest * reciprocal;
      inverse[j * n + i] = rest * reciprocal;
    }
  }
}

/** ln |A|, given A's factor. */
export function choleskyLogDeterminant(factor: Float64Array, n: number): number {
  let sum = 0;
  for (let i = 0; i < n; i++) sum += Math.log(factor[i * n + i]);
  return 2 * sum;
}
