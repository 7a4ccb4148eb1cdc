import { type Job, type JobHost, type Timed, timed } from "./job.js";
import { isPauseDue, pause, sleep } from "./pause.js";

/** A run of people, counted from 0. */
export interface Chunk {
  readonly from: number;
  readonly count: number;
}

/** Says how far a long piece of work has come. `done` and `total` are in any one unit. */
export type Progress = (label: string, done: number, total: number) => void;

/** How long work is done. No choice here changes a result. */
export interface RunOptions {
  /** Default: this thread alone. */
  readonly runner?: Runner;
  readonly onProgress?: Progress;
}

/** Work that ends sooner than this is not worth starting a worker for. */
const WORKER_DELAY_MS = 30;
const CHUNK_MS = 25;
const FIRST_CHUNK = 2;
const LARGEST_CHUNK = 4000;
const CHUNK_GROWTH = 4;
/** Outputs that may wait for an earlier one, per thread. It bounds memory. */
const BACKLOG = 16;

/** Shares jobs between this thread and any workers, and delivers their outputs in order. */
export class Runner {
  private readonly hosts: (JobHost | undefined)[] = [];
  private jobsOpened = 0;

  /** Each of `workers` starts one, and is called only when there is work for it. */
  constructor(private readonly workers: readonly (() => JobHost)[] = []) {}

  /** Runs `job` on each input. `inputs` is read lazily, and `deliver` is called in its order. */
  async map<Setup, Input, Output>(
    job: Job<Setup, Input, Output>,
    setup: Setup,
    inputs: Iterable<Input>,
    deliver: (output: Output, input: Input, milliseconds: number) => void | Promise<void>,
  ): Promise<void> {
    const id = this.jobsOpened++;
    const queue = inputs[Symbol.iterator]();
    const deliveries: Promise<void>[] = [Promise.resolve()];
    let drained = false;

    const drain = async (
      run: (input: Input) => Promise<Timed<Output>>,
      alwaysPauses: boolean,
    ): Promise<void> => {
      while (!drained) {
        const { done, value: input } = queue.next();
        if (done) break;
        const result = run(input);
        const delivery = Promise.all([result, deliveries.at(-1)]).then(([{ output, milliseconds }]) =>
          deliver(output, input, milliseconds),
        );
        delivery.catch(() => {
          drained = true;
        });
        deliveries.push(delivery);
        await result;
        if (deliveries.length > BACKLOG * (this.workers.length + 1)) await deliveries.shift();
        if (alwaysPauses || isPauseDue()) await pause();
      }
      drained = true;
    };

    const work = await job.prepare(setup);
    const help = async (worker: number): Promise<void> => {
      await sleep(WORKER_DELAY_MS);
      if (drained) return;
      this.hosts[worker] ??= this.workers[worker]();
      const host = this.hosts[worker];
      await host.open(id, job.name, setup);
      const run = (input: Input): Promise<Timed<Output>> =>
        (host.run(id, input) as Promise<Timed<Output>>).catch(async (error: unknown) => {
          // An error loses its class and fields between threads, so the same input raises it again on this one.
          await (await job.prepare(setup))(input);
          throw error;
        });
      // Two inputs in flight keep the worker busy while this thread computes.
      await Promise.all([drain(run, false), drain(run, false)]);
      await host.close(id);
    };
    // A worker that is still starting when the work ends is not waited for.
    const workerFailure = new Promise<never>((_, reject) => {
      for (const worker of this.workers.keys()) help(worker).catch(reject);
    });
    const local = drain((input) => timed(() => work(input)), this.workers.length > 0);
    try {
      await Promise.race([local.then(() => deliveries.at(-1)), workerFailure]);
    } finally {
      drained = true;
    }
  }

  /** Runs `job` over `total` people, in chunks sized by how long they take: so no result may depend on their size. */
  mapChunks<Setup, Output>(
    job: Job<Setup, Chunk, Output>,
    setup: Setup,
    total: number,
    deliver: (output: Output, chunk: Chunk) => void | Promise<void>,
  ): Promise<void> {
    let size = FIRST_CHUNK;
    function* chunks(): Generator<Chunk> {
      for (let from = 0; from < total; ) {
        const count = Math.min(size, total - from);
        yield { from, count };
        from += count;
      }
    }
    return this.map(job, setup, chunks(), (output, chunk, milliseconds) => {
      const fitting = Math.ceil(chunk.count * Math.min(CHUNK_MS / milliseconds, CHUNK_GROWTH));
      size = Math.min(Math.max(fitting, Math.ceil(size / 2)), LARGEST_CHUNK);
      return deliver(output, chunk);
    });
  }
}
