import { FaultList, InputError } from "@thetakit/irt-core/internal";
import {
  checkCells,
  checkSize,
  FILE_LIMITS,
  type InputFile,
  type InputStream,
  peek,
  piecesOf,
} from "../input.js";
import { decodePieces } from "../text.js";
import { cleanCell } from "./cells.js";
import { delimitedRows, firstRows } from "./delimited.js";
import { findLayout, type HeadingTest, isBlank, likeliestHeader, misfit, OPENING_ROWS } from "./header.js";

export interface TableRow {
  /** As a spreadsheet numbers it. */
  readonly row: number;
  /** One for each heading. */
  readonly cells: readonly string[];
}

export interface TableHead {
  readonly file: string;
  /** Trimmed, in the file's own letter case. R's row names are a first column headed "". */
  readonly header: readonly string[];
  readonly headerRow: number;
}

export interface Table extends TableHead {
  /** Without empty rows. */
  readonly rows: readonly TableRow[];
}

export interface TableOptions {
  /** Helps to tell the header from a title, and to find the sheet. Default: anything but a number. */
  readonly isHeading?: HeadingTest;
  /** Given the header, whether a row may stop early. Default no, since a lost cell shifts the rest. */
  readonly allowShortRows?: (header: readonly string[]) => boolean;
  /** Past this many rows, a table that is read whole is refused. */
  readonly maxRows?: number;
}

interface Grid {
  readonly opening: string[][];
  readonly batches: AsyncIterable<string[][]> | Iterable<string[][]>;
}

/** Whether the bytes start as a ZIP archive does, which an XLSX workbook is. */
export function isWorkbook(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4;
}

function chooseDelimiter(text: string, isHeading?: HeadingTest): string {
  const headingsWith = (delimiter: string): number =>
    likeliestHeader(firstRows(text, delimiter, OPENING_ROWS), isHeading).headings;
  const delimiters = [",", ";", "\t", "|"];
  const counts = delimiters.map(headingsWith);
  const most = Math.max(...counts);
  if (most === 0 && isHeading && headingsWith(" ") > 1) return " ";
  // A heading is known whatever its punctuation, so `"";"b"` also passes for one cell.
  const widthWith = (delimiter: string): number => {
    const rows = firstRows(text, delimiter, OPENING_ROWS);
    return rows[likeliestHeader(rows, isHeading).index]?.length ?? 0;
  };
  return delimiters
    .filter((_, k) => counts[k] === most)
    .sort((one, other) => widthWith(other) - widthWith(one))[0];
}

async function openGrid(input: InputFile | InputStream, isHeading?: HeadingTest): Promise<Grid> {
  let bytesSeen = 0;
  const [start, bytes] = await peek(piecesOf(input), (piece) => {
    bytesSeen += piece.length;
    return bytesSeen >= 4;
  });
  if (isWorkbook(Uint8Array.from(start.flatMap((piece) => [...piece.subarray(0, 4)])))) {
    const { readSheet } = await import("./workbook.js");
    const rows = await readSheet(input, bytes, isHeading);
    return { opening: rows.slice(0, OPENING_ROWS), batches: [rows] };
  }
  let lines = 0;
  let length = 0;
  const [pieces, text] = await peek(decodePieces(input, bytes), (piece) => {
    lines += piece.split("\n").length - 1;
    length += piece.length;
    return lines > OPENING_ROWS || length > 2 * FILE_LIMITS.rowCharacters;
  });
  const head = pieces.join("");
  const delimiter = chooseDelimiter(head, isHeading);
  return {
    opening: firstRows(head, delimiter, OPENING_ROWS),
    batches: delimitedRows(input.name, text, delimiter),
  };
}

/** Reads a table's header, and streams its rows with their cells untrimmed. Rows that do not fit go to `faults`. */
export async function openTable(
  input: InputFile | InputStream,
  faults: FaultList,
  { isHeading, allowShortRows }: TableOptions,
): Promise<TableHead & { readonly batches: AsyncIterable<TableRow[]> }> {
  const file = input.name;
  const grid = await openGrid(input, isHeading);
  const layout = findLayout(file, grid.opening, isHeading);
  const { header, headerRow, width } = layout;
  const mayStopEarly = allowShortRows?.(header);
  async function* batches(): AsyncGenerator<TableRow[]> {
    let row = 0;
    for await (const batch of grid.batches) {
      const rows: TableRow[] = [];
      for (const cells of batch) {
        if (++row <= headerRow || isBlank(cells)) continue;
        while (mayStopEarly && cells.length < width) cells.push("");
        const problem = misfit(layout, cells);
        if (problem) faults.add({ file, row, problem });
        else rows.push({ row, cells: width > header.length ? cells.slice(0, header.length) : cells });
      }
      yield rows;
    }
  }
  return { file, header, headerRow, batches: batches() };
}

/** As `readTable`, but rows that do not fit go to `faults`, to be reported with the caller's own. */
export async function collectTable(
  file: InputFile,
  faults: FaultList,
  options: TableOptions,
): Promise<Table> {
  checkSize(file.name, file.bytes.length, FILE_LIMITS.fileBytes);
  const { batches, ...head } = await openTable(file, faults, options);
  const rows: TableRow[] = [];
  for await (const batch of batches) {
    for (const { row, cells } of batch) rows.push({ row, cells: cells.map(cleanCell) });
    checkCells(file.name, rows.length, head.header.length);
    if (rows.length > (options.maxRows ?? rows.length)) {
      throw new InputError({
        file: file.name,
        problem: `the table is over the limit of ${options.maxRows} rows`,
      });
    }
  }
  return { ...head, rows };
}

/** Reads a whole CSV or XLSX table, as people save or type one, with its cells trimmed. */
export async function readTable(file: InputFile, options: TableOptions = {}): Promise<Table> {
  const faults = new FaultList();
  const table = await collectTable(file, faults, options);
  faults.throwIfAny();
  return table;
}
