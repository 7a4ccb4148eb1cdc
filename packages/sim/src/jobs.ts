import type { Job } from "@thetakit/jobs";
import { segallJob } from "./papers/segall/job.js";
import { cheatingJob } from "./plan/cheating-job.js";
import { fitJob } from "./plan/fit-job.js";
import { outcomesJob } from "./plan/outcomes-job.js";
import { realPeopleJob } from "./plan/real-people-job.js";
import { rivalsJob } from "./plan/rivals-job.js";
import { scoresJob } from "./plan/score-regression.js";
import { testsJob } from "./simulation/tests-job.js";
import { tuningJob } from "./simulation/tuning.js";
import { verifyJob } from "./verify/verify-job.js";

/** What a worker must know to take part in this package's work. */
export const simJobs: readonly Job[] = [
  // Item selection
  testsJob,
  tuningJob,
  // Verification
  fitJob,
  outcomesJob,
  cheatingJob,
  realPeopleJob,
  rivalsJob,
  scoresJob,
  segallJob,
  verifyJob,
];
