export {
  type Blueprint,
  blueprintSchema,
  type Constraint,
  constraintSchema,
  itemSets,
  locateSolver,
  MOST_CONSTRAINTS,
} from "@thetakit/assembly";
export { InputError } from "@thetakit/irt-core";
export { DEFAULT_ESTIMATOR, DEFAULT_RULE, DEFAULT_SEED } from "./defaults.js";
export { type Design, parseDesign, pretestItemsOf, type TestDesign, testsOf, writeDesign } from "./design.js";
export {
  batteryDesignSchema,
  checkAgainst,
  type DesignInput,
  itemIdSchema,
  MOST_ITEMS_IN_A_TEST,
  testDesignSchema,
  type WrittenDesign,
  type WrittenTest,
} from "./design-schema.js";
export { jointPriorOf, weightsOf } from "./joint-settings.js";
export { type Answer, indexItems, type PhasedAnswer } from "./live/answer-sheet.js";
export type { AuditStep } from "./live/audit.js";
export { type LiveTest, loadTest } from "./live/load-test.js";
export type { SavedSession } from "./live/saved-session.js";
export type { Session, SessionResult } from "./live/session.js";
export type { PersonState, PersonVerification, StatelessTest, TestStep } from "./live/stateless-test.js";
export { populationSchema } from "./population-schema.js";
export { type PrepareOptions, prepareDesign, prepareTest, tuningContext } from "./run/prepare-test.js";
export type { TestResult, TestRun } from "./run/test-run.js";
export { contentHash } from "./saved/content-hash.js";
export {
  type FrozenTest,
  freezeTest,
  frozenTestSchema,
  parseFrozenTest,
  testHash,
} from "./saved/frozen-test.js";
export { bankHash } from "./saved/item-hash.js";
export type { CompositeScore, Score, ScoreFlag } from "./score.js";
export { reportedScore } from "./score.js";
export { createScorer, designScorer, type Scorer, type ScoringOptions } from "./scorer.js";
export type { Classification } from "./stopping/classifier.js";
export { classifiers } from "./stopping/registry.js";
export { STOP_REASONS, type StopReason } from "./stopping/stop-rule.js";
export { type CaseFile, caseFile, type OccasionScore } from "./verification/case-file.js";
export { initialScorer } from "./verification/initial-score.js";
export { InitialTest } from "./verification/initial-test.js";
export { invitation } from "./verification/invitation.js";
export { fewestItems, verificationPool } from "./verification/item-chooser.js";
export {
  bankOfPlan,
  cutOf,
  PLAN_FORMAT,
  PLAN_VERSION,
  type Plan,
  type PlanRules,
  parsePlan,
  planForTest,
  planHash,
  planSchema,
  withReserved,
} from "./verification/plan.js";
export type { ComparedMethod, PlanBand, PlanFigures, StressResult } from "./verification/plan-figures.js";
export type { Decision, ResultOptions, VerificationResult, VerificationStep } from "./verification/result.js";
export { prepareVerification, type VerificationRun, type Weighing } from "./verification/verification-run.js";
