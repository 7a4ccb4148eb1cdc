import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { type JobHost, Runner, type RunOptions } from "@thetakit/jobs";
import { wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import type { Command } from "commander";
import { wholeNumber } from "./input/arguments.js";
import { ProgressBar } from "./output/progress.js";

const MOST_WORKERS = 256;

export interface WorkerFlags {
  readonly workers?: number;
}

export function addWorkerOption(command: Command): Command {
  return command.option(
    "--workers <count>",
    "threads to use; results do not depend on it (default: all cores)",
    wholeNumber(1, MOST_WORKERS),
  );
}

/** Runs `work` with a pool of threads and a progress bar, and takes both down afterwards. */
export async function longWork<Result>(
  { workers = availableParallelism() }: WorkerFlags,
  work: (options: Required<RunOptions>) => Promise<Result>,
): Promise<Result> {
  const threads: Worker[] = [];
  let fail: (error: Error) => void;
  const crash = new Promise<never>((_, reject) => {
    fail = reject;
  });
  const startWorker = (): JobHost => {
    const thread = new Worker(new URL("./worker.js", import.meta.url)).on("error", fail);
    threads.push(thread);
    return wrap<JobHost>(nodeEndpoint(thread));
  };
  const bar = new ProgressBar();
  try {
    // This thread works too.
    const runner = new Runner(new Array(workers - 1).fill(startWorker));
    return await Promise.race([work({ runner, onProgress: bar.update }), crash]);
  } finally {
    bar.stop();
    for (const thread of threads) void thread.terminate();
  }
}
