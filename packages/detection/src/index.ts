export { type Discriminant, discriminantScores, fitDiscriminant } from "./baselines/discriminant.js";
export { type Baseline, baselines } from "./baselines/registry.js";
export { type BaselineOptions, BaselineTracker } from "./baselines/tracker.js";
export { CompositeCurves, compositeSd } from "./composite/composite-curves.js";
export { CompositePosterior } from "./composite/composite-posterior.js";
export { FloorBet, type Guarantee } from "./composite/floor-bet.js";
export { ScoreEvidence } from "./composite/score-evidence.js";
export { honestPrior, type ScoreRegression } from "./composite/score-regression.js";
export { type BandBounds, bandOf, type ScoreRange, type Verdict, verdictAt } from "./decision/bounds.js";
export { changeContradiction } from "./decision/change-check.js";
export { cohortContradiction, type ExpectedScores, type ScoreSummary } from "./decision/cohort-check.js";
export { Improvement, UPPER_TAILS } from "./decision/improvement.js";
export { AveragedEvidence } from "./evidence/averaged.js";
export { meetsPosteriorThreshold, posteriorProbability } from "./evidence/probability.js";
export { createEvidenceTracker, evidenceMethods, findEvidenceMethod } from "./evidence/registry.js";
export type { EvidenceMethod, EvidenceTracker, PersonEvidence, TrackerOptions } from "./evidence/tracker.js";
export { type FitOptions, fitPopulation, type PopulationFit } from "./fit/fit-population.js";
export { type FitPass, type PassSums, preparePass, type RunPass } from "./fit/pass.js";
export { resolveAbilities } from "./population/abilities.js";
export { populationProblems } from "./population/checks.js";
export { InitialScorer } from "./population/initial-score.js";
export { type GainSource, type Group, PeopleSampler } from "./population/people.js";
export {
  type GainLink,
  type GainModel,
  POPULATION_FORMAT,
  POPULATION_VERSION,
  type Population,
  type ResolvedAbilities,
  type ResolvedPopulation,
} from "./population/population.js";
export { resolvePopulation } from "./population/resolve.js";
export { SurrogateGenerator } from "./population/surrogate.js";
