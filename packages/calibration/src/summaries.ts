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

/** With n as the divisor. */
export function standardDeviation(values: readonly number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
}

/** Pearson's. It is NaN if either side does not vary. */
export function correlation(x: readonly number[], y: readonly number[]): number {
  const [xMean, yMean] = [mean(x), mean(y)];
  const covariance = mean(x.map((value, k) => (value - xMean) * (y[k] - yMean)));
  return covariance / (standardDeviation(x) * standardDeviation(y));
}

/** Gathers what Pearson's correlation needs, one pair at a time. */
export class CorrelationSums {
  count = 0;
  private x = 0;
  private y = 0;
  private xx = 0;
  private xy = 0;
  private yy = 0;

  add(x: number, y: number): void {
    this.count++;
    this.x += x;
    this.y += y;
    this.xx += x * x;
    this.xy += x * y;
    this.yy += y * y;
  }

  /** With n as the divisor. */
  varianceOfX(): number {
    return this.xx / this.count - (this.x / this.count) ** 2;
  }

  varianceOfY(): number {
    return this.yy / this.count - (this.y / this.count) ** 2;
  }

  /** Null if either side does not vary. */
  correlation(): number | null {
    const covariance = (this.xy - (this.x * this.y) / this.count) / this.count;
    return finiteOrNull(covariance / Math.sqrt(this.varianceOfX() * this.varianceOfY()));
  }

  /** The correlation with y of belonging to some of the pairs, given their number and their sum of y. */
  pointBiserial(members: number, total: number): number | null {
    const spread = Math.sqrt(members * (this.count - members) * this.varianceOfY());
    return members === this.count ? null : finiteOrNull((total - (members * this.y) / this.count) / spread);
  }
}

export function finiteOrNull(value: number): number | null {
  return Number.isFinite(value) ? value : null;
}
