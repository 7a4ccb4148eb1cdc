import type { ItemBank } from "@thetakit/irt-core";
import type { NodeWeights } from "../unidimensional/normalised-posterior.js";
import { WeightedColumns } from "../unidimensional/weighted-columns.js";

/** The items that could be given in place of one on a verification test, and that measure the same dimension. */
export function alternativesTo(bank: ItemBank, item: number): number[] {
  const pool = bank.pool("verification");
  const { dimension } = bank.loadings[item][0];
  return (pool.includes(item) ? pool : [...bank.items.keys()]).filter(
    (other) => bank.loadings[other][0].dimension === dimension,
  );
}

/**
 * The probability of every response above 0 to some items, at the nodes of a grid. A node's probabilities lie side
 * by side, so that all the items are forecast in one pass over a posterior.
 */
export class ForecastTable {
  /** By item of the bank: the row of its response 1, or −1, and how many rows it has. */
  readonly firstRows: Int32Array;
  readonly rowCounts: Int32Array;
  readonly height: number;
  readonly means: WeightedColumns = new WeightedColumns(this);
  private readonly columns: (Float64Array | undefined)[];

  constructor(
    bank: ItemBank,
    private readonly items: readonly number[],
    private readonly nodes: Float64Array,
    private readonly probability: (item: number, ability: number, response: number) => number,
    private readonly onStore?: (numbers: number) => void,
  ) {
    this.firstRows = new Int32Array(bank.size).fill(-1);
    this.rowCounts = new Int32Array(bank.size);
    let height = 0;
    for (const item of items) {
      this.firstRows[item] = height;
      this.rowCounts[item] = bank.curves[item].categories - 1;
      height += this.rowCounts[item];
    }
    this.height = height;
    this.columns = new Array(nodes.length).fill(undefined);
  }

  has(item: number): boolean {
    return this.firstRows[item] >= 0;
  }

  column(node: number): Float64Array {
    return this.columns[node] ?? this.tabulate(node);
  }

  private tabulate(node: number): Float64Array {
    this.onStore?.(this.height);
    const column = new Float64Array(this.height);
    for (const item of this.items) {
      for (let k = 0; k < this.rowCounts[item]; k++)
        column[this.firstRows[item] + k] = this.probability(item, this.nodes[node], k + 1);
    }
    this.columns[node] = column;
    return column;
  }
}

/** What one posterior expects of the items of a table. */
export class Forecasts {
  private table: ForecastTable | undefined;
  private means: Float64Array = new Float64Array(0);

  /** For when the posterior has moved. */
  clear(): void {
    this.table = undefined;
  }

  /** Weight i is that of node i·`stride`. */
  take(table: ForecastTable, posterior: NodeWeights, stride = 1): void {
    if (this.means.length !== table.height) this.means = new Float64Array(table.height);
    table.means.use(posterior, 0, stride);
    table.means.all(this.means);
    this.table = table;
  }

  /** Writes the probability of each response. False if the item is not in the table last taken. */
  read(item: number, probabilities: Float64Array): boolean {
    const { table, means } = this;
    if (table === undefined) return false;
    const first = table.firstRows[item];
    if (first < 0) return false;
    let rest = 1;
    for (let response = table.rowCounts[item]; response > 0; response--) {
      const probability = means[first + response - 1];
      probabilities[response] = probability;
      rest -= probability;
    }
    probabilities[0] = Math.max(rest, 0);
    return true;
  }
}
