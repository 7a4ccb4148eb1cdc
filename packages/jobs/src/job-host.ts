import { type Job, type JobHost, type Timed, timed } from "./job.js";

/** The whole of a worker's side: `expose(createJobHost(jobs))`. Its registry joins the lists that packages export. */
export function createJobHost(...lists: readonly (readonly Job[])[]): JobHost {
  const registry = new Map<string, Job>();
  for (const job of lists.flat()) {
    if (registry.has(job.name)) throw new Error(`two jobs are named "${job.name}"`);
    registry.set(job.name, job);
  }
  const open = new Map<number, (input: never) => unknown>();
  return {
    async open(id, name, setup): Promise<void> {
      const job = registry.get(name);
      if (!job) throw new Error(`the job "${name}" was not given to createJobHost`);
      open.set(id, await job.prepare(setup as never));
    },
    run: (id, input): Promise<Timed<unknown>> => timed(() => open.get(id)?.(input as never)),
    async close(id): Promise<void> {
      open.delete(id);
    },
  };
}
