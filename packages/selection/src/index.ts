export { type ContentPlan, type PreparedContent, planContent } from "./content/content-plan.js";
export type { BlueprintCheck } from "./content/shadow-test.js";
export { evenExposure, evenOverlap, UnreachableLimit } from "./exposure/limits.js";
export { exposureControls } from "./exposure/registry.js";
export { selectorByRanking } from "./item-ranking.js";
export {
  type MethodDefinition,
  methodOptions,
  numberOption,
  type ParsedMethod,
  parseMethod,
} from "./method-spec.js";
export { PersonRandom } from "./person-random.js";
export type { PilotRequest, PilotResult, RunPilot, TestLog } from "./pilot.js";
export { type ControlDefinition, defineRule, type RuleDefinition, type TuningContext } from "./rule.js";
export { checkTuned, createSelector, type ParsedRule, parseRule, type TunedParameters } from "./rule-spec.js";
export { rules } from "./rules/registry.js";
export {
  type ItemSet,
  NO_ITEM,
  roundTheta,
  type SelectionContext,
  type SelectionState,
  type Selector,
  selectorByMerit,
} from "./selector.js";
export { type EvidenceForecaster, PosteriorVarianceRule } from "./verification/posterior-variance.js";
