import type { Job } from "@thetakit/jobs";
import { pairJob } from "./similarity/pair-search.js";

/** What a worker must know to take part in this package's work. */
export const forensicsJobs: readonly Job[] = [pairJob];
