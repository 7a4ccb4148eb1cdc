import { type CellObject, read, SSF, type WorkBook, type WorkSheet } from "@e965/xlsx";
import { InputError } from "@thetakit/irt-core/internal";
import { unzipSync, zipSync } from "fflate";
import { checkCells, checkSize, FILE_LIMITS } from "../input.js";

/** In place of the value of a formula that has none. No text in XML can be this. */
export const UNCALCULATED = "\0";

export interface Sheet {
  readonly name: string;
  readonly rows: string[][];
}

/** The workbook's XML alone, of bounded size. */
function bounded(file: string, bytes: Uint8Array): Uint8Array {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }): boolean {
      if (!/\.(xml|rels)$/.test(name)) return false;
      unpacked += Math.max(size, originalSize);
      checkSize(file, unpacked, FILE_LIMITS.unpackedWorkbookBytes, "the unpacked workbook (save it as CSV)");
      return true;
    },
  });
  if (!parts["[Content_Types].xml"]) throw new Error("it is another kind of archive");
  return zipSync(parts, { level: 0 });
}

/** Libraries that write formulas without calculating them store 0, and ask for a calculation on opening. */
function awaitsCalculation({ Workbook }: WorkBook): boolean {
  const { CalcPr } = (Workbook ?? {}) as { CalcPr?: { fullCalcOnLoad?: string } };
  return /^(1|true)$/.test(CalcPr?.fullCalcOnLoad ?? "");
}

function cellText(cell: CellObject | undefined, book: WorkBook): string {
  if (!cell) return "";
  const { t: type, v: value, z: format = "" } = cell;
  const isFormula = (cell.f ?? cell.F) !== undefined;
  if (isFormula && (type === "z" || value === undefined || (value === 0 && awaitsCalculation(book))))
    return UNCALCULATED;
  if (type === "z") return "";
  if (type === "e") return cell.w ?? "#ERROR";
  if (type !== "n" || !SSF.is_date(format)) return String(value ?? "");
  const { date1904 } = book.Workbook?.WBProps ?? {};
  return SSF.format('yyyy-mm-dd"T"hh:mm:ss".000Z"', value, { date1904 }).replace("T00:00:00.000Z", "");
}

/** The rectangle from A1 to the last value. Rows and cells that are only formatted do not count. */
function rowsOf(file: string, sheet: WorkSheet, book: WorkBook): string[][] {
  const data: CellObject[][] = sheet["!data"] ?? [];
  let [height, width] = [0, 0];
  // Unlike a loop, forEach passes over the holes of a sparse list.
  data.forEach((cells, row) => {
    cells.forEach(({ t: type, f: formula }, column) => {
      if (type !== "z" || formula !== undefined) [height, width] = [row + 1, Math.max(width, column + 1)];
    });
  });
  checkCells(file, height, width);
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => cellText(data[row]?.[column], book)),
  );
  // A merged cell holds for every row that it spans. Across columns it is a title, or one value, and stays one.
  for (const { s: first, e: last } of sheet["!merges"] ?? []) {
    for (let row = first.r + 1; row <= last.r && row < height && first.c < width; row++)
      if (rows[row].some((cell) => cell !== "")) rows[row][first.c] = rows[first.r][first.c];
  }
  return rows;
}

/** Each sheet of an XLSX workbook, with its cells as text. A chart sheet has none. */
export function readSheets(file: string, bytes: Uint8Array): Sheet[] {
  try {
    const book = read(bounded(file, bytes), { dense: true, sheetStubs: true, cellNF: true, cellHTML: false });
    return book.SheetNames.map((name) => {
      if (!book.Sheets[name]) throw new Error(`sheet "${name}" is damaged`);
      return {
        name,
        rows: book.Sheets[name]["!type"] === "chart" ? [] : rowsOf(file, book.Sheets[name], book),
      };
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    const problem = `this is not a readable XLSX workbook; save it again as XLSX or CSV (${(error as Error).message})`;
    throw new InputError({ file, problem });
  }
}
