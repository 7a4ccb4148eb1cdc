export { type ContentPlan, type PreparedContent, planContent } from "./content/content-plan.js";
export type { BlueprintCheck } from "./content/shadow-test.js";
export { evenExposure, evenOverlap, freeItems, highestOf, UnreachableLimit } from "./exposure/limits.js";
export { exposureControls } from "./exposure/registry.js";
export * from "./index.js";
export { methodOptions, parseMethod } from "./method-spec.js";
export { checkTuned } from "./rule-spec.js";
export { NO_ITEM, roundTheta } from "./selector.js";
export { PosteriorVarianceRule } from "./verification/posterior-variance.js";
