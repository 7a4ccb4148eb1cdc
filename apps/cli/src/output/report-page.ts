// Loaded on demand, since it brings the library that draws charts.
import { withFlags } from "@thetakit/irt-core/internal";
import { type Operation, type Result, reportOf } from "@thetakit/operations/internal";
import { version } from "../../package.json";
import * as builders from "./builders.js";
import { commandLine } from "./shell.js";

export async function reportPage(operation: Operation, result: Result): Promise<string> {
  const { parseHTML } = await import("linkedom");
  const { report, seed, settings } = reportOf(operation, result, builders);
  const command = commandLine(process.argv.slice(2));
  return builders.reportHtml(
    { ...report, warnings: report.warnings?.map(withFlags) },
    { version, seed, settings, command },
    parseHTML("<html></html>").document,
  );
}

/** A report's finding and tables. */
export function reportText(operation: Operation, result: Result): builders.TextBlock[] {
  const { title, finding, lead = "", sections } = reportOf(operation, result, builders).report;
  const parts = sections.flatMap((section) => {
    const tables = section.blocks.filter((block) => block.kind === "table");
    return tables.length > 0 ? [[section.title, section.lead].filter(Boolean).join(". "), ...tables] : [];
  });
  return [title, `${finding} ${lead}`.trim(), ...parts];
}
