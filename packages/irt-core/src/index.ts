export {
  AnswerList,
  type Answers,
  type BothOccasions,
  copyAnswers,
  filterAnswers,
  NO_ANSWERS,
  type PersonRecord,
  type Sitting,
} from "./answers.js";
export { type BankSummary, type NameCount, type PoolSummary, summariseBank } from "./bank-summary.js";
export {
  describeFault,
  type Fault,
  FaultList,
  InputError,
  type InputLocation,
  lookUp,
  problemOf,
} from "./input-error.js";
export type { Item, ItemFault, ItemInput, Phase } from "./item.js";
export { PHASES, poolContradiction } from "./item.js";
export { DEFAULT_DIMENSION, ItemBank, type ItemLocator, type Loading } from "./item-bank.js";
export { BANK_LIMITS, itemWarnings, LARGEST_ABILITY } from "./item-checks.js";
export {
  drawResponse,
  type ItemCurve,
  type ItemModel,
  LikelihoodTerms,
} from "./item-curve.js";
export { kebabCase, mention, withFlags, wordMentions } from "./mention.js";
export { type MethodSpec, type RuleSpec, ruleText, splitMethod, splitRule } from "./method-text.js";
export { findItemModel, itemModels } from "./models/registry.js";
export { sigmoid } from "./models/sigmoid.js";
export { nameKey } from "./name-key.js";
export { inverseMillsRatio, normalCdf, normalDensity, normalQuantile } from "./normal.js";
export { Random } from "./random.js";
export { evenGrid, probabilityTable, ResponseTable } from "./response-table.js";
export { shareSe } from "./share-error.js";
