import { FaultList, InputError, nameKey } from "@thetakit/irt-core/internal";
import type { InputFile } from "../input.js";
import { findColumn, ITEM_HEADINGS, quoted } from "../names.js";
import { isMissing } from "../table/cells.js";
import { readTable, type Table } from "../table/table.js";
import type { ItemFinder } from "./item-finder.js";

const KEY_HEADINGS = ["key", "answerkey", "correct", "correctanswer", "correctresponse", "answer"];

/** The right choices, as the key spells them, by item id. */
export type AnswerKey = ReadonlyMap<string, readonly string[]>;

/** A key is a row for each item, or one row under the items' ids. */
function keyCells({ file, header, headerRow, rows }: Table): { row: number; id: string; cell: string }[] {
  const key = findColumn(header, KEY_HEADINGS);
  const id = Math.max(findColumn(header, ITEM_HEADINGS), header[0] === "" ? 0 : -1);
  if (key >= 0 && id >= 0) return rows.map(({ row, cells }) => ({ row, id: cells[id], cell: cells[key] }));
  if (rows.length === 1) return header.map((id, at) => ({ row: rows[0].row, id, cell: rows[0].cells[at] }));
  const problem = "a key has the columns id and key, or one row of right choices under the items' ids";
  throw new InputError({ file, row: headerRow, problem });
}

/** Reads right choices. Several are joined by "|". Items that no answer can name are passed over. */
export async function readAnswerKey(input: InputFile, items: ItemFinder): Promise<AnswerKey> {
  const { catalogue } = items;
  const isHeading = (cell: string): boolean =>
    [...KEY_HEADINGS, ...ITEM_HEADINGS].includes(nameKey(cell)) || items.mayName(cell);
  const key = new Map<string, string[]>();
  const faults = new FaultList();
  for (const { row, id, cell } of keyCells(await readTable(input, { isHeading }))) {
    const item = items.find(id);
    if ((item < 0 && !items.options.addItems) || items.isDropped(id) || isMissing(cell)) continue;
    const name = catalogue.ids[item] ?? id;
    const fault = (problem: string): void =>
      faults.add({ file: input.name, row, problem: `item ${quoted(id)} ${problem}` });
    if (key.has(name)) fault(`has two keys; if both choices are right, write them in one cell as A|C`);
    if (catalogue.calibrated[item] && catalogue.categories(item) > 2)
      fault("has more than two scores, so it takes no key");
    if (/^\w([,;/ ]+| or )\w$/i.test(cell) && !/^\d,0$/.test(cell)) {
      fault(`has the key ${quoted(cell)}; if either choice is right, join them with |`);
    }
    key.set(
      name,
      cell.split("|").map((choice) => choice.trim()),
    );
  }
  faults.throwIfAny();
  return key;
}
