import { MultivariateNormal } from "@thetakit/estimation/internal";
import {
  type Answers,
  mean as average,
  type BothOccasions,
  InputError,
  type ItemBank,
  mention,
  NO_ANSWERS,
  normalCdf,
  Random,
  standardDeviation,
} from "@thetakit/irt-core/internal";
import { InitialScorer } from "../population/initial-score.js";
import { enhancedModel } from "../population/models.js";
import type { ResolvedAbilities } from "../population/population.js";
import type { Cohort } from "./likelihood.js";
import type { Mixture } from "./parameters.js";

const DRAWS = 20_000;
/** Scores closer than this differ only by rounding. */
const SAME_SCORE = 1e-9;
/** A file holds everyone if it has at least this share of the low scorers that the population would give. */
const LEAST_SHARE_OF_LOW_SCORERS = 0.7;

/**
 * The chance of an EAP above `cut`. An EAP of reliability ρ is near normal about μ + ρ·(θ − μ), with
 * variance ρ·(1 − ρ)·σ²; the reliabilities are those of the people who came closest to the cut. Enhanced people
 * are averaged over fixed draws, which keeps the result smooth in the mixture.
 */
function chanceOfInvitation(
  abilities: ResolvedAbilities,
  reliabilities: number[],
  cut: number,
): (mixture: Mixture) => number {
  const { weights, mean, covariance } = abilities;
  const count = mean.length;
  const slopes = weights.map((weight, k) => weight * reliabilities[k]);
  const sum = (term: (k: number) => number): number => mean.reduce((total, _, k) => total + term(k), 0);
  const noise =
    sum((k) => weights[k] * slopes[k] * (1 - reliabilities[k]) * covariance[k][k]) + Number.EPSILON;
  const margin = sum((k) => weights[k] * mean[k]) - cut;
  const spread = sum((i) => sum((j) => slopes[i] * slopes[j] * covariance[i][j]));
  const random = new Random(1, "invitation");
  const normals = Array.from({ length: DRAWS }, () =>
    Float64Array.from({ length: 2 * count }, () => random.normal()),
  );
  const latent = new Float64Array(2 * count);
  return (mixture) => {
    const model = enhancedModel(mixture);
    const prior = new MultivariateNormal(model);
    let enhanced = 0;
    for (const draw of normals) {
      latent.set(draw);
      prior.fromStandard(latent);
      let excess = margin;
      for (let k = 0; k < count; k++)
        excess += slopes[k] * (latent[k] + model.link.value(latent[count + k]) - mean[k]);
      enhanced += normalCdf(excess / Math.sqrt(noise)) / DRAWS;
    }
    const authentic = normalCdf(margin / Math.sqrt(noise + spread * (1 + mixture.occasionSd ** 2)));
    return mixture.baseRate * enhanced + (1 - mixture.baseRate) * authentic;
  };
}

/** A person's score on the initial test, or null if their answers give none. */
export type ScoreOf = (initial: Answers) => number | null;

interface Scored {
  readonly score: number;
  readonly eap: number;
}

/**
 * The cut on the EAP that invites much the same people as `cut` does on their score, by the regression of one on the
 * other among those `closest` to it.
 */
function cutOnEap(closest: readonly Scored[], cut: number): number {
  const meanOf = (term: (person: Scored) => number): number => average(closest.map(term));
  const meanScore = meanOf(({ score }) => score);
  const variance = meanOf(({ score }) => (score - meanScore) ** 2);
  const meanEap = meanOf(({ eap }) => eap);
  const slope =
    meanOf(({ score, eap }) => (score - meanScore) * (eap - meanEap)) / (variance + Number.EPSILON);
  return meanEap + slope * (cut - meanScore);
}

/** Where scores were cut, given the lowest that were kept: half a step below them, since scores may be discrete. */
function lowerEnd(scores: readonly number[]): number {
  const [lowest, ...others] = scores.toSorted((first, second) => first - second);
  const next = others.find((score) => score > lowest + SAME_SCORE) ?? lowest;
  return lowest - (next - lowest) / 2;
}

/**
 * The cohort to fit when only those with an initial score above `cut` were verified. If the file holds everyone,
 * that choice depends on observed answers alone and can be ignored. Otherwise the invited are kept, and their
 * likelihood is divided by the chance of an invitation.
 */
export function invitedCohort(
  bank: ItemBank,
  people: readonly BothOccasions[],
  start: Mixture,
  cut: number,
  scoreOf?: ScoreOf,
): Cohort {
  const scorer = new InitialScorer(bank, start);
  const invited = people
    .map((person) => {
      const eap = scorer.score(person.initial);
      return {
        person,
        eap,
        se: [...scorer.se],
        score: scoreOf ? (scoreOf(person.initial) ?? -Infinity) : eap,
      };
    })
    .filter(({ score }) => score > cut);
  if (invited.length === 0)
    throw new InputError(`nobody has an initial score above ${cut}; check ${mention("verifyAbove")}`);
  const closest = invited
    .toSorted((first, second) => first.score - second.score)
    .slice(0, Math.ceil(invited.length / 4));
  const reliabilities = start.mean.map((_, k) => {
    const errorVariance = average(closest.map(({ se }) => se[k] ** 2));
    return Math.max(0, 1 - errorVariance / start.covariance[k][k]);
  });
  const statedCut = cutOnEap(closest, cut);
  const expectedLow = people.length * (1 - chanceOfInvitation(start, reliabilities, statedCut)(start));
  if (people.length - invited.length + 1 >= LEAST_SHARE_OF_LOW_SCORERS * expectedLow) return { bank, people };
  // Plans saved by earlier releases invite by the EAP itself, and their files end above the cut's equivalent.
  const eapCut = Math.max(statedCut, lowerEnd(invited.map(({ eap }) => eap)));
  return {
    bank,
    people: invited.map(({ person }) => person),
    invitation: { cut: eapCut, chance: chanceOfInvitation(start, reliabilities, eapCut) },
  };
}

/** Uncut scores reach further than this below their mean, in their standard deviations: 2.5 in 100 people. */
const SHORTEST_LOWER_TAIL = 1.7;

/** @throws InputError if everyone was verified and the scores end abruptly, well above the population's lowest. */
export function refuseIfInvitedOnly(
  bank: ItemBank,
  people: readonly BothOccasions[],
  abilities: ResolvedAbilities,
  scoreOf?: ScoreOf,
): void {
  if (people.filter(({ verification }) => verification.length > 0).length < 0.8 * people.length) return;
  const scorer = new InitialScorer(bank, abilities);
  const scores = people.map(({ initial }) => scorer.score(initial)).sort((first, second) => first - second);
  const mean = average(scores);
  const sd = standardDeviation(scores);
  const [lowest] = scores;
  const expected = scorer.score(NO_ANSWERS);
  if (mean - lowest > SHORTEST_LOWER_TAIL * sd || lowest < expected - SHORTEST_LOWER_TAIL * sd) return;
  const end = scoreOf
    ? people.reduce((least, { initial }) => Math.min(least, scoreOf(initial) ?? least), Infinity)
    : lowest;
  throw new InputError(
    `initial scores stop abruptly at ${end.toFixed(2)}, so the file seems to hold only those invited to verification, which would distort every estimate; add everyone's initial answers, or give the score that earned an invitation with ${mention("verifyAbove")} (a score far below all others, if nobody was left out)`,
  );
}
