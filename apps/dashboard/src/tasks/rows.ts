import { type CsvCell, csvTable } from "@thetakit/formats/internal";

export const PAGE_SIZE = 10;

/** A list, such as an item's thresholds, sorts by its first number. */
export type Cell = CsvCell | readonly number[];

/** A row for each person or item. The first column names it. */
export interface RowTable {
  readonly headings: readonly string[];
  readonly rows: Cell[][];
}

export interface RowQuery {
  /** Looked for in every cell that is text. */
  readonly search: string;
  /** Only rows that have this value under this heading. */
  readonly only?: { readonly heading: string; readonly value: string };
  readonly sortBy?: string;
  readonly order?: "ascending" | "descending";
  readonly from: number;
}

export interface RowPage extends RowTable {
  readonly from: number;
  /** How many rows match. */
  readonly total: number;
  /** For each column: whether it is empty in the whole table, or holds text, counts or other numbers. */
  readonly kinds: readonly ColumnKind[];
}

export type ColumnKind = "empty" | "text" | "whole" | "decimal";

const { compare: compareText } = new Intl.Collator("en", { numeric: true });

/** What a cell sorts by. */
function keyOf(cell: Cell): string | number | null {
  const value = Array.isArray(cell) ? cell[0] : cell;
  return typeof value === "number" ? value : `${value ?? ""}` || null;
}

function kindOf(rows: RowTable["rows"], column: number): ColumnKind {
  const has = (fits: (key: string | number) => boolean): boolean =>
    rows.some((row) => {
      const key = keyOf(row[column]);
      return key !== null && fits(key);
    });
  if (has((key) => typeof key === "string")) return "text";
  if (!has(() => true)) return "empty";
  return rows.some((row) => Array.isArray(row[column])) || has((key) => !Number.isInteger(key))
    ? "decimal"
    : "whole";
}

/** Pages of a table, searched and sorted. Rows that are empty in the sorted column come last. */
export function pager({ headings, rows: all }: RowTable): (query: RowQuery) => RowPage {
  const kinds = headings.map((_, column) => kindOf(all, column));
  let sorted = { key: "", rows: all };
  return ({ search, only, sortBy, order, from }) => {
    const key = sortBy ? `${sortBy} ${order}` : "";
    const sign = order === "descending" ? -1 : 1;
    const [column, filtered] = [sortBy, only?.heading].map((heading) => headings.indexOf(heading ?? ""));
    const compare = (one: Cell[], other: Cell[]): number => {
      const [left, right] = [keyOf(one[column]), keyOf(other[column])];
      if (left === null || right === null) return Number(left === null) - Number(right === null);
      return (
        sign * (kinds[column] === "text" ? compareText(`${left}`, `${right}`) : Number(left) - Number(right))
      );
    };
    if (key !== sorted.key) sorted = { key, rows: sortBy ? all.toSorted(compare) : all };
    const wanted = search.trim().toLowerCase();
    const hasWanted = (cell: Cell): boolean =>
      typeof cell === "string" && cell.toLowerCase().includes(wanted);
    const rows = sorted.rows.filter(
      (row) => (!only?.value || `${row[filtered]}` === only.value) && (!wanted || row.some(hasWanted)),
    );
    return { headings, kinds, rows: rows.slice(from, from + PAGE_SIZE), from, total: rows.length };
  };
}

/** The table of the one result that this worker serves. */
let held: Promise<{ table: RowTable; page(query: RowQuery): RowPage }> | undefined;

function hold(table: RowTable): Awaited<NonNullable<typeof held>> {
  return { table, page: pager(table) };
}

export function rowsFile(table: RowTable): File {
  held = Promise.resolve(hold(table));
  return new File([JSON.stringify(table)], "rows.json");
}

/** A result that was opened from a file has a new worker, which reads its rows first. */
function heldIn(rows: File): NonNullable<typeof held> {
  held ??= rows.text().then((text) => hold(JSON.parse(text)));
  return held;
}

export async function rowPage({ rows, query }: { rows: File; query: RowQuery }): Promise<RowPage> {
  return (await heldIn(rows)).page(query);
}

export async function rowsCsv(rows: File): Promise<string> {
  const { table } = await heldIn(rows);
  return csvTable(table.headings, table.rows as CsvCell[][]);
}
