import { InputError } from "@thetakit/irt-core";
import type { AttributeTable } from "./attributes.js";
import { matching } from "./condition.js";
import type { Passages } from "./passages.js";
import { type Constraint, type Match, unitOf } from "./schema.js";

/** lower ≤ Σ weight·x ≤ upper, over columns that are 0 or 1: the bank's items, then passages, then all-or-none sets. */
export interface Row {
  /** What a conflict calls it. Rows with the same label stand or fall together; one without always holds. */
  readonly label?: string;
  readonly columns: readonly number[];
  /** Default: all 1. */
  readonly weights?: readonly number[];
  readonly lower: number;
  readonly upper: number;
}

/** Turns constraints into rows. */
export class RowWriter {
  readonly rows: Row[] = [];
  /** The items of each all-or-none set. */
  readonly sets: (readonly number[])[] = [];
  readonly required = new Set<number>();
  readonly excluded = new Set<number>();

  constructor(
    private readonly items: AttributeTable,
    private readonly passages: Passages,
    private readonly candidates: ReadonlySet<number>,
  ) {
    // A passage is chosen only with one of its items. The converse is added to each solve, item by item.
    for (const passage of passages.members.keys())
      this.perPassage(undefined, passage, passages.members[passage], undefined, 1, Infinity);
  }

  tableFor(constraint: Constraint): AttributeTable {
    if (unitOf(constraint) === "items") return this.items;
    if (this.passages.by) return this.passages.table;
    throw new InputError(
      "it is about passages, so the blueprint's `passages` must name the column that holds them",
    );
  }

  add(constraint: Constraint, label: string): void {
    const { enemies, include, exclude, allOrNone } = constraint;
    const table = this.tableFor(constraint);
    const isItems = table === this.items;
    const columnsOf = (match: Match, fewest = 1): number[] => {
      const found = matching(match, table);
      if (found.length < fewest)
        throw new InputError(`it needs two or more, but only ${table.describe(found[0])} matches`);
      return found.map((index) => this.columnOf(table, index));
    };
    if (enemies !== undefined) {
      this.rows.push({ label, columns: columnsOf(enemies, 2), lower: -Infinity, upper: 1 });
    } else if (exclude !== undefined) {
      const columns = columnsOf(exclude).flatMap((column) =>
        isItems ? column : this.passages.members[column - this.items.ids.length],
      );
      for (const item of columns) this.excluded.add(item);
      this.rows.push({ label, columns, lower: -Infinity, upper: 0 });
    } else if (include !== undefined) {
      for (const column of this.givable(columnsOf(include))) {
        if (isItems) this.required.add(column);
        this.rows.push({ label, columns: [column], lower: 1, upper: Infinity });
      }
    } else if (allOrNone !== undefined) {
      const columns = this.givable(columnsOf(allOrNone, 2));
      const set = this.items.ids.length + this.passages.members.length + this.sets.length;
      this.sets.push(
        isItems
          ? columns
          : columns.flatMap((column) => this.passages.members[column - this.items.ids.length]),
      );
      for (const column of columns)
        this.rows.push({ label, columns: [column, set], weights: [1, -1], lower: 0, upper: 0 });
    } else this.addBounded(constraint, label, table);
  }

  private addBounded(constraint: Constraint, label: string, table: AttributeTable): void {
    const {
      where,
      per,
      sum,
      mean,
      exactly,
      min = exactly ?? -Infinity,
      max = exactly ?? Infinity,
    } = constraint;
    const isOwn = (index: number): boolean =>
      (table === this.items ? [index] : this.passages.members[index]).some((item) =>
        this.candidates.has(item),
      );
    const chosen = (where === undefined ? [...table.ids.keys()] : matching(where, table)).filter(isOwn);
    const measured = sum ?? mean;
    const measure = measured === undefined ? undefined : table.attribute(measured);
    measure?.requireFor(chosen);
    const amounts = measure?.numbers();
    const write = (name: string, members: readonly number[], passage?: number): void => {
      const columns = members.map((index) => this.columnOf(table, index));
      const weights = amounts && members.map((index) => amounts[index]);
      if (weights && mean !== undefined) {
        // The mean is at least m just when Σ (v − m)·x ≥ 0, however many are chosen.
        const less = (bound: number): number[] => weights.map((weight) => weight - bound);
        if (min > -Infinity)
          this.rows.push({ label: name, columns, weights: less(min), lower: 0, upper: Infinity });
        if (max < Infinity)
          this.rows.push({ label: name, columns, weights: less(max), lower: -Infinity, upper: 0 });
      } else if (passage === undefined)
        this.rows.push({ label: name, columns, weights, lower: min, upper: max });
      else this.perPassage(name, passage, columns, weights, min, max);
    };
    if (per === undefined) {
      write(label, chosen);
      return;
    }
    const groups = table.attribute(per);
    const isChosen = new Set(chosen);
    for (const [value, holders] of groups.holders) {
      if (!holders.some(isOwn)) continue;
      const members = holders.filter((index) => isChosen.has(index));
      if (groups === this.passages.by) write(label, members, this.passages.passageOf[holders[0]]);
      else write(`${label}, for ${groups.name} ${value}`, members);
    }
  }

  /** min·z ≤ Σ weight·x ≤ max·z, so the bounds bind only if the passage is chosen. */
  private perPassage(
    label: string | undefined,
    passage: number,
    items: readonly number[],
    weights: readonly number[] = items.map(() => 1),
    min: number,
    max: number,
  ): void {
    const columns = [...items, this.items.ids.length + passage];
    if (min > -Infinity)
      this.rows.push({ label, columns, weights: [...weights, -min], lower: 0, upper: Infinity });
    if (max < Infinity)
      this.rows.push({ label, columns, weights: [...weights, -max], lower: -Infinity, upper: 0 });
  }

  private columnOf(table: AttributeTable, index: number): number {
    return table === this.items ? index : this.items.ids.length + index;
  }

  private givable(columns: number[]): number[] {
    const stray = columns.find((column) => column < this.items.ids.length && !this.candidates.has(column));
    if (stray === undefined) return columns;
    throw new InputError(
      `${this.items.describe(stray)} is kept for verification, pretesting or another dimension`,
    );
  }
}
