import { NO_PASSAGE } from "./passages.js";
import type { Problem } from "./problem.js";
import { LENGTH_ROW, type Limits, type Program, TOLERANCE } from "./program.js";
import type { Progress } from "./progress.js";
import type { Solver } from "./solver.js";

const UNUSED = -1;

/** Completes a test: of the open items, those that meet the program with the greatest total merit. */
export class Assembler {
  /** The columns of the current problem: items, then passages and sets. */
  private readonly kept: Int32Array;
  private keptItems = 0;
  private keptCount = 0;
  private readonly placeOfRow: Int32Array;
  private readonly linksOf: number[][];
  /** Room for the matrix of any problem. HiGHS checks and copies typed arrays far sooner than lists. */
  private readonly indices: Int32Array;
  private readonly values: Float64Array;

  constructor(
    private readonly program: Program,
    private readonly passageOf: Int32Array,
    private readonly progress: Progress,
    private readonly solver: Solver,
  ) {
    this.kept = new Int32Array(program.columnCount);
    this.placeOfRow = new Int32Array(program.lower.length);
    this.linksOf = Array.from({ length: program.columnCount - program.itemCount }, () => []);
    const entries = program.rows.length + 2 * program.itemCount + program.lower.length;
    this.indices = new Int32Array(entries);
    this.values = new Float64Array(entries);
  }

  /** The items still to give, or undefined if no choice meets the limits. */
  complete(isOpen: Uint8Array, merits: Float64Array, limits: Limits = this.program): number[] | undefined {
    this.keepUndominated(isOpen, merits, limits);
    return this.solve(merits, limits, false);
  }

  /** As `complete`, but falls short of lower bounds, by as little as it can. Upper bounds still hold. */
  nearest(isOpen: Uint8Array, merits: Float64Array): number[] {
    this.keepUndominated(isOpen, merits, this.program);
    return this.solve(merits, this.program, true) ?? [];
  }

  /** How many more items like this one the upper bounds allow. */
  room(item: number, { upper }: Limits = this.program): number {
    const { starts, rows, weights } = this.program;
    const { least } = this.progress;
    let room = Infinity;
    for (let k = starts[item]; k < starts[item + 1]; k++) {
      if (weights[k] > 0) room = Math.min(room, (upper[rows[k]] - least[rows[k]] + TOLERANCE) / weights[k]);
    }
    return Math.floor(room);
  }

  /** Items of one class can stand in for each other, so only the best, as many as there is room for, can be needed. */
  private keepUndominated(isOpen: Uint8Array, merits: Float64Array, limits: Limits): void {
    const { kept } = this;
    const { classes, itemCount, columnCount } = this.program;
    let end = 0;
    for (const members of classes) {
      const start = end;
      const full = start + this.room(members[0], limits);
      for (let k = 0; k < members.length && full > start; k++) {
        const item = members[k];
        if (!isOpen[item] || (end === full && merits[item] <= merits[kept[end - 1]])) continue;
        let at = end < full ? end++ : end - 1;
        for (; at > start && merits[kept[at - 1]] < merits[item]; at--) kept[at] = kept[at - 1];
        kept[at] = item;
      }
    }
    this.keptItems = end;
    for (let group = itemCount; group < columnCount; group++)
      if (!this.progress.isTaken[group]) kept[end++] = group;
    this.keptCount = end;
  }

  private solve(merits: Float64Array, limits: Limits, isElastic: boolean): number[] | undefined {
    const problem = this.problem(merits, limits, isElastic);
    if (!problem) return undefined;
    if (problem.numCols === 0) return [];
    const values = this.solver.solve(problem);
    if (!values) return undefined;
    const items: number[] = [];
    for (let k = 0; k < this.keptItems; k++) if (values[k] > 0.5) items.push(this.kept[k]);
    return items;
  }

  /** The program over the kept columns and the rows that they touch; undefined if another row is broken. */
  private problem(merits: Float64Array, limits: Limits, isElastic: boolean): Problem | undefined {
    const { program, kept, keptItems, keptCount, placeOfRow, linksOf, indices, values } = this;
    const { sums, isTaken } = this.progress;
    const rowLower: number[] = [];
    const rowUpper: number[] = [];
    const starts = [0];
    let entries = 0;
    const enter = (row: number, value: number): void => {
      indices[entries] = row;
      values[entries++] = value;
    };
    placeOfRow.fill(UNUSED);
    for (const links of linksOf) links.length = 0;
    for (let place = 0; place < keptCount; place++) {
      const column = kept[place];
      for (let k = program.starts[column]; k < program.starts[column + 1]; k++) {
        const row = program.rows[k];
        if (placeOfRow[row] === UNUSED) {
          const room = limits.upper[row] - sums[row];
          placeOfRow[row] = rowLower.push(limits.lower[row] - sums[row]) - 1;
          rowUpper.push(isElastic ? Math.max(room, 0) : room);
        }
        enter(placeOfRow[row], program.weights[k]);
      }
      // An item needs its passage: x − z ≤ 0. One row for each item keeps the relaxation tight.
      const passage = place < keptItems ? this.passageOf[column] : NO_PASSAGE;
      if (passage !== NO_PASSAGE && !isTaken[program.itemCount + passage]) {
        linksOf[passage].push(rowLower.length);
        enter(rowLower.push(-Infinity) - 1, 1);
        rowUpper.push(0);
      }
      if (place >= keptItems) for (const link of linksOf[column - program.itemCount]) enter(link, -1);
      starts.push(entries);
    }
    const isBroken = (place: number, row: number): boolean =>
      place === UNUSED &&
      (sums[row] < limits.lower[row] - TOLERANCE || sums[row] > limits.upper[row] + TOLERANCE);
    if (!isElastic && placeOfRow.some(isBroken)) return undefined;
    // Each lower bound that is still owed gets a column that makes up its shortfall.
    for (let row = 0; isElastic && row < rowLower.length; row++) {
      if (rowLower[row] <= 0) continue;
      enter(row, 1);
      starts.push(entries);
    }
    const [numCols, numRows] = [starts.length - 1, rowLower.length];
    return {
      numCols,
      numRows,
      items: keptItems,
      binaries: keptCount,
      colCost: this.costs(merits, numCols),
      colLower: new Float64Array(numCols),
      colUpper: new Float64Array(numCols).fill(1).fill(Infinity, keptCount),
      rowLower: new Float64Array(rowLower),
      rowUpper: new Float64Array(rowUpper),
      matrix: {
        format: "csc",
        numRows,
        numCols,
        starts: new Int32Array(starts),
        indices: indices.subarray(0, entries),
        values: values.subarray(0, entries),
      },
    };
  }

  private costs(merits: Float64Array, columns: number): Float64Array {
    const { kept, keptItems } = this;
    const costs = new Float64Array(columns);
    for (let k = 0; k < keptItems; k++) costs[k] = merits[kept[k]];
    const sorted = costs.slice(0, keptItems).sort();
    const left = Math.min(this.program.upper[LENGTH_ROW] - this.progress.sums[LENGTH_ROW], keptItems);
    // The number of items is fixed, so a shift changes no choice. This one starts the simplex at the best `left`.
    const shift = sorted[keptItems - Math.max(left, 1)];
    for (let k = 0; k < keptItems; k++) costs[k] -= shift;
    // A shortfall of one item outweighs any gain in merit.
    return costs.fill(-(left + 1) * (1 + (sorted[keptItems - 1] - sorted[0] || 0)), this.keptCount);
  }
}
