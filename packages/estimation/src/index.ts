export type { NamedMoments, NormalMoments } from "./multivariate/normal.js";
export type {
  AbilityTracker,
  AnswerFollower,
  Estimate,
  EstimatorSettings,
  NormalPrior,
  Prior,
} from "./unidimensional/estimator.js";
export { createEstimator, estimatorSettings } from "./unidimensional/registry.js";
