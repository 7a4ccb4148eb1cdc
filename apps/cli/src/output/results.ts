import { extname } from "node:path";
import { InputError } from "@thetakit/irt-core";
import type { Command } from "commander";
import { type Write, writeAtomically } from "./atomic-file.js";
import { type ReportFlags, type ReportMaker, withReport } from "./report.js";
import { writeStdout } from "./spool.js";

export { writeStdout };

export interface OutputFlags extends ReportFlags {
  readonly out?: string;
  readonly json?: boolean;
}

/** One result in each form that it has. */
export interface Result {
  readonly json: unknown;
  text(): string;
  csv?(): string;
  readonly report?: ReportMaker;
}

export function addOutputOptions(command: Command): Command {
  return command
    .option("--json", "print JSON")
    .option("--out <file>", "write the result to a file; a name ending in .json or .csv sets its form");
}

/** The form that the flags ask for, if any. */
export function requestedForm({ json, out = "" }: OutputFlags): "json" | "csv" | undefined {
  const extension = extname(out).toLowerCase();
  if (/^\.xlsx?$/.test(extension)) {
    throw new InputError({
      file: out,
      problem: "workbooks are not written; name a .csv file, which spreadsheets open",
    });
  }
  if (json || extension === ".json") return "json";
  return extension === ".csv" ? "csv" : undefined;
}

/** Computes a result, and sends it to stdout or to `--out`. */
export function publish(flags: OutputFlags, compute: () => Promise<Result>): Promise<void> {
  const send = async (write: Write): Promise<void> => {
    const result = await withReport(flags, compute);
    const form = requestedForm(flags);
    if (form === "json") await write(`${JSON.stringify(result.json, null, 2)}\n`);
    else await write(form === "csv" && result.csv ? result.csv() : result.text());
  };
  return flags.out === undefined ? send(writeStdout) : writeAtomically(flags.out, send);
}
