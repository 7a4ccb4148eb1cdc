import { type BothOccasions, type ItemBank, normalCdf, normalDensity } from "@thetakit/irt-core";
import {
  type GainModel,
  POPULATION_FORMAT,
  POPULATION_VERSION,
  type Population,
} from "../population/population.js";
import { resolvePopulation } from "../population/resolve.js";
import { surrogateGainModel } from "../population/surrogate-gain.js";
import { checkFittable, countVerified } from "./checks.js";
import { debias } from "./debias.js";
import { invitedCohort, refuseIfInvitedOnly } from "./invitation.js";
import type { Cohort } from "./likelihood.js";
import { type Estimate, maximise } from "./maximise.js";
import { type Mixture, ParameterSpace, USUAL } from "./parameters.js";
import type { RunPass } from "./pass.js";

export interface FitOptions {
  /** The starting point, and the source of what is not estimated: `key`, `weights`, the link, a stated `occasionMean`. */
  readonly population?: Population;
  /** Where `population` came from, for messages. */
  readonly populationFile?: string;
  /** Nobody had help: the base rate is fixed at 0. */
  readonly honest?: boolean;
  /** The initial score above which people were invited to verification. */
  readonly verifyAbove?: number;
  /** Called, and awaited, after each pass over the people. Most fits take 10 to 20. */
  readonly onPass?: (passes: number) => unknown;
  /** Shares each pass among threads, as `passesOn` of @thetakit/sim does. The result is the same. */
  readonly runPass?: RunPass;
}

export interface PopulationFit {
  /** The share of enhanced people among all who took the initial test. */
  readonly baseRate: number;
  readonly baseRateSe: number;
  readonly occasionSd: number;
  readonly occasionSdSe: number;
  /** As stated, or 0, unless the data clearly show one; only then has it a standard error. */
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
/** Distances from the maximum, in standard errors. */
const ROUGH = 3;
const FINE = 0.4;
/** Gains are estimated from at least this many enhanced people. */
const LEAST_ENHANCED = 30;
/** A figure is clearly not 0 at this many standard errors. */
const CLEAR_Z = 3;

/** E[exp(η)] or E[max(η, 0)²], by dimension. */
function meanGains({ link, mean, covariance }: GainModel): number[] {
  return mean.map((eta, k) => {
    const variance = covariance[k][k];
    if (link === "log") return Math.exp(eta + variance / 2);
    const sd = Math.sqrt(variance);
    return (eta * eta + variance) * normalCdf(eta / sd) + eta * sd * normalDensity(eta / sd);
  });
}

function meanGain({ gain }: Mixture): number {
  return meanGains(gain).reduce((sum, each) => sum + each) / gain.mean.length;
}

function startingMixture(bank: ItemBank, { population, populationFile, verifyAbove }: FitOptions): Mixture {
  const { dimensions } = bank;
  const covariance = dimensions.map((_, i) => dimensions.map((_, j) => (i === j ? 1 : STARTING_CORRELATION)));
  // A cut means nothing without the population whose scores it cuts.
  const guess =
    verifyAbove === undefined ? { dimensions, mean: dimensions.map(() => 0), covariance } : undefined;
  const resolved = resolvePopulation(bank, population ?? guess, { file: populationFile });
  return { ...resolved, ...USUAL };
}

function isClear(estimate: Estimate, figure: (mixture: Mixture) => number): boolean {
  return Math.abs(figure(estimate.mixture)) >= CLEAR_Z * estimate.se(figure);
}

function showsEnhancedPeople(stage: Estimate): boolean {
  return isClear(stage, ({ baseRate }) => baseRate) && stage.enhancedVerified >= LEAST_ENHANCED;
}

function warningsAbout(cohort: Cohort, leftOut: number, stage: Estimate, hasGains: boolean): string[] {
  return [
    !hasGains &&
      stage.mixture.baseRate > 0 &&
      "gains cannot be estimated: too few people show a fall that day-to-day change does not explain. The base rate is that of people with gains of the assumed size, and smaller gains count as day-to-day change",
    cohort.chanceOfInclusion &&
      "the file holds only those invited, so the mean and covariance of abilities were kept, not estimated, and the base rate depends on their being right",
    leftOut > 0 &&
      `${leftOut} people were left out, for having no initial answers or a score too low to be invited`,
    !stage.converged &&
      "the fit did not converge, so its figures are rough; start it from a closer --population",
  ].filter((warning) => typeof warning === "string");
}

/**
 * Estimates the base rate, abilities, day-to-day change and gains by maximum penalised likelihood, as Segall (2001,
 * section 4) proposes. Gains are freed only after a fit with the assumed gains has found enhanced people. A shift
 * between occasions is free at first, so that it cannot pass for small gains, and is dropped unless it is clear.
 * @throws InputError
 */
export async function fitPopulation(
  bank: ItemBank,
  everyone: readonly BothOccasions[],
  options: FitOptions = {},
): Promise<PopulationFit> {
  const { verifyAbove, population: stated, onPass, runPass } = options;
  const people = everyone.filter(({ initial }) => initial.length > 0);
  checkFittable(bank, people);
  const start = startingMixture(bank, options);
  if (verifyAbove === undefined) refuseIfInvitedOnly(bank, people, start);
  const cohort =
    verifyAbove === undefined ? { bank, people } : invitedCohort(bank, people, start, verifyAbove);
  const verified = countVerified(cohort.people);

  let passes = 0;
  const countPass = (): unknown => onPass?.(++passes);
  const fit = (
    from: Mixture,
    gains: boolean,
    occasionMean: boolean,
    tolerance: number,
  ): Promise<Estimate> => {
    const space = new ParameterSpace(from, { abilities: !cohort.chanceOfInclusion, gains, occasionMean });
    return maximise({ ...cohort, runPass }, space, tolerance, countPass);
  };
  const mayShift = stated?.occasionMean === undefined;
  const withHelp = async (): Promise<{ final: Estimate; hasGains: boolean }> => {
    const rough = (await fit(start, false, mayShift, ROUGH)).mixture;
    const gain = start.gainAssumed ? surrogateGainModel(rough, start.gain.link) : rough.gain;
    const assumed = await fit({ ...rough, gain }, false, mayShift, FINE);
    const freed = showsEnhancedPeople(assumed) ? await fit(assumed.mixture, true, mayShift, FINE) : undefined;
    const hasGains = freed !== undefined && showsEnhancedPeople(freed);
    let final = hasGains ? freed : assumed;
    const hasShift = mayShift && isClear(final, ({ occasionMean }) => occasionMean);
    if (mayShift && !hasShift)
      final = await fit({ ...assumed.mixture, occasionMean: 0 }, hasGains, false, FINE);
    if (hasGains && final.converged && bank.dimensions.length > 1)
      final = await debias({ ...cohort, runPass }, final, verifyAbove, countPass);

    return { final, hasGains };
  };
  const { final, hasGains } = options.honest
    ? { final: await fit({ ...start, baseRate: 0 }, false, mayShift, FINE), hasGains: false }
    : await withHelp();
  const hasShift = final.space.free.occasionMean;

  const { baseRate, dimensions, mean, covariance, key, weights, occasionSd, occasionMean } = final.mixture;
  const gains = meanGains(final.mixture.gain);
  return {
    baseRate,
    baseRateSe: final.se((near) => near.baseRate),
    occasionSd,
    occasionSdSe: final.se((near) => near.occasionSd),
    occasionMean,
    occasionMeanSe: hasShift ? final.se((near) => near.occasionMean) : null,
    meanGain: hasGains ? meanGain(final.mixture) : null,
    meanGainSe: hasGains ? final.se(meanGain) : null,
    meanGainByDimension: hasGains ? Object.fromEntries(dimensions.map((name, k) => [name, gains[k]])) : null,
    people: cohort.people.length,
    verified,
    converged: final.converged,
    warnings: warningsAbout(cohort, everyone.length - cohort.people.length, final, hasGains),
    population: {
      format: POPULATION_FORMAT,
      version: POPULATION_VERSION,
      ...{ dimensions, mean, covariance, key, weights, occasionSd },
      ...((hasShift || !mayShift) && { occasionMean }),
      ...((hasGains || stated?.gain) && { gain: final.mixture.gain }),
    },
  };
}
