import type { Progress } from "@thetakit/sim";
import { proxy, type Remote, wrap } from "comlink";
import type { Outcome, TaskHost, TaskInput, TaskName, TaskOutput } from "./protocol.js";
import { spawn } from "./spawn.js";
import workerUrl from "./worker.js?worker&url";

/** Tells this build from any other: the file's name has a hash of all the code that computes. */
export const BUILD = workerUrl.slice(workerUrl.lastIndexOf("/") + 1);

const NOT_STARTED =
  "some of the program could not be loaded. If thetakit dashboard was stopped, start it again";

export class TaskWorker {
  private readonly thread = spawn(new URL(workerUrl, location.href).href, "task");
  private readonly host: Remote<TaskHost> = wrap<TaskHost>(this.thread);
  private readonly crash = new Promise<Error>((resolve) =>
    this.thread.addEventListener("error", ({ message }) => resolve(new Error(message ?? NOT_STARTED))),
  );

  /** It never rejects, and never settles once the worker has ended. */
  async perform<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    onProgress?: Progress,
  ): Promise<Outcome<TaskOutput<Name>>> {
    const work = this.host(name, input, onProgress && proxy(onProgress)).catch((error: Error) => error);
    const outcome = await Promise.race([work, this.crash]);
    if (!(outcome instanceof Error)) return outcome as Outcome<TaskOutput<Name>>;
    console.error(outcome);
    // Browsers word a failure to load more code in their own ways, and all with these words.
    const problem = /dynamically imported|importing a module/i.test(outcome.message)
      ? NOT_STARTED
      : outcome.message;
    return { failure: { faults: [{ problem }], total: 1, isInternal: true } };
  }

  end(): void {
    this.thread.terminate();
  }
}

let spare: TaskWorker | undefined;

/** Starts a worker ahead of need. */
export function warmUp(): void {
  spare ??= new TaskWorker();
}

export function takeWorker(): TaskWorker {
  const worker = spare ?? new TaskWorker();
  spare = undefined;
  return worker;
}

/** Does a short task that no page need watch. */
export function performOnce<Name extends TaskName>(
  name: Name,
  input: TaskInput<Name>,
): Promise<Outcome<TaskOutput<Name>>> {
  const worker = takeWorker();
  return worker.perform(name, input).finally(() => {
    worker.end();
    warmUp();
  });
}
