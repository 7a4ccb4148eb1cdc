export {
  AnswerList,
  copyAnswers,
  copyOccasions,
  filterAnswers,
  itemsOf,
  NO_ANSWERS,
  responsesByItem,
} from "./answers.js";
export { clamp } from "./clamp.js";
export { dot } from "./dot.js";
export { FaultList } from "./fault-list.js";
export * from "./index.js";
export { findNamed, lookUp, problemOf, unlistedFaults } from "./input-error.js";
export { PHASES, poolContradiction } from "./item.js";
export { DEFAULT_DIMENSION } from "./item-bank.js";
export { checkItem, itemWarnings, modelName, strayScales } from "./item-checks.js";
export { categoryChances, drawResponse, LikelihoodTerms } from "./item-curve.js";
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
  statedValue,
  UNUSED_VALUES,
  usesParameter,
} from "./item-parameters.js";
export { BANK_LIMITS, LARGEST_ABILITY, MOST_SECONDS } from "./limits.js";
export { kebabCase, withFlags, wordMentions } from "./mention.js";
export { ruleText, splitMethod, splitRule } from "./method-text.js";
export { logisticModels } from "./models/logistic.js";
export { findItemModel } from "./models/registry.js";
export { sigmoid } from "./models/sigmoid.js";
export { nameKey } from "./name-key.js";
export { inverseMillsRatio, normalCdf, normalQuantile } from "./normal.js";
export { normalDensity, normalWeights } from "./normal-density.js";
export { isNominal, refuseNominalItems } from "./ordered-categories.js";
export { answersOf } from "./response-columns.js";
export { evenGrid, ResponseTable } from "./response-table.js";
export { type RocAxis, readRoc } from "./roc-reading.js";
export { findRoot, firstWhere, leastWhere, type Tangent } from "./root-search.js";
export { shareSe } from "./share-error.js";
export { chiSquareTail, falseDiscoveryRates } from "./significance.js";
export { firstSpelling, spellingKey } from "./spelling.js";
export { hasStandardErrors, varianceOfExpectation } from "./standard-errors.js";
export { nearestName, quoted, quotedList, suggestion } from "./suggestion.js";
export {
  correlation,
  countsOf,
  finiteOrNull,
  jackknifeSe,
  mean,
  median,
  quantiles,
  standardDeviation,
  sum,
} from "./summaries.js";
export { simulatedTaker, type TestTaker } from "./test-taker.js";
export { withRoom } from "./with-room.js";
