export {
  AnswerList,
  type Answers,
  type BothOccasions,
  copyAnswers,
  filterAnswers,
  NO_ANSWERS,
  type PersonRecord,
  responsesByItem,
  type Sitting,
} from "./answers.js";
export { type BankSummary, type NameCount, type PoolSummary, summariseBank } from "./bank-summary.js";
export {
  describeFault,
  type Fault,
  FaultList,
  findNamed,
  InputError,
  type InputLocation,
  lookUp,
  problemOf,
} from "./input-error.js";
export type { Item, ItemFault, ItemInput, ParameterValues, Phase } from "./item.js";
export { PHASES, poolContradiction } from "./item.js";
export { DEFAULT_DIMENSION, ItemBank, type ItemLocator, type Loading } from "./item-bank.js";
export { ItemCatalogue } from "./item-catalogue.js";
export { itemWarnings, modelName } from "./item-checks.js";
export {
  drawResponse,
  type ItemCurve,
  LikelihoodTerms,
} from "./item-curve.js";
export type { ItemModel, Parameter } from "./item-model.js";
export {
  allParameters,
  columnOf,
  hasParameter,
  isItemField,
  mapParameters,
  modelOf,
  numbersIn,
  parameterFields,
  parametersOf,
  parameterTitle,
  usesParameter,
} from "./item-parameters.js";
export { BANK_LIMITS, LARGEST_ABILITY } from "./limits.js";
export { kebabCase, mention, withFlags, wordMentions } from "./mention.js";
export { type MethodSpec, type RuleSpec, ruleText, splitMethod, splitRule } from "./method-text.js";
export { logisticModels } from "./models/logistic.js";
export { findItemModel, itemModels } from "./models/registry.js";
export { sigmoid } from "./models/sigmoid.js";
export { nameKey } from "./name-key.js";
export { inverseMillsRatio, normalCdf, normalQuantile } from "./normal.js";
export { normalDensity } from "./normal-density.js";
export { Random } from "./random.js";
export { answersOf, type ResponseColumns } from "./response-columns.js";
export { evenGrid, probabilityTable, ResponseTable } from "./response-table.js";
export { type Rate, type RocAxis, readRoc } from "./roc-reading.js";
export { findRoot, leastWhere, type Tangent } from "./root-search.js";
export { shareSe } from "./share-error.js";
export { nearestName, quoted, suggestion } from "./suggestion.js";
export { simulatedTaker, type TestTaker } from "./test-taker.js";
