import type { BankFormat } from "../format.js";
import { printedErrors } from "./printed-errors.js";

/** Name and subtest in 8 characters each, then numbers in 10 each. */
const ITEM_LINE = /^.{16}(?:[ \d-]{4}\.\d{5}){10}/;
const COUNTS_LINE = /^([ \d]{3}\d)([ \d]{3}\d)\s*$/;

export const bilogFormat: BankFormat = {
  name: "bilog",
  description: "BILOG-MG .PAR",
  scaleHint: "BILOG-MG uses 1.7, or 1 if its command file says LOGISTIC",
  recognises: ({ lines }) => lines.slice(0, 20).some((line) => ITEM_LINE.test(line)),
  read({ lines }, draft): void {
    const counts = lines.slice(0, 20).findIndex((line) => COUNTS_LINE.test(line));
    if (counts < 0) draft.refuse("a BILOG-MG .PAR file has the numbers of subtests and items here", 3);
    const [, subtests, declared] = (COUNTS_LINE.exec(lines[counts]) as RegExpExecArray).map(Number);
    for (const [index, line] of lines.entries()) {
      if (index <= counts || /^[\s\d]*$/.test(line)) continue;
      const row = index + 1;
      // Intercept, slope, threshold, loading and asymptote, each followed by its standard error.
      const text = (at: number): string => line.slice(16 + 10 * at, 26 + 10 * at);
      const field = (name: string, at: number): number => draft.number(row, name, text(at));
      const errorOf = (at: number): number => Number(text(at + 1));
      const [a, b, c] = [field("slope", 2), field("threshold", 4), field("asymptote", 8)];
      const subtest = line.slice(8, 16).trim();
      draft.add(row, {
        id: line.slice(0, 8).trim(),
        a,
        b,
        c,
        se: printedErrors({ a: errorOf(2), b: errorOf(4), c: c > 0 ? errorOf(8) : 0 }),
        // Each subtest is calibrated on a scale of its own.
        dimension: subtests > 1 ? subtest : undefined,
        attributes: subtest ? { content: subtest } : {},
      });
    }
    draft.expectItems(declared, counts + 1);
  },
};
