import { itemPage, openBank } from "./bank.js";
import { cohortCase, cohortPage, decisionsCsv, verifyCohort } from "./cohort.js";
import { compare } from "./compare.js";
import { reproduce } from "./papers.js";
import { findPlan } from "./plan.js";
import { moveTrial, openTrial, planTrial } from "./trial.js";

/** What a page can ask of a worker. Inputs and outputs must survive structured cloning. */
export const tasks = {
  ...{ openBank, itemPage },
  ...{ compare, reproduce },
  ...{ findPlan, verifyCohort, cohortPage, cohortCase, decisionsCsv },
  ...{ openTrial, moveTrial, planTrial },
};
