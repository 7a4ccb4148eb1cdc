import { InputError, mention, nameKey } from "@thetakit/irt-core/internal";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { checkCells, checkSize, FILE_LIMITS, type InputFile } from "../input.js";
import { quoted } from "../names.js";
import { type HeadingTest, likeliestHeader, OPENING_ROWS } from "./header.js";

type Described = Omit<InputFile, "bytes">;

interface Sheet {
  readonly name: string;
  readonly rows: string[][];
}

/** The reader fills the rectangle around a sheet's values, however few they are, and lists every empty row. */
function cellsSpanned(xml: string): number {
  let listedRows = 0;
  let rows = 0;
  let columns = 0;
  for (const [, tag, letters, digits, rest] of xml.matchAll(
    /<(?:\w{1,20}:)?(c|row)\s[^<>]{0,200}?(?<=\s)r\s*=\s*["'](\D{0,20})(\d+)([^<>]*)/g,
  )) {
    if (tag === "row") listedRows = Math.max(listedRows, Number(digits));
    if (tag === "row" || rest.endsWith("/")) continue;
    rows = Math.max(rows, Number(digits));
    columns = Math.max(
      columns,
      [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0),
    );
  }
  return Math.max(rows * columns, rows, listedRows);
}

/** The workbook's XML alone, of bounded size, with no cell that the reader would wrongly take for empty. */
function vetted(file: string, bytes: Uint8Array): Uint8Array {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }): boolean {
      if (!/\.xml(\.rels)?$/.test(name)) return false;
      unpacked += Math.max(size, originalSize);
      checkSize(file, unpacked, FILE_LIMITS.unpackedWorkbookBytes, "the unpacked workbook (save it as CSV)");
      return true;
    },
  });
  let cells = 0;
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    if (!xml.includes("sheetData")) continue;
    cells += cellsSpanned(xml);
    checkCells(file, 1, cells);
    // An error such as #DIV/0!, or a formula that was never calculated, becomes text, which is refused in place.
    const shown = xml
      .replace(/(<c [^<>]*)t="e"/g, '$1t="str"')
      .replace(/<c (r="\w+")[^<>]*><f>[^<]*<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g, (cell, address) =>
        cell.includes('t="str"') ? cell : `<c ${address} t="str"><v>#UNCALCULATED</v></c>`,
      );
    if (shown !== xml) parts[name] = strToU8(shown);
  }
  return zipSync(parts, { level: 0 });
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.replace("T00:00:00.000Z", "") ?? "#DATE";
  return String(value ?? "");
}

async function readSheets(file: string, bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const sheets = await readWorkbook(vetted(file, bytes).buffer as ArrayBuffer);
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(cellText)) }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    const problem = `this is not a readable XLSX workbook; save it again as XLSX or CSV (${(error as Error).message})`;
    throw new InputError({ file, problem });
  }
}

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
  return chooseSheet(input, await readSheets(input.name, bytes), isHeading);
}
