import type { Job } from "@thetakit/jobs";
import { expectationJob } from "./mml/e-step.js";

/** What a worker must know to take part in this package's work. */
export const calibrationJobs: readonly Job[] = [expectationJob];
