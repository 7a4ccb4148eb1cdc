import { nameKey } from "@thetakit/irt-core/internal";
import { parseNumber } from "../../table/cells.js";
import type { TableRow } from "../../table/table.js";
import type { BankFormat, BankSource } from "../format.js";
import { printedErrors } from "./printed-errors.js";
import { checkStatistics, type ItemStatistics } from "./winsteps-statistics.js";

const FIXED_HEADER = /^;?\s*ENTRY +MEASURE +\w/;
/** The title starts with the word that PERSON= or ITEM= gave. */
const PEOPLE = /^\W*(person|student|candidate|examinee|patient|pupil|kid|child|respondent)s?\b/i;
const HEADINGS = ["entry", "measure", "st", "status", "count", "score", "modlse", "error", "name"];

interface ItemFile {
  readonly keys: readonly string[];
  readonly rows: readonly TableRow[];
}

const fixedHeaderIn = ({ lines }: BankSource): number =>
  lines.slice(0, 10).findIndex((line) => FIXED_HEADER.test(line));

/** Values that end where their headings do may touch. The label, which may hold spaces, starts under NAME. */
function fixedWidthFile(lines: readonly string[], start: number): ItemFile {
  const headings = [...lines[start].matchAll(/[^\s;]+/g)];
  const name = headings.find(([heading]) => heading === "NAME");
  const before = headings.filter(({ index }) => index < (name?.index ?? Number.POSITIVE_INFINITY));
  const ends = before.map((heading) => heading.index + heading[0].length);
  const rows = lines.slice(start + 1).flatMap((line, k) => {
    if (line.trim() === "") return [];
    const isAligned = ends.slice(0, 6).every((end) => /\d/.test(line[end - 1] ?? ""));
    const words = line.replace(/^;\s*/, ";").trim().split(/\s+/);
    const cells = ends.map((end, at) =>
      isAligned ? line.slice(ends[at - 1] ?? 0, end).trim() : (words[at] ?? ""),
    );
    return [{ row: start + k + 2, cells: [...cells, name ? line.slice(name.index).trim() : ""] }];
  });
  return { keys: [...before.map(([heading]) => nameKey(heading)), "name"], rows };
}

export const winstepsFormat: BankFormat = {
  name: "winsteps",
  description: "Winsteps IFILE, in fixed width, CSV or XLSX",
  scale: 1,
  isHeading: (cell) => HEADINGS.includes(nameKey(cell)),
  async recognises(source): Promise<boolean> {
    if (fixedHeaderIn(source) >= 0) return true;
    const keys = (await source.table()).header.map(nameKey);
    return keys.includes("entry") && keys.includes("measure");
  },
  async read(source, draft): Promise<void> {
    const start = fixedHeaderIn(source);
    const table = start < 0 ? await source.table() : undefined;
    const { keys, rows } = table
      ? { keys: table.header.map(nameKey), rows: table.rows }
      : fixedWidthFile(source.lines, start);
    if (!keys.includes("measure"))
      draft.refuse("a Winsteps IFILE has the headings ENTRY and MEASURE; write it with HLINES=Y");
    if (PEOPLE.test(source.lines[0])) draft.refuse("this is a PFILE of people; give the IFILE of items", 1);
    const statistics: ItemStatistics[] = [];
    for (const { row, cells } of rows) {
      const cell = (...wanted: string[]): string | undefined =>
        cells[keys.findIndex((key) => wanted.includes(key))];
      const entry = cell("entry") ?? "";
      const id = cell("name") || entry.replace(/^;\s*/, "");
      const status = draft.number(
        row,
        "STATUS",
        cell("st", "stts", "status") ?? (entry.startsWith(";") ? "0" : "1"),
      );
      if (status < 1) {
        draft.warn(
          `item "${id}" was deleted or has no finite estimate (status ${status}), and is left out`,
          row,
        );
        continue;
      }
      const figure = (...wanted: string[]): number => parseNumber(cell(...wanted) ?? "");
      const measure = draft.number(row, "MEASURE", cell("measure"));
      const [count, score, residual] = ["count", "score", "rmsr"].map((key) => figure(key));
      const error = figure("modlse", "error", "realse");
      statistics.push({ row, measure, count, score, residual, error });
      draft.add(row, { id, a: 1, b: measure, se: printedErrors({ b: error }) });
    }
    checkStatistics(statistics, draft);
  },
};
