import type { ColumnTable } from "./column-table.js";
import type { NodeWeights } from "./normalised-posterior.js";

/** A weighted sum of a table's columns, for one row or for all. */
export class WeightedColumns {
  private readonly columns: Float64Array[] = [];
  private weights: Float64Array = new Float64Array(0);
  private first = 0;
  private count = 0;

  constructor(private readonly table: Pick<ColumnTable, "column">) {}

  /** Weight g is for the column at `offset` + g·`stride`. */
  use({ weights, first, last }: NodeWeights, offset = 0, stride = 1): void {
    this.weights = weights;
    this.first = first;
    this.count = last - first + 1;
    for (let g = first; g <= last; g++) this.columns[g - first] = this.table.column(offset + g * stride);
  }

  one(row: number): number {
    const { columns, weights, first, count } = this;
    let sum = 0;
    for (let k = 0; k < count; k++) sum += weights[first + k] * columns[k][row];
    return sum;
  }

  all(sums: Float64Array): void {
    const { columns, weights, first, count } = this;
    sums.fill(0);
    let k = 0;
    // Four columns at a time take a quarter of the stores.
    for (; k + 3 < count; k += 4) {
      const a = columns[k];
      const b = columns[k + 1];
      const c = columns[k + 2];
      const d = columns[k + 3];
      const wa = weights[first + k];
      const wb = weights[first + k + 1];
      const wc = weights[first + k + 2];
      const wd = weights[first + k + 3];
      for (let row = 0; row < sums.length; row++)
        sums[row] += wa * a[row] + wb * b[row] + (wc * c[row] + wd * d[row]);
    }
    for (; k < count; k++) {
      const column = columns[k];
      const weight = weights[first + k];
      for (let row = 0; row < sums.length; row++) sums[row] += weight * column[row];
    }
  }
}
