import type { PersonColumns } from "@thetakit/formats";
import { type Write, writeAtomically } from "./atomic-file.js";
import { type ReportMaker, withReport } from "./report.js";
import { type OutputFlags, requestedForm } from "./results.js";
import { writeRows } from "./rows.js";
import { printWhenDone } from "./spool.js";

/**
 * Sends a result for each person to stdout or `--out`, in constant memory: a table on a terminal, otherwise CSV
 * or JSON. If `batches` throws, nothing has been written.
 */
export function publishPeople<Row>(
  flags: OutputFlags,
  batches: AsyncIterable<Row[]>,
  columns: PersonColumns<Row>,
  report?: ReportMaker,
): Promise<void> {
  const isTerminal = flags.out === undefined && process.stdout.isTTY;
  const writer = writeRows[requestedForm(flags) === "json" ? "json" : isTerminal ? "table" : "csv"];
  // The report is finished before printing starts, which a reader such as `head` may cut short.
  const produce = async (write: Write): Promise<void> => {
    await withReport(flags, () => writer(batches, columns, write).then(() => ({ report })));
  };
  return flags.out === undefined ? printWhenDone(produce) : writeAtomically(flags.out, produce);
}
