import type { RunOptions } from "@thetakit/jobs";
import type { Host, Result } from "@thetakit/operations";
import { type Entries, joined } from "../forms/entries.js";
import type { Made } from "../steps/step.js";
import { inPieces } from "../work/pieces.js";
import type { StepResult } from "../workspace/workspace.js";
import { checkSubtests, itemTable } from "./bank.js";
import { holdRecords } from "./cohort.js";
import { exampleFor } from "./examples.js";
import { keptOutputs } from "./files.js";
import { loadOperation, operate } from "./operate.js";
import { isStored, openPlan } from "./plan.js";
import { type RowTable, rowsFile } from "./rows.js";
import { sittingTable } from "./screening.js";

/** Tables that an operation's output holds, by command. */
const TABLES: Readonly<Record<string, (output: unknown) => RowTable>> = {
  bank: itemTable,
  screen: sittingTable,
};

export interface StepRequest {
  readonly name: string;
  readonly command: string;
  readonly entries: Entries;
  readonly isExample: boolean;
  readonly isUnasked: boolean;
  readonly makes: Made;
}

export type StepOutput = Pick<StepResult, "example" | "isOpened" | "made" | "rows" | "figures" | "pieces">;

/** Runs a step's operation, and keeps the files and the rows that it writes. */
export async function performStep(request: StepRequest, work: RunOptions): Promise<StepOutput> {
  const { name, command, isExample, isUnasked, makes } = request;
  const operation = await loadOperation(command);
  const example = isExample ? await exampleFor(name, request.entries) : undefined;
  const entries = joined(request.entries, example);
  checkSubtests(entries);
  const { outputs, files } = keptOutputs(
    Object.fromEntries(Object.entries(makes).map(([output, { file }]) => [output, file])),
  );
  let table: RowTable | undefined;
  const takeRows: Host["takeRows"] = async (batches, { headings, cells }) => {
    table = { headings, rows: [] };
    for await (const batch of batches) for (const row of batch) table.rows.push(cells(row));
  };
  const isOpened =
    command === "plan" && (entries.uploads.plan !== undefined || (isUnasked && isStored(entries)));
  const figures: Result = isOpened
    ? await openPlan(entries, outputs)
    : await operate(operation, entries, { work, outputs, takeRows, onRecords: holdRecords });
  await outputs.csv?.write(operation.csv?.(figures.output) ?? "");
  table ??= TABLES[command]?.(figures.output);
  return inPieces({ example, isOpened, figures, made: files(), rows: table && rowsFile(table) });
}
