export type { Progress, RunOptions } from "@thetakit/jobs";
export type { BatteryName } from "./data/battery.js";
export { type PaperBankName, paperBank } from "./data/paper-banks.js";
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
export type { PaperSettings } from "./papers/settings.js";
export { builtInTest } from "./plan/built-in.js";
export { type CohortMember, type CohortSettings, simulateCohort } from "./plan/cohort.js";
export type { PlanOptions } from "./plan/draft.js";
export { checkPlan, makePlan } from "./plan/make-plan.js";
export type { RealPeople } from "./plan/pilot.js";
export type { CheckSettings, PlanSettings } from "./plan/settings.js";
export type { LeakFigures } from "./planting/leak-tally.js";
export type { Role } from "./planting/planted-respondent.js";
export type { PersonResult } from "./study/person-results.js";
export type { DesignSettings, StudySettings } from "./study/settings.js";
export { buildDesigns, type RuleResult, type SimulationOptions, simulate } from "./study/simulate.js";
export type { StudyData } from "./study/study-population.js";
export { type SweepOptions, type SweepPoint, sweep } from "./study/sweep.js";
export type { VerifiedPerson } from "./verify/verify-job.js";
export { type VerifyOptions, verifyPeople } from "./verify/verify-people.js";
