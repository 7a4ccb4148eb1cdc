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
  type Shell,
} from "./operation.js";
export { default as bankOperation } from "./operations/bank.js";
export { entry, type OperationEntry, operations } from "./operations/registry.js";
export { parseSettings, type Setting, type Settings, type Values } from "./settings/setting.js";
