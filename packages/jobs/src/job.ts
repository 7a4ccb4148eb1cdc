/**
 * Work that can be shared among threads. `Setup`, `Input` and `Output` must survive structured cloning, and an
 * output must depend on the setup and its own input alone, so that the number of threads changes nothing.
 */
export interface Job<Setup = never, Input = never, Output = unknown> {
  /** Its key in the registry of jobs, by which a worker finds it. */
  readonly name: string;
  /** Runs once on each thread that takes part. */
  prepare(setup: Setup): Promise<(input: Input) => Output | Promise<Output>>;
}

export interface Timed<Output> {
  readonly output: Output;
  readonly milliseconds: number;
}

/** What a worker exposes, through comlink for instance. `id` tells apart jobs that are open at once. */
export interface JobHost {
  open(id: number, name: string, setup: unknown): Promise<void>;
  run(id: number, input: unknown): Promise<Timed<unknown>>;
  close(id: number): Promise<void>;
}

export async function timed<Output>(work: () => Output | Promise<Output>): Promise<Timed<Output>> {
  const start = performance.now();
  const output = await work();
  return { output, milliseconds: performance.now() - start };
}
