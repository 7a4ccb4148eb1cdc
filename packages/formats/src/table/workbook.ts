import { InputError, mention, nameKey } from "@thetakit/irt-core/internal";
import { checkSize, FILE_LIMITS, type InputFile } from "../input.js";
import { quoted } from "../names.js";
import { type HeadingTest, likeliestHeader, OPENING_ROWS } from "./header.js";
import { readSheets, type Sheet, UNCALCULATED } from "./sheets.js";

type Described = Omit<InputFile, "bytes">;

/** The sheet that was named, or else the only one that holds such a table. */
function chooseSheet({ name: file, sheet }: Described, sheets: Sheet[], isHeading?: HeadingTest): string[][] {
  const names = (list: Sheet[]): string => list.map(({ name }) => quoted(name)).join(", ");
  if (sheet !== undefined) {
    const found =
      sheets.find(({ name }) => name === sheet) ??
      sheets.find(({ name }) => nameKey(name) === nameKey(sheet));
    if (found) return found.rows;
    throw new InputError({ file, problem: `there is no sheet ${quoted(sheet)}; there are ${names(sheets)}` });
  }
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  const likely = filled.filter(
    ({ rows }) => likeliestHeader(rows.slice(0, OPENING_ROWS), isHeading).headings > 1,
  );
  const candidates = likely.length > 0 ? likely : filled;
  if (candidates.length <= 1) return candidates[0]?.rows ?? [];
  throw new InputError({
    file,
    problem: `the table could be in sheet ${names(candidates)}; choose with ${mention("sheet")}`,
  });
}

/** The cells of one sheet of an XLSX workbook, as text. */
export async function readSheet(
  input: Described,
  pieces: AsyncIterable<Uint8Array>,
  isHeading?: HeadingTest,
): Promise<string[][]> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const piece of pieces) {
    size += piece.length;
    checkSize(input.name, size, FILE_LIMITS.fileBytes);
    parts.push(piece.slice());
  }
  const bytes = new Uint8Array(await new Blob(parts).arrayBuffer());
  const rows = chooseSheet(input, readSheets(input.name, bytes), isHeading);
  const row = rows.findIndex((cells) => cells.includes(UNCALCULATED));
  if (row < 0) return rows;
  const at = rows[row].indexOf(UNCALCULATED);
  const header = likeliestHeader(rows.slice(0, OPENING_ROWS), isHeading).index;
  throw new InputError({
    file: input.name,
    row: row + 1,
    column: header < row ? rows[header][at] : undefined,
    problem:
      "this formula was never calculated; open the workbook in a spreadsheet, recalculate it and save it",
  });
}
