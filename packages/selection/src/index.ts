export { selectorByRanking } from "./item-ranking.js";
export { type MethodDefinition, numberOption, type ParsedMethod } from "./method-spec.js";
export { PersonRandom } from "./person-random.js";
export type { PilotRequest, PilotResult, RunPilot, TestLog } from "./pilot.js";
export { type ControlDefinition, defineRule, type RuleDefinition, type TuningContext } from "./rule.js";
export { createSelector, type ParsedRule, parseRule, type TunedParameters } from "./rule-spec.js";
export { rules } from "./rules/registry.js";
export type { TestPassages } from "./selector.js";
export {
  type ItemSet,
  type SelectionContext,
  type SelectionState,
  type Selector,
  selectorByMerit,
} from "./selector.js";
