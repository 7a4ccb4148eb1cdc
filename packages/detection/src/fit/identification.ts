import { mean } from "@thetakit/irt-core/internal";
import type { Estimate } from "./maximise.js";
import { meanGains } from "./mean-gain.js";
import { LOG_ODDS, type Mixture } from "./parameters.js";

/** The base rate at which the profile likelihood is tested. */
const MAJORITY = 0.7;
/** Half the 95th percentile of χ² with one degree of freedom. */
const LEAST_LOG_LIKELIHOOD_RATIO = 1.92;
/** Two normal classes of equal spread have a single mode if their means are within two standard deviations. */
const OVERLAPPING = 2;
/** Classes this far apart cannot be one another's tails, which saves the fit at `MAJORITY`. */
const DISTINCT = 3;

/** The mean gain, in standard deviations of honest change. */
function separation({ gain, covariance, occasionSd }: Mixture): number {
  const ratios = meanGains(gain).map((each, k) => each / (occasionSd * Math.sqrt(covariance[k][k])));
  return mean(ratios);
}

/**
 * Real honest change has heavier tails than a normal. The mixture can fit that by switching its labels: the steady
 * majority becomes "enhanced" by a small gain, the shift between occasions cancels that gain, and the erratic few
 * become "authentic". Two overlapping classes then describe the shape of one, and their shares mean nothing.
 */
export function hasSwitchedLabels(mixture: Mixture): boolean {
  return mixture.baseRate > 0.5 && separation(mixture) < OVERLAPPING;
}

/**
 * Whether the likelihood ratio rejects a solution with switched labels. Standard errors cannot tell: the likelihood
 * may have a second maximum there, or a long ridge that leads to it.
 * @param profileAt Maximises over the estimate's other parameters, under the same priors, with the base rate fixed.
 */
export async function isIdentified(
  { mixture, logDensity, point, space }: Estimate,
  profileAt: (baseRate: number) => Promise<Estimate>,
): Promise<boolean> {
  if (hasSwitchedLabels(mixture)) return false;
  if (separation(mixture) >= DISTINCT) return true;
  const alternative = await profileAt(MAJORITY);
  // A fixed base rate has no prior, so the estimate's is taken out.
  const logRatio =
    logDensity + (point[LOG_ODDS] / space.priorSds[LOG_ODDS]) ** 2 / 2 - alternative.logDensity;
  return logRatio >= LEAST_LOG_LIKELIHOOD_RATIO || !hasSwitchedLabels(alternative.mixture);
}
