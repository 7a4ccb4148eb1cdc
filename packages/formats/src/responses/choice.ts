import { parseNumber } from "../table/cells.js";

/** A mark before three last digits may be a decimal mark, or separate thousands. */
const TWO_READINGS = /^[+-]?[1-9]\d{0,2}[,.]\d{3}$/;
/** Separators that cannot be decimal marks, as in 1,000,000, 1,000.5 or 1 000. */
const GROUPED = /^[+-]?[1-9]\d{0,2}((,\d{3}){2,}|(,\d{3})+\.\d+|( \d{3})+([.,]\d+)?)$/;

/** One spelling for a choice or a code: "b" and "B" agree, as do "2" and "2.0", or "T" and "TRUE". */
export function canonicalCode(cell: string): string {
  const text = cell.normalize().replace(/\s+/g, " ").toUpperCase();
  if (text === "TRUE" || text === "FALSE") return text[0];
  if (TWO_READINGS.test(text) && text.includes(",")) return text;
  const number = parseNumber(GROUPED.test(text) ? text.replaceAll(text.includes(" ") ? " " : ",", "") : text);
  return Number.isNaN(number) ? text : String(number);
}

/** Each `canonicalCode` that a cell may stand for: 1,000 may be 1 or 1000, and "yes" may be Y. */
export function readingsOf(cell: string): string[] {
  if (TWO_READINGS.test(cell)) return [cell, cell.replace(/[,.]/, "")].map(parseNumber).map(String);
  const code = canonicalCode(cell);
  return code === "YES" || code === "NO" ? [code, code[0]] : [code];
}

export function kindOf(code: string): string {
  if (!Number.isNaN(parseNumber(code))) return code[0] === "-" ? "a negative number" : "a number";
  return /[\p{L}\p{N}]/u.test(code) ? "text" : "a symbol";
}
