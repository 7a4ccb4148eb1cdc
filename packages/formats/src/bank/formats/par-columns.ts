import { nameKey } from "@thetakit/irt-core/internal";
import { quoted } from "../../names.js";
import type { Table, TableRow } from "../../table/table.js";
import { idColumn } from "../columns.js";
import type { BankDraft } from "../draft.js";
import { readTableItems } from "../table-items.js";

export const isParHeading = (cell: string): boolean => /^par\d+$/.test(nameKey(cell));

export interface ParModel {
  /** Without one, the values decide. */
  readonly name?: string;
  /** What the first columns hold. If b is not among them, thresholds take all that are left. */
  readonly holds: readonly string[];
  /** How many of those must be filled. Default: all. */
  readonly required?: number;
}

/** A program's table of id, model and numbered parameters. */
export interface ParLayout {
  readonly columns: string;
  readonly models: string;
  modelOf(cell: string): ParModel | undefined;
}

/** Reads a table in which an item's model says what PAR1, PAR2, … hold. */
export function readParColumns(table: Table, layout: ParLayout, draft: BankDraft): void {
  const { header, headerRow } = table;
  const keys = header.map(nameKey);
  if (idColumn(header) < 0 || !keys.includes("model") || !keys.includes("par1"))
    draft.refuse(layout.columns, headerRow);
  const pars = keys.filter(isParHeading).map((_, k) => keys.indexOf(`par${k + 1}`));
  if (pars.includes(-1)) draft.refuse("the columns PAR1, PAR2, … must be numbered once each", headerRow);
  const others = [...keys.keys()].filter((at) => !isParHeading(keys[at]) && keys[at] !== "model");
  const thresholds = pars.map((_, k) => `b${k + 1}`);
  const added = ["a", "b", "c", ...thresholds];
  const converted = ({ row, cells }: TableRow): TableRow => {
    const stated = cells[keys.indexOf("model")];
    const model = layout.modelOf(stated);
    const { name = "", holds = [], required = holds.length } = model ?? {};
    const values = draft.numbers(
      row,
      pars.map((at) => header[at]),
      pars.map((at) => cells[at]),
    );
    if (!model) {
      const problem = `model ${quoted(stated)} is not supported; use ${layout.models}`;
      draft.fault(row, header[keys.indexOf("model")], problem);
    } else if (holds.includes("b") && (values.length < required || values.length > holds.length)) {
      const problem = `a ${stated} item has the parameters ${holds.join(", ")}, but ${values.length} are given`;
      draft.fault(row, header[pars[0]], problem);
    }
    const cellOf = (column: string): string =>
      String(values[[...holds, ...thresholds].indexOf(column)] ?? "");
    return { row, cells: [...others.map((at) => cells[at]), name, ...added.map(cellOf)] };
  };
  const plain = {
    header: [...others.map((at) => header[at]), "model", ...added],
    rows: table.rows.map(converted),
  };
  readTableItems({ ...table, ...plain }, draft, {});
}
