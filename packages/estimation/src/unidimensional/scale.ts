import { InputError, type ItemBank, mention } from "@thetakit/irt-core";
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

/** [−4, 4], or the same interval of the prior if that is on a reporting scale. */
export function defaultRange(prior: Prior): readonly [number, number] {
  return Math.abs(priorShape(prior).mean) > FAR ? bulkOf(prior) : [-USUAL_REACH, USUAL_REACH];
}

/** Refuses a bank on a reporting scale with settings for another, under which everyone would get nearly one score. */
export function checkScale(bank: ItemBank, { prior, range }: EstimatorSettings, usesPrior: boolean): void {
  const far = bank.curves.filter(({ location, slope }) => Math.abs(location) > FAR && slope < FLAT);
  if (far.length < 0.9 * bank.size) return;
  const centre = far.reduce((sum, { location }) => sum + location, 0) / far.length;
  const misses = ([from, to]: readonly [number, number]): boolean => centre < from || centre > to;
  if (!misses(range) && !(usesPrior && misses(bulkOf(prior)))) return;
  throw new InputError(
    `the bank's difficulties lie around ${Math.round(centre)}, far from where abilities are sought. ` +
      `State the mean and SD of its scale: ${mention("priorMean")} and ${mention("priorSd")} to score, ${mention("mean")} and ${mention("sd")} to simulate or build, ` +
      `${mention("population")} to plan, verify or fit`,
  );
}
