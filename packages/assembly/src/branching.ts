import type { Highs, Model } from "highs";
import type { Problem } from "./problem.js";

const WHOLE = 1e-6;
/** With each relaxation solved, a branch must promise this much more to be worth trying. */
const GAP_PER_NODE = 1e-4;

/** A branch: its parent's, with one more column fixed. */
interface Branch {
  readonly parent?: Branch;
  readonly column: number;
  readonly side: number;
  /** No solution in it is better. */
  readonly bound: number;
}

const ROOT: Branch = { column: -1, side: 0, bound: Infinity };

/** Branch and bound over the relaxations of the problem that `model` holds: down to a solution, then best bound first. */
export class Branching {
  best: Float64Array | undefined;
  private bestValue = -Infinity;
  private open: Branch[] = [ROOT];
  private current = ROOT;
  private nodes = 0;
  /** The problem's columns that are still in the model. */
  private columns: number[];
  private root: { readonly value: number; readonly reducedCosts: Float64Array } | undefined;
  private isInDoubt = false;

  constructor(
    private readonly model: Model,
    private readonly status: Highs["constants"]["modelStatus"],
    private readonly problem: Problem,
  ) {
    this.columns = [];
    for (let column = 0; column < problem.numCols; column++) this.columns.push(column);
  }

  /** By how much a solution might still beat `best`. 0 once the search is over. */
  get gap(): number {
    if (this.isInDoubt) return Infinity;
    return this.open.reduce((most, { bound }) => Math.max(most, bound - this.bestValue), 0);
  }

  /** Solves up to `count` more relaxations. */
  search(count: number): void {
    let isDiving = true;
    for (let left = count; left > 0 && this.open.length > 0; left--) {
      const { open } = this;
      const at =
        isDiving || !this.best
          ? open.length - 1
          : open.reduce((top, { bound }, k) => (bound > open[top].bound ? k : top), 0);
      isDiving = this.visit(open.splice(at, 1)[0]);
      this.open = open.filter(({ bound }) => this.isPromising(bound));
    }
  }

  /** Starts again without the items whose reduced cost at the root shows that they cannot be in a better solution. */
  narrow(): void {
    const { root, columns } = this;
    if (!root || !this.best) return;
    this.moveTo(ROOT);
    const isHopeless = (at: number): boolean =>
      columns[at] < this.problem.items && !this.isPromising(root.value + Math.min(root.reducedCosts[at], 0));
    const indices = [...columns.keys()].filter(isHopeless);
    if (2 * indices.length < columns.length || indices.length === columns.length) return;
    this.model.deleteCols({ kind: "set", indices });
    this.columns = columns.filter((_, at) => !isHopeless(at));
    this.open = [ROOT];
  }

  private isPromising(bound: number): boolean {
    return bound > this.bestValue + GAP_PER_NODE * this.nodes;
  }

  /** Whether the branch was split. */
  private visit(branch: Branch): boolean {
    const { model, status, columns } = this;
    this.nodes++;
    this.moveTo(branch);
    const { modelStatus } = model.run();
    this.isInDoubt ||= modelStatus !== status.optimal && modelStatus !== status.infeasible;
    if (modelStatus !== status.optimal) return false;
    const bound = model.getObjectiveValue();
    if (!this.isPromising(bound)) return false;
    const { colValue, colDual } = model.getSolution();
    if (branch === ROOT) this.root = { value: bound, reducedCosts: colDual };
    const column = this.columnToFix(colValue);
    if (column >= 0) {
      for (const side of [0, 1]) this.open.push({ parent: branch, column, side, bound });
      return true;
    }
    this.bestValue = bound;
    this.best = new Float64Array(this.problem.numCols);
    for (let at = 0; at < columns.length; at++) this.best[columns[at]] = colValue[at];
    return false;
  }

  private moveTo(branch: Branch): void {
    const { model } = this;
    const kept = branch.parent === this.current ? this.current : ROOT;
    for (let at = this.current; at !== kept; at = at.parent as Branch) model.changeColBounds(at.column, 0, 1);
    for (let at = branch; at !== kept; at = at.parent as Branch)
      model.changeColBounds(at.column, at.side, at.side);
    this.current = branch;
  }

  /** The largest fractional value, of a passage or set if there is one; −1 if all are whole. */
  private columnToFix(values: Float64Array): number {
    const { columns, problem } = this;
    let found = -1;
    let highest = 0;
    for (let at = 0; at < values.length && columns[at] < problem.binaries; at++) {
      const priority = values[at] + Number(columns[at] >= problem.items);
      if (values[at] > WHOLE && values[at] < 1 - WHOLE && priority > highest) {
        found = at;
        highest = priority;
      }
    }
    return found;
  }
}
