import type { Row, Table } from "../content.js";
import { count, decimal } from "../text/numbers.js";

/** A table of the first rows, or none if there are no rows. */
export function firstRows(title: string, rows: readonly Row[], note: string, most: number): Table[] {
  if (rows.length === 0) return [];
  const rest =
    rows.length > most
      ? ` These are the first ${count(most)} of ${count(rows.length)}; the JSON result has all.`
      : "";
  return [{ kind: "table", title, rows: rows.slice(0, most), note: (note + rest).trim() || undefined }];
}

export function pValue(p: number | null | undefined): string {
  return typeof p === "number" && p < 0.001 ? "< 0.001" : decimal(p, 3);
}
