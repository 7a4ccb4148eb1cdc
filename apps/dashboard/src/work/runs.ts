import { useSyncExternalStore } from "react";
import { Store } from "../workspace/store.js";
import type { Failure, TaskInput, TaskName, TaskOutput } from "./protocol.js";
import { type TaskWorker, takeWorker, warmUp } from "./workers.js";

/** How the latest run under some name stands. */
export interface Run {
  readonly status: "running" | "done" | "cancelled" | "failed";
  readonly progress?: { readonly label: string; readonly share: number };
  readonly failure?: Failure;
}

export const runs = new Store<Readonly<Record<string, Run | undefined>>>({});
const running = new Map<string, TaskWorker>();

function setRun(name: string, run: Run | undefined): void {
  runs.set({ ...runs.state, [name]: run });
}

function stop(name: string): void {
  running.get(name)?.end();
  running.delete(name);
}

export function useRun(name: string): Run | undefined {
  return useSyncExternalStore(runs.subscribe, () => runs.state[name]);
}

/**
 * Runs a task in a worker of its own, so that cancelling can end the thread, in place of any run of this name.
 * It lasts until `receive` has made its output ready for the page.
 * It gives undefined after a fault. On success the worker is the caller's to end.
 */
export async function startRun<Task extends TaskName>(
  name: string,
  task: Task,
  input: TaskInput<Task> | Promise<TaskInput<Task>>,
  receive: (output: TaskOutput<Task>) => Promise<TaskOutput<Task>> = async (
    output,
  ): Promise<TaskOutput<Task>> => output,
): Promise<{ output: TaskOutput<Task>; worker: TaskWorker } | undefined> {
  stop(name);
  const worker = takeWorker();
  running.set(name, worker);
  setRun(name, { status: "running" });
  const { value, failure } = await worker.perform(task, await input, (label, done, total) => {
    if (running.get(name) === worker)
      setRun(name, { status: "running", progress: { label, share: total > 0 ? done / total : 0 } });
  });
  const output = failure ? undefined : await receive(value);
  if (running.get(name) !== worker) return undefined;
  running.delete(name);
  setRun(name, { status: failure ? "failed" : "done", failure });
  warmUp();
  if (!failure) return { output: output as TaskOutput<Task>, worker };
  worker.end();
  return undefined;
}

export function cancelRun(name: string): void {
  stop(name);
  setRun(name, { status: "cancelled" });
}

export function refuseRun(name: string, faults: Failure["faults"]): void {
  stop(name);
  setRun(name, { status: "failed", failure: { faults, total: faults.length } });
}

/** Also forgets its faults. */
export function dropRun(name: string): void {
  stop(name);
  setRun(name, undefined);
}

export function dropAllRuns(): void {
  for (const name of Object.keys(runs.state)) dropRun(name);
}
