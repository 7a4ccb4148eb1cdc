import {
  FaultList,
  InputError,
  type ItemBank,
  ItemCatalogue,
  mention,
  nameKey,
  quotedList,
} from "@thetakit/irt-core/internal";
import type { InputFile } from "./input.js";
import { findColumn, ITEM_HEADINGS, quoted, suggestion } from "./names.js";
import { ItemFinder } from "./responses/item-finder.js";
import type { ResponseOptions } from "./responses/options.js";
import { cleanCell, parseNumber } from "./table/cells.js";
import { readTable } from "./table/table.js";

const MARK_HEADINGS = ["compromised", "leaked", "flagged"];
const YES = /^(true|yes|y|x)$/i;
const NO = /^(false|no|n|na|)$/i;

/**
 * Reads a list of compromised items, as indices into the bank: one id on each line, or a table with a column id and
 * perhaps a column that marks some of its rows. Items in `drop` are passed over.
 */
export async function readCompromised(
  input: InputFile,
  bank: ItemBank,
  options: Pick<ResponseOptions, "drop" | "ignoreUnknown" | "onWarning"> = {},
): Promise<Set<number>> {
  const items = new ItemFinder(new ItemCatalogue(bank), options);
  const isHeading = (cell: string): boolean =>
    [...ITEM_HEADINGS, ...MARK_HEADINGS].includes(nameKey(cell)) || items.find(cell) >= 0;
  const { file, header, headerRow, rows } = await readTable(input, { isHeading });
  const mark = findColumn(header, MARK_HEADINGS);
  const id = header.length === 1 ? 0 : findColumn(header, ITEM_HEADINGS);
  if (id < 0) {
    const problem = "list one item on each line, or head a column id, with 1 or 0 in a column compromised";
    throw new InputError({ file, row: headerRow, problem });
  }
  const hasHeader = findColumn(header, [...ITEM_HEADINGS, ...MARK_HEADINGS]) >= 0;
  const listed = new Set<number>();
  const faults = new FaultList();
  for (const { row, cells } of hasHeader ? rows : [{ row: headerRow, cells: header }, ...rows]) {
    const name = cleanCell(cells[id]);
    const marked = mark < 0 || mark === id ? "1" : cleanCell(cells[mark]);
    if (parseNumber(marked) === 0 || NO.test(marked) || items.isDropped(name)) continue;
    if (parseNumber(marked) !== 1 && !YES.test(marked))
      faults.add({ file, row, column: header[mark], problem: `must be 1 or 0, found ${quoted(marked)}` });
    else if (items.find(name) >= 0) listed.add(items.find(name));
    else if (!items.ignores(name)) {
      const hint = suggestion(name, items.catalogue.ids);
      faults.add({
        file,
        row,
        problem: `item ${quoted(name)} is not in the bank${hint}; ${mention("ignoreUnknown")} passes over such items`,
      });
    }
  }
  faults.throwIfAny();
  if (items.ignored.size > 0)
    options.onWarning?.(`${file}: passed over what the bank lacks: ${quotedList([...items.ignored])}`);
  if (listed.size === 0 || listed.size === bank.size) {
    const problem = `${listed.size === 0 ? "no" : "every"} item of the bank is listed, so listed items cannot be compared with the others; list only the compromised ones, or mark them with 1 in a column compromised`;
    throw new InputError({ file, problem });
  }
  return listed;
}
