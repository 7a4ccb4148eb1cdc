import { LENGTH_ROW, type Program, TOLERANCE } from "./program.js";

/** The items that a person has had, in order. */
export interface Given {
  readonly length: number;
  readonly items: ArrayLike<number>;
}

/** How far the items given go towards each row of a program. */
export class Progress {
  /** By row: its sum so far. */
  readonly sums: Float64Array;
  /** By row: the least that its sum can still come to. */
  readonly least: Float64Array;
  /** By column: whether it is already 1. */
  readonly isTaken: Uint8Array;
  private readonly leastAtStart: Float64Array;

  constructor(private readonly program: Program) {
    this.sums = new Float64Array(program.lower.length);
    this.least = this.sums.slice();
    this.leastAtStart = this.sums.slice();
    this.isTaken = new Uint8Array(program.columnCount);
    for (const [k, weight] of program.weights.entries())
      this.leastAtStart[program.rows[k]] += Math.min(weight, 0);
  }

  moveTo({ length, items }: Given): void {
    this.sums.fill(0);
    this.least.set(this.leastAtStart);
    this.isTaken.fill(0);
    for (let k = 0; k < length; k++) {
      this.take(items[k]);
      for (const group of this.program.groupsOf[items[k]]) if (!this.isTaken[group]) this.take(group);
    }
  }

  /** Whether the items given meet every row but the test's length. */
  get isMet(): boolean {
    const { lower, upper } = this.program;
    return this.sums.every(
      (sum, row) => row === LENGTH_ROW || (sum >= lower[row] - TOLERANCE && sum <= upper[row] + TOLERANCE),
    );
  }

  /** Whether the item, or its passage, would help a row that is not yet met. */
  isOwed(item: number): boolean {
    return (
      this.helps(item) ||
      this.program.groupsOf[item].some((group) => !this.isTaken[group] && this.helps(group))
    );
  }

  private helps(column: number): boolean {
    const { starts, rows, weights, lower, upper } = this.program;
    for (let k = starts[column]; k < starts[column + 1]; k++) {
      const row = rows[k];
      const gap = weights[k] > 0 ? lower[row] - this.sums[row] : this.sums[row] - upper[row];
      if (row !== LENGTH_ROW && gap > TOLERANCE) return true;
    }
    return false;
  }

  private take(column: number): void {
    const { starts, rows, weights } = this.program;
    this.isTaken[column] = 1;
    for (let k = starts[column]; k < starts[column + 1]; k++) {
      this.sums[rows[k]] += weights[k];
      this.least[rows[k]] += Math.max(weights[k], 0);
    }
  }
}
