export type { Baseline } from "./baselines/registry.js";
export { type BaselineOptions, BaselineTracker } from "./baselines/tracker.js";
export type { Guarantee } from "./composite/floor-bet.js";
export type { ScoreRegression } from "./composite/score-regression.js";
export type { BandBounds, ScoreRange, Verdict } from "./decision/bounds.js";
export { createEvidenceTracker } from "./evidence/registry.js";
export type { EvidenceTracker, PersonEvidence, TrackerOptions } from "./evidence/tracker.js";
export { type FitOptions, fitPopulation, type PopulationFit } from "./fit/fit-population.js";
export type { FitPass, PassSums, RunPass } from "./fit/pass.js";
export type { Group } from "./population/people.js";
export type {
  GainLink,
  GainModel,
  Population,
  ResolvedAbilities,
  ResolvedPopulation,
} from "./population/population.js";
export { resolvePopulation } from "./population/resolve.js";
