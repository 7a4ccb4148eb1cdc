import {
  clamp,
  InputError,
  type ItemBank,
  LARGEST_ABILITY,
  mean,
  mention,
} from "@thetakit/irt-core/internal";
import { type EstimatorSettings, type Prior, priorShape } from "./estimator.js";

/** Nothing on the usual scale is centred this far from 0, as T-scores and other reporting scales are. */
const FAR = 10;
/** D·a. A reporting scale's units are small, so its slopes are below this. */
const FLAT = 0.5;
const USUAL_REACH = 4;

function bulkOf(prior: Prior): readonly [number, number] {
  if (!("sd" in prior)) return [prior.from, prior.to];
  return [prior.mean - USUAL_REACH * prior.sd, prior.mean + USUAL_REACH * prior.sd];
}

/** Whether a prior is on a scale such as T-scores, whose range has nothing in common with the usual one. */
export function isFarScale(prior: Prior): boolean {
  return Math.abs(priorShape(prior).mean) > FAR;
}

/** [−4, 4] if that holds the prior's mean ± 3 SD. Otherwise it is widened to the mean ± 4 SD, or replaced if far. */
export function defaultRange(prior: Prior): readonly [number, number] {
  const [from, to] = bulkOf(prior);
  if (isFarScale(prior)) return [from, to];
  if (!("sd" in prior) || Math.abs(prior.mean) + 3 * prior.sd <= USUAL_REACH)
    return [-USUAL_REACH, USUAL_REACH];
  return [Math.max(Math.min(from, -USUAL_REACH), -LARGEST_ABILITY), clamp(to, USUAL_REACH, LARGEST_ABILITY)];
}

/** Refuses a bank on a reporting scale with settings for another, under which everyone would get nearly one score. */
export function checkScale(bank: ItemBank, { prior, range }: EstimatorSettings, usesPrior: boolean): void {
  const far = bank.curves.filter(({ location, slope }) => Math.abs(location) > FAR && slope < FLAT);
  if (far.length < 0.9 * bank.size) return;
  const centre = mean(far.map(({ location }) => location));
  const misses = ([from, to]: readonly [number, number]): boolean => centre < from || centre > to;
  if (!misses(range) && !(usesPrior && misses(bulkOf(prior)))) return;
  refuseUnstatedScale(centre);
}

export function refuseUnstatedScale(centre: number): never {
  throw new InputError(
    `the bank's difficulties lie around ${Math.round(centre)}, far from where abilities are sought. ` +
      `State the mean and SD of its scale: ${mention("priorMean")} and ${mention("priorSd")} to score, ${mention("mean")} and ${mention("sd")} to simulate or build, ` +
      `${mention("population")} in other commands`,
  );
}
