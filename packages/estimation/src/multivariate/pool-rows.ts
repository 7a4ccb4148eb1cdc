import type { ItemBank } from "@thetakit/irt-core";

/** The layout of forecasts: a row for each response to each verification item, with a dimension's items together. */
export class PoolRows {
  /** In the order of their rows. */
  readonly items: readonly number[];
  /** By dimension: its items, and their first row. */
  readonly blocks: readonly { readonly items: readonly number[]; readonly from: number }[];
  /** By item of the bank, the row of its response 0. */
  readonly firstRows: Int32Array;
  readonly height: number;

  constructor(bank: ItemBank) {
    const pool = bank.pool("verification");
    this.firstRows = new Int32Array(bank.size).fill(-1);
    let height = 0;
    this.blocks = bank.dimensions.map((_, dimension) => {
      const from = height;
      const items = pool.filter((item) => bank.loadings[item][0].dimension === dimension);
      for (const item of items) {
        this.firstRows[item] = height;
        height += bank.curves[item].categories;
      }
      return { items, from };
    });
    this.items = this.blocks.flatMap(({ items }) => items);
    this.height = height;
  }
}
