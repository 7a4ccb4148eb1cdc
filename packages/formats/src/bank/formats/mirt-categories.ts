import { isMissing } from "../../table/cells.js";
import type { Table, TableRow } from "../../table/table.js";
import { idColumn } from "../columns.js";
import type { BankDraft } from "../draft.js";
import { readTableItems, type TableItemOptions } from "../table-items.js";
import { convertedTable, type PlainCells, plainCells, seriesIn } from "./converted-table.js";

const PARAMETER = /^([abcd]\d*|ak\d+|g|u|model)$/;

/** The parameters of a row that holds a nominal or a rating-scale item. */
function converted(keys: readonly string[], row: TableRow, draft: BankDraft): PlainCells | undefined {
  const cell = (key: string): string => row.cells[keys.indexOf(key)] ?? "";
  const has = (key: string): boolean => !isMissing(cell(key));
  const series = seriesIn(keys, row, draft);
  // Nested-logit items have a nominal part beside a right/wrong one.
  if (!has("a1") || has("g")) return undefined;
  // With IRTpars, the columns are Bock's own slopes and intercepts.
  if (has("c1")) return plainCells("NRM", { ak: series("a", 1), ck: series("c", 1) });
  if (has("c") && has("b1")) {
    const steps = series("b", 1);
    // The graded rating-scale models have the same columns, with free slopes and falling intercepts.
    const isGraded = steps.every((step, k) => k === 0 || step < steps[k - 1]);
    if (isGraded || `${series("a", 1)}` !== "1") return undefined;
    const easiness = draft.number(row.row, "c", cell("c"));
    return plainCells("RSM", { thresholds: steps.map((step) => step - easiness) });
  }
  // With the scoring function 0, 1, 2, … it is a GPCM item.
  if (!has("ak0") || has("a2")) return undefined;
  const scoring = series("ak", 0);
  if (scoring.every((score, k) => score === k)) return undefined;
  const [slope] = series("a", 1);
  return plainCells("NRM", { ak: scoring.map((score) => slope * score + 0), ck: series("d", 0) });
}

/** Reads the items of mirt's `nominal` and `rsm` models. Returns the other items, without the columns that they leave empty. */
export function readCategoryItems(
  stated: Table,
  keys: readonly string[],
  draft: BankDraft,
  options: TableItemOptions,
): Table {
  const items = new Map(stated.rows.map((row) => [row.row, converted(keys, row, draft)]));
  if (![...items.values()].some(Boolean)) return stated;
  // Without ids an item is its position, which the two parts would each count anew.
  const table =
    idColumn(stated.header) >= 0
      ? stated
      : {
          ...stated,
          header: [...stated.header, "id"],
          rows: stated.rows.map(({ row, cells }, k) => ({ row, cells: [...cells, String(k + 1)] })),
        };
  const isParameter = (at: number): boolean => PARAMETER.test(keys[at] ?? "");
  const own = { ...table, rows: table.rows.filter(({ row }) => items.get(row)) };
  readTableItems(
    convertedTable(own, isParameter, ({ row }) => items.get(row) as PlainCells),
    draft,
    options,
  );
  const rows = table.rows.filter(({ row }) => !items.get(row));
  const kept = [...table.header.keys()].filter(
    (at) => !isParameter(at) || rows.some(({ cells }) => !isMissing(cells[at])),
  );
  return {
    ...table,
    header: kept.map((at) => table.header[at]),
    rows: rows.map(({ row, cells }) => ({ row, cells: kept.map((at) => cells[at]) })),
  };
}
