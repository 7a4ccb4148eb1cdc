import { version } from "../../../cli/package.json";
import type { Entries } from "../forms/entries.js";
import { save } from "../results/downloads.js";
import { STEPS } from "../steps/path.js";
import { inPieces, reassembled } from "../work/pieces.js";
import { dropAllRuns, startRun } from "../work/runs.js";
import { BUILD } from "../work/workers.js";
import { withCopies } from "./copies.js";
import { resultOf } from "./inputs.js";
import { hasUnsavedWork, lastSaved, type StepResult, type Workspace, workspace } from "./workspace.js";

export const WORKSPACE_FILE = "workspace.zip";
/** The name under which saving and opening report their progress and faults. */
export const FILE_RUN = "workspace";

async function contentsOf(state: Workspace): Promise<Workspace> {
  const forms: Record<string, Entries> = {};
  const results: Record<string, StepResult> = {};
  for (const [name, form] of Object.entries(state.forms)) if (form) forms[name] = await withCopies(form);
  for (const step of STEPS) {
    const result = resultOf(state, step);
    if (result) results[step.name] = { ...inPieces(result), asked: await withCopies(result.asked) };
  }
  return { forms, results };
}

export async function saveWorkspace(): Promise<void> {
  const { state } = workspace;
  const request = contentsOf(state).then((contents) => ({
    contents,
    file: WORKSPACE_FILE,
    savedBy: version,
    build: BUILD,
  }));
  const done = await startRun(FILE_RUN, "packWorkspace", request);
  if (!done) return;
  done.worker.end();
  save(WORKSPACE_FILE, done.output);
  lastSaved.set(state);
}

async function received({ forms, results: sent }: Workspace): Promise<Workspace> {
  const results: Record<string, StepResult> = {};
  for (const [name, result] of Object.entries(sent)) if (result) results[name] = await reassembled(result);
  return { forms, results };
}

export async function openWorkspace(file: File): Promise<void> {
  const done = await startRun(FILE_RUN, "unpackWorkspace", { file, build: BUILD }, received);
  if (!done) return;
  done.worker.end();
  const question = `Open ${file.name} in place of this workspace, which has work that is not saved?`;
  if (hasUnsavedWork(workspace.state, lastSaved.state) && !confirm(question)) return;
  dropAllRuns();
  lastSaved.set(done.output);
  workspace.set(done.output);
}
