import { type BothOccasions, copyOccasions, type ItemBank } from "@thetakit/irt-core/internal";
import {
  POPULATION_FORMAT,
  POPULATION_VERSION,
  type Population,
  type ResolvedAbilities,
} from "../population/population.js";
import { resolvePopulation } from "../population/resolve.js";
import { checkFittable, countVerified } from "./checks.js";
import { invitedCohort, refuseIfInvitedOnly, type ScoreOf } from "./invitation.js";
import type { Estimate } from "./maximise.js";
import { meanGain, meanGains } from "./mean-gain.js";
import { type Mixture, USUAL } from "./parameters.js";
import type { RunPass } from "./pass.js";
import { type MixtureFit, Stages, showsEnhancedPeople } from "./stages.js";

export interface FitOptions {
  /** The starting point, and the source of what is not estimated: `key`, `weights`, the link, a stated `occasionMean`. */
  readonly population?: Population;
  /** Where `population` came from, for messages. */
  readonly populationFile?: string;
  /** Nobody had help: the base rate is fixed at 0. */
  readonly honest?: boolean;
  /** The initial score above which people were invited to verification. */
  readonly verifyAbove?: number;
  /** Gives the initial score that `verifyAbove` cuts, which is the one that the test reports. By default, `InitialScorer`'s. */
  readonly scorerFor?: (population: ResolvedAbilities) => ScoreOf;
  /** Called, and awaited, after each pass over the people. Most fits take 10 to 20. */
  readonly onPass?: (passes: number) => unknown;
  /** Shares each pass among threads, as `passesOn` of @thetakit/sim does. The result is the same. */
  readonly runPass?: RunPass;
}

export interface PopulationFit {
  /** The share of enhanced people among all who took the initial test; null if it is withheld. */
  readonly baseRate: number | null;
  /** Null also under `honest`. */
  readonly baseRateSe: number | null;
  /** Why the base rate and the gains are withheld, if they are. */
  readonly withheld: string | null;
  readonly occasionSd: number;
  readonly occasionSdSe: number;
  /** Without a standard error it is as stated, or else 0 because the data show none beside the gains. */
  readonly occasionMean: number;
  readonly occasionMeanSe: number | null;
  /** The mean over dimensions; null, like the next two, if gains cannot be estimated. */
  readonly meanGain: number | null;
  readonly meanGainSe: number | null;
  readonly meanGainByDimension: Readonly<Record<string, number>> | null;
  /** How many people the fit used, and how many of them had verification answers. */
  readonly people: number;
  readonly verified: number;
  readonly converged: boolean;
  readonly warnings: readonly string[];
  /** The content of a population file. */
  readonly population: Population;
}

const STARTING_CORRELATION = 0.5;

function startingMixture(bank: ItemBank, { population, populationFile, verifyAbove }: FitOptions): Mixture {
  const { dimensions } = bank;
  const covariance = dimensions.map((_, i) => dimensions.map((_, j) => (i === j ? 1 : STARTING_CORRELATION)));
  // A cut means nothing without the population whose scores it cuts.
  const guess =
    verifyAbove === undefined ? { dimensions, mean: dimensions.map(() => 0), covariance } : undefined;
  const resolved = resolvePopulation(bank, population ?? guess, { file: populationFile });
  return { ...resolved, ...USUAL };
}

function doubtAboutHonesty({ mixture }: Estimate): string {
  return `about ${Math.round(100 * mixture.baseRate)}% of these people fell under the proctor as if they had had help. If they had, this population takes help for honest change, and a plan made from it will find fewer than it states; use only people known to be honest`;
}

/**
 * Estimates the base rate, abilities, day-to-day change and gains by maximum penalised likelihood, as Segall (2001,
 * section 4) proposes. If the base rate is withheld, the other figures are those of a fit in which nobody had help.
 * @throws InputError
 */
export async function fitPopulation(
  bank: ItemBank,
  everyone: readonly BothOccasions[],
  options: FitOptions = {},
): Promise<PopulationFit> {
  const { honest, verifyAbove, scorerFor, population: stated, onPass, runPass } = options;
  const people = everyone.filter(({ initial }) => initial.length > 0).map(copyOccasions);
  checkFittable(bank, people);
  const start = { ...startingMixture(bank, options), ...(honest && { baseRate: 0 }) };
  const scoreOf = scorerFor?.(start);
  if (verifyAbove === undefined) refuseIfInvitedOnly(bank, people, start, scoreOf);
  const cohort =
    verifyAbove === undefined ? { bank, people } : invitedCohort(bank, people, start, verifyAbove, scoreOf);
  const verified = countVerified(cohort.people);

  let passes = 0;
  const mayShift = stated?.occasionMean === undefined;
  const stages = new Stages({ ...cohort, runPass }, mayShift, () => onPass?.(++passes));
  const { estimate, withheld, converged = true }: MixtureFit = honest ? {} : await stages.mixture(start);
  const final = estimate ?? (await stages.honest(start));
  const withHelp = honest && (await stages.assumedGains(final.mixture));

  const { baseRate, dimensions, mean, covariance, key, weights, occasionSd, occasionMean } = final.mixture;
  const { gains: hasGains, occasionMean: hasShift } = final.space.free;
  const gains = meanGains(final.mixture.gain);
  const leftOut = everyone.length - cohort.people.length;
  const warnings = [
    withheld &&
      `the base rate and gains are withheld: ${withheld}. The other figures count all change as honest, so a plan made from them errs toward confirming people, and may find fewer than it states. To do better, run fit --honest on a pilot of people known to be honest`,
    withHelp && showsEnhancedPeople(withHelp) && doubtAboutHonesty(withHelp),
    estimate &&
      !hasGains &&
      "gains cannot be estimated: too few people show a fall that day-to-day change does not explain. The base rate is that of people with gains of the assumed size, and smaller gains count as day-to-day change",
    cohort.invitation &&
      "the file holds only those invited, so the mean and covariance of abilities were kept, not estimated, and the other figures depend on their being right",
    leftOut > 0 &&
      `${leftOut} people were left out, for having no initial answers or a score too low to be invited`,
  ];
  return {
    baseRate: withheld ? null : baseRate,
    baseRateSe: estimate ? estimate.se((near) => near.baseRate) : null,
    withheld: withheld ?? null,
    occasionSd,
    occasionSdSe: final.se((near) => near.occasionSd),
    occasionMean,
    occasionMeanSe: hasShift ? final.se((near) => near.occasionMean) : null,
    meanGain: hasGains ? meanGain(final.mixture) : null,
    meanGainSe: hasGains ? final.se(meanGain) : null,
    meanGainByDimension: hasGains ? Object.fromEntries(dimensions.map((name, k) => [name, gains[k]])) : null,
    people: cohort.people.length,
    verified,
    converged,
    warnings: warnings.filter((warning) => typeof warning === "string"),
    population: {
      format: POPULATION_FORMAT,
      version: POPULATION_VERSION,
      ...{ dimensions, mean, covariance, key, weights, occasionSd },
      ...((hasShift || !mayShift) && { occasionMean }),
      ...((hasGains || stated?.gain) && { gain: final.mixture.gain }),
    },
  };
}
