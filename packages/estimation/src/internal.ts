export * from "./index.js";
export type { AbilityModel, Link } from "./multivariate/ability-model.js";
export { choleskyInPlace, choleskySolve, forwardSolve } from "./multivariate/cholesky.js";
export { ExpectationPropagation } from "./multivariate/expectation-propagation.js";
export { ForecastTable } from "./multivariate/forecast-table.js";
export { JointTracker } from "./multivariate/joint-tracker.js";
export { MultivariateNormal, marginal, marginalOf, marginals } from "./multivariate/normal.js";
export { PoolRows } from "./multivariate/pool-rows.js";
export { PosteriorMode } from "./multivariate/posterior-mode.js";
export { FULL_PRECISION, type Precision, QUICK_PRECISION } from "./multivariate/precision.js";
export { TabulatedLikelihood } from "./multivariate/tabulated-likelihood.js";
export { ParameterAllowance } from "./parameter-error/allowance.js";
export { ColumnTable } from "./unidimensional/column-table.js";
export { GridPosterior } from "./unidimensional/grid-posterior.js";
export { likelihoodTerms, logLikelihood, steepestInBank } from "./unidimensional/likelihood.js";
export {
  LEAST_FORECAST_CHANCE,
  type NodeWeights,
  NormalisedPosterior,
} from "./unidimensional/normalised-posterior.js";
export { Outcomes } from "./unidimensional/outcomes.js";
export { PatternTable, SUM } from "./unidimensional/pattern-table.js";
export { PosteriorCore } from "./unidimensional/posterior-core.js";
export { createScoringEstimator, estimators } from "./unidimensional/registry.js";
export { checkScale, defaultRange, isFarScale, refuseUnstatedScale } from "./unidimensional/scale.js";
export { sumDistribution, summedScoreDistribution } from "./unidimensional/summed-score.js";
export { WeightedColumns } from "./unidimensional/weighted-columns.js";
export { WindowedPosterior } from "./unidimensional/windowed-posterior.js";
