import type { Job } from "@thetakit/jobs";

/** What a worker must know to take part in this package's work. */
export const calibrationJobs: readonly Job[] = [];
