export type { Progress, RunOptions } from "@thetakit/jobs";
export { type BatteryName, type StandInBattery, standInBattery } from "./data/battery.js";
export { OPENING_ITEM, type PaperBankName, paperBank } from "./data/paper-banks.js";
export { DEMO_EXAMINEES, type DemoResult, runDemo } from "./demo.js";
export { simJobs } from "./jobs.js";
export type { AbilityBand } from "./metrics/by-ability.js";
export type { Rate, RocPoint } from "./metrics/roc.js";
export type { StudyFigures } from "./metrics/study-tally.js";
export type { OwnBank } from "./papers/cheng-liou/banks.js";
export {
  type ChengLiouCondition,
  type ChengLiouOptions,
  type ChengLiouResult,
  type ChengLiouRow,
  reproduceChengLiou,
} from "./papers/cheng-liou/reproduce.js";
export type { ClaimResult, Finding } from "./papers/cheng-liou/verdicts.js";
export { type PaperFigure, reproduceSegall, type SegallResult } from "./papers/segall/reproduce.js";
export type { SegallRow } from "./papers/segall/rows.js";
export { PAPER_EXAMINEES, type PaperSettings, paperSettingsSchema } from "./papers/settings.js";
export { builtInTest } from "./plan/built-in.js";
export { type CohortMember, type CohortSettings, simulateCohort } from "./plan/cohort.js";
export type { PlanOptions } from "./plan/draft.js";
export { passesOn } from "./plan/fit-job.js";
export { checkPlan, makePlan } from "./plan/make-plan.js";
export type { RealPeople } from "./plan/pilot.js";
export { chooseReserved } from "./plan/reserve.js";
export {
  type CheckSettings,
  checkSettingsSchema,
  PLAN_DEFAULTS,
  type PlanSettings,
  planSettingsSchema,
} from "./plan/settings.js";
export { type PlanStandIn, planStandIn, planStandIns } from "./plan/stand-ins.js";
export { loadOwnRules } from "./simulation/own-rules.js";
export { type Condition, expandStudy, type Study, studyFileSchema } from "./study/conditions.js";
export type { PersonResult } from "./study/person-results.js";
export { type SettingHelp, settingHelp } from "./study/setting-types.js";
export {
  type DesignSettings,
  designSettingsSchema,
  type StudySettings,
  studySettingsSchema,
} from "./study/settings.js";
export { buildDesigns, type RuleResult, type SimulationOptions, simulate } from "./study/simulate.js";
export { simulateTest } from "./study/simulate-test.js";
export { type StudyData, statedPopulation } from "./study/study-population.js";
export { DEFAULT_SWEEP_POINTS, type SweepOptions, type SweepPoint, sweep } from "./study/sweep.js";
export { VERIFY_COLUMNS, type VerifiedPerson } from "./verify/verify-job.js";
export { type VerifyOptions, verifyPeople } from "./verify/verify-people.js";
export { assumedChangeNote, olderPlanNote } from "./verify/warnings.js";
