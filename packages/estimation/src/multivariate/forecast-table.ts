import type { ItemBank } from "@thetakit/irt-core";

/**
 * The probability of every response above 0 to some items, at the nodes of a grid. A node's probabilities lie side
 * by side, so that all the items are forecast in one pass over a posterior.
 */
export class ForecastTable {
  /** By item of the bank: the column of its response 1, or −1. */
  readonly columns: Int32Array;
  readonly width: number;
  private readonly rows: (Float64Array | undefined)[];

  constructor(
    private readonly bank: ItemBank,
    private readonly items: readonly number[],
    private readonly nodes: Float64Array,
    private readonly onStore: (numbers: number) => void,
  ) {
    this.columns = new Int32Array(bank.size).fill(-1);
    let width = 0;
    for (const item of items) {
      this.columns[item] = width;
      width += bank.curves[item].categories - 1;
    }
    this.width = width;
    this.rows = new Array(nodes.length).fill(undefined);
  }

  /** Writes each column's mean, with weight `weights[i]` at node i·`stride` for i from `first` to `last`. */
  average(weights: Float64Array, first: number, last: number, stride: number, means: Float64Array): void {
    const { width } = this;
    for (let k = 0; k < width; k++) means[k] = 0;
    for (let i = first; i <= last; i++) {
      const row = this.row(i * stride);
      const weight = weights[i];
      for (let k = 0; k < width; k++) means[k] += weight * row[k];
    }
  }

  private row(node: number): Float64Array {
    return this.rows[node] ?? this.tabulate(node);
  }

  private tabulate(node: number): Float64Array {
    this.onStore(this.width);
    const theta = this.nodes[node];
    const row = new Float64Array(this.width);
    for (const item of this.items) {
      const curve = this.bank.curves[item];
      for (let response = 1; response < curve.categories; response++)
        row[this.columns[item] + response - 1] = curve.probability(theta, response);
    }
    this.rows[node] = row;
    return row;
  }
}
