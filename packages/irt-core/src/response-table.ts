import type { ItemBank } from "./item-bank.js";
import type { ItemCurve } from "./item-curve.js";

/** `count` equally spaced points from `from` to `to`, both included. */
export function evenGrid(from: number, to: number, count: number): Float64Array {
  return new Float64Array(count).map((_, g) => from + ((to - from) * g) / (count - 1));
}

/** A row of numbers for each response to each item, computed when first asked for. */
export class ResponseTable {
  private readonly firstRow: Int32Array;
  private readonly rows: (Float64Array | undefined)[];

  constructor(
    private readonly bank: ItemBank,
    private readonly compute: (curve: ItemCurve, response: number, item: number) => Float64Array,
  ) {
    let count = 0;
    this.firstRow = Int32Array.from(bank.curves, ({ categories }) => {
      count += categories;
      return count - categories;
    });
    this.rows = new Array(count).fill(undefined);
  }

  /** Shared between callers: do not write to it. */
  row(item: number, response: number): Float64Array {
    const index = this.firstRow[item] + response;
    this.rows[index] ??= this.compute(this.bank.curves[item], response, item);
    return this.rows[index];
  }
}
