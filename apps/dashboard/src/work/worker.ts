import "../no-eval.js";
import { calibrationJobs } from "@thetakit/calibration";
import { locateSolver } from "@thetakit/engine";
import { forensicsJobs } from "@thetakit/forensics";
import { InputError } from "@thetakit/irt-core";
import { createJobHost, type JobHost, type Progress, Runner } from "@thetakit/jobs";
import { simJobs } from "@thetakit/sim";
import { expose, wrap } from "comlink";
import solverUrl from "highs/runtime?url";
import { tasks } from "../tasks/registry.js";
import type { Outcome, TaskHost } from "./protocol.js";
import { spawn } from "./spawn.js";

const MOST_THREADS = 8;
const PROGRESS_INTERVAL_MS = 80;

function throttled(report: Progress): Progress {
  let last = -Infinity;
  return (label, done, total) => {
    if (performance.now() - last < PROGRESS_INTERVAL_MS) return;
    last = performance.now();
    report(label, done, total);
  };
}

/** Does one task, with helpers on the other cores. They are this worker's own, so ending it ends them. */
const perform: TaskHost = async (name, input, onProgress): Promise<Outcome<unknown>> => {
  const helpers: Worker[] = [];
  let fail: (error: Error) => void;
  const crash = new Promise<never>((_, reject) => {
    fail = reject;
  });
  const startHelper = (): JobHost => {
    const helper = spawn(import.meta.url, "helper");
    helper.addEventListener("error", (event) => fail(new Error(event.message)));
    helpers.push(helper);
    return wrap<JobHost>(helper);
  };
  const runner = new Runner(
    new Array(Math.min(navigator.hardwareConcurrency, MOST_THREADS) - 1).fill(startHelper),
  );
  try {
    const work = tasks[name](input as never, { runner, onProgress: onProgress && throttled(onProgress) });
    return { value: await Promise.race([work, crash]) };
  } catch (error) {
    if (error instanceof InputError) return { failure: { faults: error.faults, total: error.total } };
    throw error;
  } finally {
    for (const helper of helpers) helper.terminate();
  }
};

locateSolver({ locateFile: () => solverUrl });
expose(self.name === "helper" ? createJobHost(simJobs, calibrationJobs, forensicsJobs) : perform);
