import type { Row, Table } from "./content.js";
import { count } from "./text/numbers.js";

/** A table of at most so many rows, whose note says if there are more: `total`, where not all are given. */
export function cutTable(
  title: string,
  rows: readonly Row[],
  note: string,
  most: number,
  total = rows.length,
): Table {
  const rest =
    total > most ? ` These are the first ${count(most)} of ${count(total)}; the JSON result has all.` : "";
  return { kind: "table", title, rows: rows.slice(0, most), note: (note + rest).trim() || undefined };
}

/** The same, or no table if there are no rows. */
export function firstRows(...parts: Parameters<typeof cutTable>): Table[] {
  return [cutTable(...parts)].filter(({ rows }) => rows.length > 0);
}
