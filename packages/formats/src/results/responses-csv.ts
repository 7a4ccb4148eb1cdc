import type { ResponseColumns } from "@thetakit/irt-core";
import { csvRow, csvTable } from "../table/cells.js";

const cellsOf = (cells: readonly string[]): string => csvRow(cells).slice(0, -1);

/** Makes a writer of batches of one occasion as a long file, whose first batch carries the header. */
export function responsesCsv(itemIds: readonly string[]): (columns: ResponseColumns) => string {
  const ids = itemIds.map((id) => cellsOf([id]));
  let isFirst = true;
  return ({ people, starts, items, responses, choices, seconds }) => {
    const headings = ["person", "item", "response", ...(seconds ? ["seconds"] : [])];
    let text = isFirst ? csvRow(headings) : "";
    isFirst = false;
    const names = choices?.names.map((name) => cellsOf([name])) ?? [];
    for (const [p, { person }] of people.entries()) {
      const id = cellsOf([person]);
      for (let k = starts[2 * p]; k < starts[2 * p + 2]; k++) {
        const response = choices ? names[choices.codes[k]] : responses[k];
        text += `${id},${ids[items[k]]},${response}${seconds ? `,${seconds[k]}` : ""}\n`;
      }
    }
    return text;
  };
}

export function keyCsv(key: ReadonlyMap<string, string>): string {
  return csvTable(["id", "key"], [...key]);
}
