import { extname } from "node:path";
import { InputError, mention } from "@thetakit/irt-core";
import {
  type Condition,
  file,
  type Host,
  type Operation,
  perform,
  pick,
  type Result,
  type Settings,
  toggle,
  type Values,
  wholeNumber,
} from "@thetakit/operations/internal";
import { files as onDisk } from "./input/files.js";
import { type Write, withFiles, writeAtomically } from "./output/atomic-file.js";
import { writeRows } from "./output/rows.js";
import { shell } from "./output/shell.js";
import { printWhenDone } from "./output/spool.js";
import { blocksText } from "./output/table.js";
import { warn } from "./output/warnings.js";

const DELIVERY = {
  workers: wholeNumber(1, 256, "threads to use; results do not depend on it (default: all cores)"),
  json: toggle("print JSON"),
  csv: toggle("print CSV"),
  out: file("write the result to a file; a name ending in .json or .csv sets its form"),
  report: file("also write a report with charts, as one HTML file"),
};

type Delivery = Values<typeof DELIVERY>;
type Form = "json" | "csv" | undefined;

/** The flags that say where an operation's results go or how fast they come, and change none of them. */
export function deliveryOf({ isLong, hasRows, json, csv, report, outputs }: Operation): Settings {
  const has = { workers: isLong, json: hasRows ?? json, csv, out: hasRows ?? json, report };
  return {
    ...Object.fromEntries(Object.entries(DELIVERY).filter(([name]) => Reflect.get(has, name))),
    ...outputs,
  };
}

function formOf(operation: Operation, { json, csv, out = "" }: Delivery): Form {
  const extension = extname(out).toLowerCase();
  if (/^\.xlsx?$/.test(extension))
    throw new InputError({
      file: out,
      problem: "workbooks are not written; name a .csv file, which spreadsheets open",
    });
  if (json && csv) throw new InputError(`give either ${mention("json")} or ${mention("csv")}`);
  if (json || (!csv && extension === ".json")) return "json";
  if (!csv && extension !== ".csv") return undefined;
  if (operation.csv ?? operation.hasRows) return "csv";
  throw new InputError({ file: out, problem: "this result has no form as CSV; name a .json or .txt file" });
}

async function inForm(operation: Operation, result: Result, form: Form): Promise<string> {
  if (form === "csv") return operation.csv?.(result.output) ?? "";
  if (form === "json") {
    const json = operation.json?.(result.output);
    return typeof json === "string" ? json : `${JSON.stringify(json, null, 2)}\n`;
  }
  if (operation.text ?? !operation.report) return blocksText(operation.text?.(result.output) ?? []);
  return blocksText((await import("./output/report-page.js")).reportText(operation, result));
}

/** Runs an operation, and sends its results where the flags say. If it fails, nothing is printed or written. */
export async function deliver(
  operation: Operation,
  conditions: readonly Condition[],
  flags: Delivery,
  files = onDisk,
): Promise<void> {
  const { outputs = {}, isLong, hasRows } = operation;
  const out = outputs.out ? undefined : flags.out;
  const form = formOf(operation, { ...flags, out });
  if (flags.report !== undefined && !/\.html?$/i.test(flags.report))
    throw new InputError({ file: flags.report, problem: "a report's name must end in .html" });
  const isTerminal = out === undefined && process.stdout.isTTY;
  const produce = (write: Write): Promise<Result> =>
    withFiles(
      { ...(pick(flags, outputs) as Record<string, string>), report: flags.report },
      async ({ report, ...opened }) => {
        const takeRows: Host["takeRows"] = (batches, columns) =>
          writeRows[form ?? (isTerminal ? "table" : "csv")](batches, columns, write);
        const run = (work?: Host["work"]): Promise<Result> =>
          perform(operation, conditions, { files, work, outputs: opened, takeRows, shell, onWarning: warn });
        const result = await (isLong ? (await import("./long-work.js")).longWork(run, flags.workers) : run());
        await report?.write(await (await import("./output/report-page.js")).reportPage(operation, result));
        // On a terminal warnings come last, where they are seen. Elsewhere they come first, since a reader such as `less` can hold up the rest.
        if (!isTerminal) for (const warning of result.warnings) warn(warning);
        if (!hasRows) await write(await inForm(operation, result, form));
        return result;
      },
    );
  const result = await (out === undefined ? printWhenDone(produce) : writeAtomically(out, produce));
  for (const warning of result.warnings) warn(warning);
  const afterword = operation.afterword?.(result, flags).flatMap((block) => block || []) ?? [];
  if (afterword.length > 0) process.stderr.write(blocksText(afterword));
}
