const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const MISSING = /^(|NA|#?N\/A|NaN)$/i;
/** What a spreadsheet would run as a formula, after any apostrophes. */
const FORMULA = /^'*[=+\-@\t\r]/;

/** The number that a cell holds, with a decimal point or a decimal comma; otherwise NaN. */
export function parseNumber(cell: string): number {
  const text = cell.replace(",", ".").replace("−", "-");
  return NUMBER.test(text) ? Number(text) : Number.NaN;
}

/** As `parseNumber`, for a value that may be large: NaN too for 10,000, which may be ten or ten thousand. */
export function parseLargeNumber(cell: string): number {
  return /^[1-9]\d*,\d{3}$/.test(cell) ? Number.NaN : parseNumber(cell);
}

/** Whether a cell is empty, or holds R's, Excel's or Python's mark for no value. */
export function isMissing(cell: string): boolean {
  return MISSING.test(cell);
}

/** Why an id is refused, if it is the label of a spreadsheet's row of totals. */
export function summaryRowProblem(id: string): string | undefined {
  if (!/^((grand )?totals?|sum|mean|average):?$/i.test(id)) return undefined;
  return `"${id}" looks like a summary row; delete it, or give it another id`;
}

/** A cell without stray spaces, quotes that followed a space, or the apostrophe that `csvRow` adds. */
export function cleanCell(cell: string): string {
  const text = cell.trim();
  if (cell[0] === " " && /^"[^"]*"$/.test(text)) return cleanCell(text.slice(1, -1));
  return text[0] === "'" && FORMULA.test(text) ? text.slice(1) : text;
}

export type CsvCell = string | number | boolean | null | undefined;

function csvCell(cell: CsvCell): string {
  if (typeof cell !== "string") return Number.isNaN(cell) ? "" : String(cell ?? "");
  const isFormula = FORMULA.test(cell) && !(cell[0] === "-" && NUMBER.test(cell));
  const text = isFormula ? `'${cell}` : cell;
  return /[",;\t\n\r]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * One line of CSV, with its line feed. Text that a spreadsheet would run as a formula gets an apostrophe in
 * front, which this package's readers remove. Negative numbers stay numbers.
 */
export function csvRow(cells: readonly CsvCell[]): string {
  return `${cells.map(csvCell).join(",")}\n`;
}

export function csvTable(headings: readonly string[], rows: readonly (readonly CsvCell[])[]): string {
  return csvRow(headings) + rows.map(csvRow).join("");
}
