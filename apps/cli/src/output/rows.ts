import { type CsvCell, csvRow, type PersonColumns } from "@thetakit/formats";
import { type Row as Cells, decimal } from "@thetakit/report";
import type { Write } from "./atomic-file.js";
import { table } from "./table.js";

const ROWS_ON_A_TERMINAL = 1000;

type Writer = <Row>(
  batches: AsyncIterable<Row[]>,
  columns: PersonColumns<Row>,
  write: Write,
) => Promise<void>;

const writeJson: Writer = async (batches, _columns, write) => {
  let separator = "\n";
  await write("[");
  for await (const rows of batches) {
    if (rows.length > 0) await write(separator + rows.map((row) => JSON.stringify(row)).join(",\n"));
    if (rows.length > 0) separator = ",\n";
  }
  await write("\n]\n");
};

const writeCsv: Writer = async (batches, columns, write) => {
  const rounded = (cell: CsvCell): CsvCell =>
    typeof cell === "number" ? Math.round(cell * 1e6) / 1e6 : cell;
  await write(csvRow(columns.headings));
  for await (const rows of batches)
    await write(rows.map((row) => csvRow(columns.cells(row).map(rounded))).join(""));
};

const writeTable: Writer = async (batches, columns, write) => {
  const shown: CsvCell[][] = [];
  let people = 0;
  for await (const rows of batches) {
    shown.push(...rows.slice(0, ROWS_ON_A_TERMINAL - shown.length).map((row) => columns.cells(row)));
    people += rows.length;
  }
  const decimals = columns.headings.map((_, at) =>
    shown.some((cells) => typeof cells[at] === "number" && !Number.isInteger(cells[at])) ? 3 : 0,
  );
  const text = (cell: CsvCell, at: number): string =>
    typeof cell === "number" || cell === null ? decimal(cell, decimals[at]) : String(cell ?? "");
  const named = (cells: CsvCell[]): Cells =>
    Object.fromEntries(columns.headings.map((heading, at) => [heading, text(cells[at], at)]));
  await write(table(shown.map(named)));
  if (people > shown.length) await write(`… and ${people - shown.length} more; use --out FILE.csv for all\n`);
};

/** Each writes a row for each person, in constant memory. */
export const writeRows = { json: writeJson, csv: writeCsv, table: writeTable };
