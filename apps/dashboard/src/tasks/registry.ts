import { bankFormatsOf } from "./bank.js";
import { cohortCase } from "./cohort.js";
import { studyFile } from "./operate.js";
import { rowPage, rowsCsv } from "./rows.js";
import { performStep } from "./step.js";
import { moveTrial, openTrial, planTrial } from "./trial.js";
import { packWorkspace, unpackWorkspace } from "./workspace-file.js";

/** What a page can ask of a worker. Inputs and outputs must survive structured cloning. */
export const tasks = {
  ...{ performStep, studyFile, rowPage, rowsCsv, cohortCase, bankFormatsOf },
  ...{ openTrial, moveTrial, planTrial },
  ...{ packWorkspace, unpackWorkspace },
};
