export {
  type CalibratedItem,
  type Calibration,
  type CalibrationOptions,
  calibrate,
} from "./calibrate.js";
export type { GroupEstimate } from "./group-estimate.js";
export type { ItemNote, ModelChoice } from "./item-plans.js";
export { calibrationJobs } from "./jobs.js";
export type { Priors } from "./mml/item-slots.js";
export type { NormalPrior } from "./mml/parameter-list.js";
export { type ResponseMatrix, responseMatrix } from "./response-matrix.js";
