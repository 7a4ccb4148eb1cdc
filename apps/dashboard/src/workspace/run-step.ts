import { type Entries, joined } from "../forms/entries.js";
import type { Step } from "../steps/step.js";
import { reassembled } from "../work/pieces.js";
import { refuseRun, startRun } from "../work/runs.js";
import { type TaskWorker, takeWorker } from "../work/workers.js";
import { withCopies } from "./copies.js";
import { inputsOf } from "./inputs.js";
import { type StepResult, setResult, workspace } from "./workspace.js";

const holders = new Map<StepResult, TaskWorker>();

workspace.subscribe(() => {
  const current = Object.values(workspace.state.results);
  for (const [result, worker] of holders) {
    if (current.includes(result)) continue;
    worker.end();
    holders.delete(result);
  }
});

/** The worker that holds a result's rows. It lives as long as the result. */
export function holderOf(result: StepResult): TaskWorker {
  const worker = holders.get(result) ?? takeWorker();
  holders.set(result, worker);
  return worker;
}

/** All that a result was computed from, in files that can still be read. */
export function inputsIn({ asked, example }: StepResult): Promise<Entries> {
  return withCopies(joined(asked, example));
}

/** Runs a step on what the workspace holds now. Only success replaces its earlier result. */
export async function runStep(step: Step, { isUnasked = false } = {}): Promise<void> {
  const { name, command, makes } = step;
  const { asked, isExample, lacking } = inputsOf(workspace.state, step);
  if (lacking.length > 0)
    return refuseRun(
      name,
      lacking.map((setting) => ({ setting, problem: "is needed" })),
    );
  const request = withCopies(asked).then((entries) => ({
    ...{ name, command, entries, isExample, isUnasked },
    makes: makes?.(asked) ?? {},
  }));
  const done = await startRun(name, "performStep", request, reassembled);
  if (!done) return;
  const result = { ...done.output, command, asked, isUnasked };
  if (result.rows) holders.set(result, done.worker);
  else done.worker.end();
  setResult(name, result);
}
