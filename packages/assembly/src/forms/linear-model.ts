import type { Solver } from "../solver.js";

export type Term = readonly [column: number, weight: number];

/** A mixed 0–1 program that minimises its costs, written a column and a row at a time. 0–1 columns come first. */
export class LinearModel {
  private binaries = 0;
  private readonly costs: number[] = [];
  private readonly columnUpper: number[] = [];
  private readonly rowLower: number[] = [];
  private readonly rowUpper: number[] = [];
  private readonly starts = [0];
  private readonly indices: number[] = [];
  private readonly values: number[] = [];
  private isContradictory = false;

  binary(): number {
    if (this.binaries++ !== this.costs.length) throw new Error("0–1 columns must come first");
    return this.continuous(0, 1);
  }

  /** A column from 0 to `upper`. */
  continuous(cost: number, upper = Infinity): number {
    this.columnUpper.push(upper);
    return this.costs.push(cost) - 1;
  }

  row(terms: readonly Term[], lower: number, upper: number): void {
    if (terms.length === 0) {
      this.isContradictory ||= lower > 0 || upper < 0;
      return;
    }
    for (const [column, weight] of terms) {
      this.indices.push(column);
      this.values.push(weight);
    }
    this.starts.push(this.indices.length);
    this.rowLower.push(lower);
    this.rowUpper.push(upper);
  }

  /** Holds the terms within a share of `aim`, which the column `miss` measures. */
  approach(terms: readonly Term[], aim: number, miss: number): void {
    this.row([...terms, [miss, aim]], aim, Infinity);
    this.row([...terms, [miss, -aim]], -Infinity, aim);
  }

  /** The columns' values, or undefined if the rows cannot be met. */
  solve(solver: Solver, isRough = false): Float64Array | undefined {
    if (this.isContradictory) return undefined;
    const { binaries, starts, indices, values, rowLower, rowUpper } = this;
    const [numCols, numRows] = [this.costs.length, rowLower.length];
    return solver.solve(
      {
        numCols,
        numRows,
        items: binaries,
        binaries,
        colCost: this.costs.map((cost) => -cost),
        colLower: new Float64Array(numCols),
        colUpper: this.columnUpper,
        rowLower,
        rowUpper,
        matrix: { format: "csr", numRows, numCols, starts, indices, values },
      },
      isRough,
    );
  }
}

export function totalOf(terms: readonly Term[], values: Float64Array): number {
  return terms.reduce((sum, [column, weight]) => sum + weight * values[column], 0);
}
