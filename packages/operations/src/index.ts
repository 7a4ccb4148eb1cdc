export { designSettings } from "./inputs/design.js";
export { answerSettings, gathered } from "./inputs/responses.js";
export { readPlan, readPopulationFor } from "./inputs/saved-files.js";
export { loadSource, loadTestFile, ruleModule, ruleModules } from "./inputs/source.js";
export {
  type Builders,
  type Condition,
  type Context,
  defineOperation,
  type Files,
  type Host,
  type Operation,
  type OutputFile,
  perform,
  type Reported,
  type Result,
  type ResultOf,
  reportOf,
  resultOf,
  type Shell,
} from "./operation.js";
export { default as bankOperation } from "./operations/bank.js";
export { default as buildOperation } from "./operations/build.js";
export { default as planOperation, planSettings } from "./operations/plan.js";
export { entry, type OperationEntry, operations } from "./operations/registry.js";
export { default as reproduceOperation } from "./operations/reproduce.js";
export { default as simulateOperation } from "./operations/simulate.js";
export { default as verifyOperation } from "./operations/verify.js";
export { file, text, toggle, wholeNumber } from "./settings/kinds.js";
export {
  parseSettings,
  pick,
  type Setting,
  type Settings,
  type Values,
} from "./settings/setting.js";
export { readStudy } from "./settings/study-file.js";
