import type { ItemBank, ItemCurve } from "@thetakit/irt-core";

/** Numbers the possible answers to some items: response u to `items[k]` is outcome `starts[k] + u`. */
export class Outcomes {
  readonly curves: readonly ItemCurve[];
  /** One longer than `items`. */
  readonly starts: Int32Array;
  readonly count: number;

  constructor(bank: ItemBank, items: Int32Array) {
    this.curves = Array.from(items, (item) => bank.curves[item]);
    this.starts = new Int32Array(items.length + 1);
    for (const [k, { categories }] of this.curves.entries()) this.starts[k + 1] = this.starts[k] + categories;
    this.count = this.starts[items.length];
  }

  /** Writes a number for each outcome to `column`. */
  fill(column: Float64Array, valueFor: (curve: ItemCurve, response: number) => number): void {
    const { curves, starts } = this;
    for (let k = 0; k < curves.length; k++) {
      for (let at = starts[k]; at < starts[k + 1]; at++) column[at] = valueFor(curves[k], at - starts[k]);
    }
  }
}
