import { InputError, type ItemBank, LARGEST_ABILITY, lookUp } from "@thetakit/irt-core/internal";
import { ParameterAllowance } from "../parameter-error/allowance.js";
import { AllowingTracker } from "../parameter-error/allowing-tracker.js";
import { eapEstimator } from "./eap.js";
import type { AbilityTracker, EstimatorDefinition, EstimatorSettings } from "./estimator.js";
import { modeEstimators } from "./mode.js";
import { owenEstimator } from "./owen.js";
import { checkScale, defaultRange } from "./scale.js";

export const estimators: readonly EstimatorDefinition[] = [...modeEstimators, eapEstimator, owenEstimator];

const LEAST_PRIOR_SD = 0.001;

function checkInterval(name: string, from: number, to: number): void {
  if (from < to && from >= -LARGEST_ABILITY && to <= LARGEST_ABILITY) return;
  throw new InputError(
    `${name} must run from a lower number to a higher, within ±${LARGEST_ABILITY}, found ${from} to ${to}`,
  );
}

/** Fills in the defaults, and refuses settings that make no sense. */
export function estimatorSettings(
  bank: ItemBank,
  stated: Partial<EstimatorSettings> = {},
): EstimatorSettings {
  const { prior = { mean: 0, sd: 1 }, range = defaultRange(prior), quadrature, length = bank.size } = stated;
  checkInterval("the range of estimates", ...range);
  if (quadrature) checkInterval("the quadrature", quadrature.from, quadrature.to);
  if (!("sd" in prior)) checkInterval("a uniform prior", prior.from, prior.to);
  else if (
    !(Math.abs(prior.mean) <= LARGEST_ABILITY && prior.sd >= LEAST_PRIOR_SD && prior.sd <= LARGEST_ABILITY)
  ) {
    throw new InputError(
      `the prior needs a mean within ±${LARGEST_ABILITY} and an SD from ${LEAST_PRIOR_SD} to ${LARGEST_ABILITY}, found ${prior.mean} and ${prior.sd}`,
    );
  }
  return { prior, range, quadrature, length };
}

/** An estimator of one ability, for answers to items that all measure it. One serves any number of people in turn. */
export function createEstimator(
  bank: ItemBank,
  name: string,
  settings?: Partial<EstimatorSettings>,
): AbilityTracker {
  return lookUp(estimators, name, "estimator").create(bank, estimatorSettings(bank, settings));
}

/**
 * `createEstimator` for reported scores. It refuses settings that are on another scale than the bank, and allows for
 * the bank's standard errors.
 */
export function createScoringEstimator(
  bank: ItemBank,
  name: string,
  stated?: Partial<EstimatorSettings>,
): AbilityTracker {
  checkScale(bank, estimatorSettings(bank, stated), lookUp(estimators, name, "estimator").usesPrior);
  const estimator = createEstimator(bank, name, stated);
  const allowance = ParameterAllowance.of(bank);
  return allowance ? new AllowingTracker(estimator, allowance) : estimator;
}
