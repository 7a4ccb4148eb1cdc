export function sum(values: ArrayLike<number>): number {
  let total = 0;
  for (let k = 0; k < values.length; k++) total += values[k];
  return total;
}

export function mean(values: ArrayLike<number>): number {
  return sum(values) / values.length;
}

export function median(values: ArrayLike<number>): number {
  const sorted = Float64Array.from(values).sort();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** For each share, the value whose rank is nearest to it. */
export function quantiles(values: ArrayLike<number>, shares: readonly number[]): number[] {
  const sorted = Float64Array.from(values).sort();
  return shares.map((share) => sorted[Math.round(share * (sorted.length - 1))]);
}

/** How often each value occurs, in order of first appearance. */
export function countsOf<Value>(values: Iterable<Value>): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

/** With n as the divisor. */
export function standardDeviation(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
}

/** The standard error of a figure, from its values with each part of the data left out in turn (Tukey, 1958). */
export function jackknifeSe(replicates: readonly number[]): number {
  return Math.sqrt(replicates.length - 1) * standardDeviation(replicates);
}

/** Pearson's. It is NaN if either side does not vary. */
export function correlation(x: readonly number[], y: readonly number[]): number {
  const [xMean, yMean] = [mean(x), mean(y)];
  const covariance = mean(x.map((value, k) => (value - xMean) * (y[k] - yMean)));
  return covariance / (standardDeviation(x) * standardDeviation(y));
}

export function finiteOrNull(value: number): number | null {
  return Number.isFinite(value) ? value : null;
}
