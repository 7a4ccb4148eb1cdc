import {
  compositeSd,
  type Group,
  type PeopleSampler,
  type ResolvedPopulation,
} from "@thetakit/detection/internal";
import type { TestRun } from "@thetakit/engine";
import type { Random } from "@thetakit/irt-core";
import type { Cheating } from "./cheating.js";

/** Someone who guesses answers as if this many SDs below the mean. */
const GUESSING_SDS = 8;

/** How simulated people depart from what a plan assumes. Shifts are in population SDs. */
export interface Departure {
  /** Enhanced people gain on one key dimension, taken at random. */
  readonly oneSubtest?: boolean;
  /** Enhanced people gain no ability, and look up this share of the initial answers. */
  readonly lookUp?: number;
  readonly cheating?: Cheating;
  /** Honest people guess on the subtests that do not count, on both occasions. */
  readonly idle?: boolean;
  readonly occasionSd?: number;
  /** Added to every ability on the proctored test. */
  readonly proctoredShift?: number;
  /** People answer by item parameters that differ from the bank's. */
  readonly noisyItems?: boolean;
}

/** Draws a person of a group into `people`, and then changes their abilities as the departure says. */
export function drawDeparting(
  people: PeopleSampler,
  population: ResolvedPopulation,
  { oneSubtest, lookUp, cheating, idle, proctoredShift = 0 }: Departure,
  group: Group,
  random: Random,
): void {
  const { dimensions, key, mean, covariance, weights } = population;
  const { initial, verification, change } = people;
  people.draw(lookUp ? "authentic" : group, random);
  const helped = oneSubtest && group === "enhanced" ? key[random.integer(key.length)] : undefined;
  const rise = cheating?.help.rises ? cheating.overstatement * compositeSd(population) : 0;
  for (let k = 0; k < dimensions.length; k++) {
    const sd = Math.sqrt(covariance[k][k]);
    const cover = weights[k] > 0 ? undefined : idle ? "guessedTwice" : cheating?.cover;
    verification[k] += proctoredShift * sd;
    if (helped !== undefined && dimensions[k] !== helped) initial[k] -= change[k];
    initial[k] += rise * (cover === "helped" ? 1 : (cheating?.help.rises?.[k] ?? 0));
    if (cover === "lowered") initial[k] -= sd;
    if (cover === "guessed" || cover === "guessedTwice") initial[k] = mean[k] - GUESSING_SDS * sd;
    if (cover === "guessedTwice") verification[k] = initial[k];
  }
}

/** Says of each item of one person's initial test, in turn, whether its answer is looked up. */
export function lookUpsOf(
  test: TestRun,
  { weights }: ResolvedPopulation,
  { cheating, lookUp = 0 }: Departure,
  group: Group,
  random: Random,
): (item: number) => boolean {
  if (!cheating?.help.lookUp) return () => group === "enhanced" && lookUp > 0 && random.uniform() < lookUp;
  const share = random.uniform();
  const given = weights.map(() => 0);
  return (item) => {
    const { dimension } = test.bank.loadings[item][0];
    if (weights[dimension] === 0 && cheating.cover !== "helped") return false;
    const place = (given[dimension]++ * weights.length) / test.length;
    return (cheating.help.lookUp === "first" ? place : random.uniform()) < share;
  };
}
