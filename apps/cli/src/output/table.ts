import { withFlags } from "@thetakit/irt-core/internal";
import type { Row, TextBlock } from "@thetakit/report";
import { printable } from "./printable.js";

const WIDEST_CELL = 50;

/** Breaks text at spaces into lines of about this width. */
function wrapped(text: string, width: number): string[] {
  if (text.length <= width) return [text];
  return text.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, "g")) ?? [""];
}

/** Lays out a table for a terminal. Columns of numbers are aligned right, and long headings and cells are broken. */
export function table(rows: readonly Row[]): string {
  const headings = [...new Set(rows.flatMap(Object.keys))].filter((heading) =>
    rows.some((row) => row[heading] !== undefined),
  );
  const columns = headings.map((heading) => {
    const cells = rows.map((row) => wrapped(printable(row[heading] ?? ""), WIDEST_CELL));
    const lines = cells.flat();
    const width = [...lines, ...printable(heading).split(" ")].reduce(
      (most, { length }) => Math.max(most, length),
      1,
    );
    const isNumeric = lines.every((line) => /^[-–−+±.,>\d\s()%]*$/.test(line));
    const align = (line = ""): string => (isNumeric ? line.padStart(width) : line.padEnd(width));
    return { cells: [wrapped(printable(heading), width), ["─".repeat(width)], ...cells], align };
  });
  const rowText = (_: unknown, row: number): string[] =>
    Array.from(
      { length: Math.max(...columns.map(({ cells }) => cells[row].length)) },
      (_, line) =>
        `${columns
          .map(({ cells, align }) => align(cells[row][line]))
          .join("  ")
          .trimEnd()}\n`,
    );
  return (columns[0]?.cells ?? []).flatMap(rowText).join("");
}

/** Paragraphs and titled tables. A table without rows is left out, and so is a note that was given before. */
export function blocksText(blocks: readonly TextBlock[]): string {
  const notes = new Set<string | undefined>([undefined]);
  const texts = blocks.flatMap((block) => {
    if (typeof block === "string") return `${printable(withFlags(block))}\n`;
    if (block.rows.length === 0) return [];
    const note = notes.has(block.note) ? "" : `${printable(`${block.note}`)}\n`;
    notes.add(block.note);
    return `${printable(block.title)}\n${table(block.rows)}${note}`;
  });
  return texts.join("\n");
}
