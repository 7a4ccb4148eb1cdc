import { InputError } from "@thetakit/irt-core";
import type { Provenance, Report } from "@thetakit/report";
import type { Command } from "commander";
import { version } from "../../package.json";
import { writeAtomically } from "./atomic-file.js";
import { commandLine } from "./shell.js";
import { printedWarnings } from "./warnings.js";

/** Flags that say where results go or how fast they come, and change none of them. */
const NOT_SETTINGS = new Set([
  "json",
  "csv",
  "out",
  "report",
  "workers",
  "bankOut",
  "peopleOut",
  "itemsOut",
  "byAbility",
]);

export interface ReportFlags {
  readonly report?: string;
}

/** Makes a report from the package's builders, which are loaded only if one is asked for. */
export type ReportMaker = (
  builders: typeof import("./builders.js"),
) => Pick<Provenance, "seed" | "settings"> & { readonly report: Report };

export function addReportOption(command: Command): Command {
  return command.option("--report <file>", "also write a report with charts, as one HTML file");
}

async function render(make: ReportMaker): Promise<string> {
  const [builders, { parseHTML }] = await Promise.all([import("./builders.js"), import("linkedom")]);
  const { report, seed, settings = {} } = make(builders);
  const provenance = {
    version,
    seed,
    settings: Object.fromEntries(Object.entries(settings).filter(([key]) => !NOT_SETTINGS.has(key))),
    command: commandLine(process.argv.slice(2)),
  };
  const warnings = report.warnings ?? printedWarnings();
  return builders.reportHtml({ ...report, warnings }, provenance, parseHTML("<html></html>").document);
}

/** Does a command's work and, under `--report`, writes the report that it offers. A bad path is refused first. */
export async function withReport<Result extends { readonly report?: ReportMaker }>(
  { report: path }: ReportFlags,
  work: () => Promise<Result>,
): Promise<Result> {
  if (path === undefined) return work();
  if (!/\.html?$/i.test(path))
    throw new InputError({ file: path, problem: "a report's name must end in .html" });
  return writeAtomically(path, async (write) => {
    const result = await work();
    if (result.report) await write(await render(result.report));
    return result;
  });
}
