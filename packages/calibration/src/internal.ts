export { analyseItems } from "./analysis/analyse-items.js";
export { type Audit, type AuditedItem, type AuditedNote, auditCalibration } from "./analysis/audit.js";
export type { ItemFlag } from "./analysis/flags.js";
export { difExample, linkExample } from "./audit-examples.js";
export { type BatteryCalibration, calibrateBattery } from "./battery.js";
export { MOST_PASSES } from "./calibrate.js";
export { type Dif, type DifRow, findDif } from "./dif/dif.js";
export * from "./index.js";
export { FEWEST_ANSWERS } from "./item-plans.js";
export { type AnchorComparison, type Link, linkBanks } from "./link/link.js";
export { LINK_METHODS } from "./link/methods.js";
export { rescaleItem } from "./link/rescale.js";
export { MOST_NODES } from "./mml/grid.js";
export { DEFAULT_PRIORS } from "./mml/item-slots.js";
export {
  answersAt,
  ResponseMatrixBuilder,
  selectItems,
} from "./response-matrix.js";
