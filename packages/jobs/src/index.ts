export type { Job, JobHost } from "./job.js";
export { createJobHost } from "./job-host.js";
export { type Chunk, type Progress, Runner, type RunOptions } from "./runner.js";
