export {
  blueprintSchema,
  type Constraint,
  constraintSchema,
  itemSets,
  MOST_CONSTRAINTS,
} from "@thetakit/assembly/internal";
export { DEFAULT_ESTIMATOR, DEFAULT_RULE, DEFAULT_SEED } from "./defaults.js";
export { hasEarlyStop, pretestItemsOf, testsOf, writeDesign } from "./design.js";
export {
  batteryDesignSchema,
  checkAgainst,
  itemIdSchema,
  MOST_ITEMS_IN_A_TEST,
  testDesignSchema,
} from "./design-schema.js";
export * from "./index.js";
export { jointPriorOf, weightsOf } from "./joint-settings.js";
export { indexItems } from "./live/answer-sheet.js";
export { populationSchema } from "./population-schema.js";
export type { LevelAgreement } from "./reporting/level-agreement.js";
export { overall, Reporter } from "./reporting/reporter.js";
export { type ScoreTable, scoreTable } from "./reporting/score-table.js";
export { reporterOf } from "./reporting/test-reporter.js";
export { tuningContext } from "./run/prepare-test.js";
export { testItems } from "./run/test-items.js";
export { contentHash } from "./saved/content-hash.js";
export { frozenTestSchema, parseFrozenTest } from "./saved/frozen-test.js";
export { errorsHash } from "./saved/item-hash.js";
export { savedDesign } from "./saved/saved-design.js";
export { savedFileSchema } from "./saved/saved-file.js";
export { reportedScore } from "./score.js";
export { createScorer, designScorer, type Scorer, type ScoringOptions } from "./scorer.js";
export { scoreRange } from "./stopping/cut.js";
export { classifiers } from "./stopping/registry.js";
export { STOP_REASONS } from "./stopping/stop-rule.js";
export { skipRefusal } from "./verification/answer-guard.js";
export { initialScorer } from "./verification/initial-score.js";
export { InitialTest } from "./verification/initial-test.js";
export { invitation } from "./verification/invitation.js";
export { fewestItems, verificationPool } from "./verification/item-chooser.js";
export {
  bankOfPlan,
  checkPlanForm,
  cutOf,
  PLAN_FORMAT,
  PLAN_VERSION,
  planForTest,
  planHash,
  planSchema,
  withReserved,
} from "./verification/plan.js";
export type { ComparedMethod, PlanBand, StressResult } from "./verification/plan-figures.js";
