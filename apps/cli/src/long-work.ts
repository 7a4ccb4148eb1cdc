import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { type JobHost, Runner, type RunOptions } from "@thetakit/jobs";
import { wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { Failure } from "./failure.js";
import { ProgressBar } from "./output/progress.js";

/** Runs `work` with a pool of threads and a progress bar, and takes both down afterwards. */
export async function longWork<Result>(
  work: (options: RunOptions) => Promise<Result>,
  workers = availableParallelism(),
): Promise<Result> {
  const threads: Worker[] = [];
  let fail: (error: Error) => void;
  const crash = new Promise<never>((_, reject) => {
    fail = reject;
  });
  const startWorker = (): JobHost => {
    const thread = new Worker(new URL("./worker.js", import.meta.url))
      .on("error", fail)
      .on("exit", (code) =>
        fail(
          new Failure(
            `a worker thread ended with code ${code} before its work was done; a rule must not call process.exit`,
          ),
        ),
      );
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
