import { FaultList, InputError, mention } from "@thetakit/irt-core/internal";
import type { InputFile } from "./input.js";
import { findColumn, quoted } from "./names.js";
import { csvTable, parseNumber } from "./table/cells.js";
import { readTable } from "./table/table.js";

const MOST_LISTED = 50;
const HEADINGS = { id: ["id", "item", "itemid"], form: ["form"], position: ["position"] };

/** A row for each item of each form, in order. */
export function formsCsv(forms: readonly { readonly items: readonly string[] }[]): string {
  const rows = forms.flatMap(({ items }, form) => items.map((id, position) => [form + 1, position + 1, id]));
  return csvTable(["form", "position", "id"], rows);
}

/** The ids of one form of such a table, by position. Only the column `id` is needed; a lone form needs no number. */
export async function readForm(input: InputFile, wanted?: number): Promise<string[]> {
  const isHeading = (cell: string): boolean => findColumn([cell], Object.values(HEADINGS).flat()) === 0;
  const { file, header, headerRow, rows } = await readTable(input, { isHeading });
  const [id, form, position] = Object.values(HEADINGS).map((names) => findColumn(header, names));
  if (id < 0) throw new InputError({ file, row: headerRow, problem: 'no column is headed "id"' });
  if (rows.length === 0) throw new InputError({ file, problem: "there are no items" });
  const faults = new FaultList();
  const entries = rows.map(({ row, cells }) => {
    const numberIn = (column: number): number => {
      const value = parseNumber(cells[column]);
      if (!Number.isFinite(value))
        faults.add({
          file,
          row,
          column: header[column],
          problem: `must be a number, found ${quoted(cells[column])}`,
        });
      return value;
    };
    if (cells[id] === "") faults.add({ file, row, column: header[id], problem: "the cell is empty" });
    return {
      row,
      id: cells[id],
      form: form < 0 ? 1 : numberIn(form),
      place: position < 0 ? row : numberIn(position),
    };
  });
  faults.throwIfAny();
  const forms = [...new Set(entries.map((entry) => entry.form))];
  if (wanted === undefined ? forms.length > 1 : !forms.includes(wanted)) {
    const problem = `choose one of its forms with ${mention("formId")}: ${forms.slice(0, MOST_LISTED).join(", ")}`;
    throw new InputError({ file, problem });
  }
  const own = entries.filter((entry) => entry.form === (wanted ?? forms[0]));
  const seen = new Set<string>();
  for (const entry of own)
    if (seen.size === seen.add(entry.id).size)
      faults.add({ file, row: entry.row, problem: `the form has the item ${quoted(entry.id)} twice` });
  faults.throwIfAny();
  return own.sort((one, other) => one.place - other.place).map((entry) => entry.id);
}
