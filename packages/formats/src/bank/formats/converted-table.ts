import {
  columnOf,
  findItemModel,
  type ItemModel,
  numbersIn,
  type ParameterValues,
} from "@thetakit/irt-core/internal";
import type { Table, TableRow } from "../../table/table.js";
import type { BankDraft } from "../draft.js";

/** An item's cells, by the plain layout's headings. */
export type PlainCells = Readonly<Record<string, unknown>>;

/** The cells of an item of this model. */
export function plainCells(model: string, values: ParameterValues): PlainCells {
  const cells = (findItemModel(model) as ItemModel).parameters.flatMap((parameter) =>
    numbersIn(values[parameter.name]).map((value, k) => [columnOf(parameter, k), value]),
  );
  return { model, ...Object.fromEntries(cells) };
}

/** The table in the plain layout: each row's parameters as `convert` gives them, and its other columns as they were. */
export function convertedTable(
  table: Table,
  isParameter: (column: number) => boolean,
  convert: (row: TableRow) => PlainCells,
): Table {
  const others = [...table.header.keys()].filter((at) => !isParameter(at));
  const items = table.rows.map(convert);
  const added = [...new Set(["model", "b", "c", "d", ...items.flatMap(Object.keys)])];
  const text = (value: unknown): string => (Number.isNaN(value) ? "" : String(value ?? ""));
  const rows = table.rows.map(({ row, cells }, k) => ({
    row,
    cells: [...others.map((at) => cells[at]), ...added.map((name) => text(items[k][name]))],
  }));
  return { ...table, header: [...others.map((at) => table.header[at]), ...added], rows };
}

/** A row's numbers in the columns whose keys are `prefix` and a number, counted from `first`. */
export function seriesIn(
  keys: readonly string[],
  { row, cells }: TableRow,
  draft: BankDraft,
): (prefix: string, first: number) => number[] {
  return (prefix, first) => {
    const names: string[] = [];
    while (keys.includes(prefix + (first + names.length))) names.push(prefix + (first + names.length));
    return draft.numbers(
      row,
      names,
      names.map((name) => cells[keys.indexOf(name)] ?? ""),
    );
  };
}
