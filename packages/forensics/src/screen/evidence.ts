import { PersonFit } from "@thetakit/detection/internal";
import { normalCdf, sum } from "@thetakit/irt-core/internal";
import type { PairMatch } from "../similarity/pair-match.js";
import { estimateSpeed, type TimeModel } from "../times/time-model.js";
import { binomialTail } from "./binomial-tail.js";
import { cohortBound, cohortDeviate, FEWEST_PEOPLE } from "./cohort-null.js";
import { jointAdvantage, scoreAdvantage, speedAdvantage } from "./preknowledge.js";
import type { KindSummary, Measure } from "./screening.js";
import { type Abilities, type ScreenedSitting, withoutClosingRun } from "./sitting.js";

/** One kind of evidence about one person. Its tail probabilities allow for no other kind. */
export interface Evidence {
  readonly measure: Measure;
  readonly p: number;
  /** Were the models true. */
  readonly nominalP: number;
}

/** One kind of evidence about everyone. */
export interface CohortEvidence extends Pick<KindSummary, "basis" | "lacks"> {
  readonly byPerson: readonly (Evidence | undefined)[];
}

/** An answer is rapid under a tenth of the item's usual time, and under 10 seconds (Wise and Ma, 2012). */
const RAPID_SHARE = 0.1;
const RAPID_SECONDS = 10;
/** The share of rapid answers that anyone may give. */
const TOLERATED_RAPID = 0.05;

/** With fewer answers, a statistic has longer tails than the cohort's null allows for. */
const FEWEST_ANSWERS = 5;

export function lacking(lacks: KindSummary["lacks"]): CohortEvidence {
  return { basis: null, lacks, byPerson: [] };
}

/** Undefined if too few people have the statistic. */
function nullOf(values: readonly number[], heaviest?: number): ((z: number) => number) | undefined {
  const known = values.filter(Number.isFinite);
  return known.length >= FEWEST_PEOPLE ? cohortDeviate(known, heaviest) : undefined;
}

/** For a statistic whose normal theory fails on real people, and so cannot stand alone. */
function judgedInCohort(found: readonly { measure: Measure; z: number }[]): CohortEvidence {
  const deviate = nullOf(found.map(({ z }) => z));
  const byPerson = found.map(({ measure, z }) =>
    Number.isFinite(z) ? { measure, p: normalCdf(-(deviate?.(z) ?? z)), nominalP: normalCdf(-z) } : undefined,
  );
  return { ...(deviate ? { basis: "cohort" } : lacking("people")), byPerson };
}

export function speedEvidence(model: TimeModel, sittings: readonly ScreenedSitting[]): CohortEvidence {
  return judgedInCohort(
    sittings.map(({ items, seconds = [] }) => {
      const { speed, information, count } = estimateSpeed(model, items, seconds);
      const z = count < FEWEST_ANSWERS ? Number.NaN : speed / Math.sqrt(model.speedSd ** 2 + 1 / information);
      return { measure: { kind: "speed", statistic: speed }, z };
    }),
  );
}

export function rapidEvidence(
  model: TimeModel,
  sittings: readonly ScreenedSitting[],
  rightScore: Uint8Array,
): CohortEvidence {
  const limits = model.intensity.map((intensity) =>
    Math.min(RAPID_SHARE * Math.exp(intensity), RAPID_SECONDS),
  );
  const byPerson = sittings.map(({ items, responses, seconds = [] }): Evidence | undefined => {
    let [timed, rapid, right] = [0, 0, 0];
    for (let k = 0; k < seconds.length; k++) {
      if (!(seconds[k] > 0 && model.discrimination[items[k]] > 0)) continue;
      timed++;
      if (seconds[k] >= limits[items[k]]) continue;
      rapid++;
      right += Number(responses[k] === rightScore[items[k]]);
    }
    if (timed === 0) return undefined;
    const p = binomialTail(rapid, timed, TOLERATED_RAPID);
    return {
      measure: { kind: "rapid-guessing", statistic: rapid / timed, timed, rapid, right },
      p,
      nominalP: p,
    };
  });
  return { basis: "theory", byPerson };
}

/** lz*, summed over the dimensions. */
export function fitEvidence(
  abilities: Abilities,
  sittings: readonly ScreenedSitting[],
  thetas: readonly (readonly number[])[],
): CohortEvidence {
  const fit = new PersonFit(abilities.bank);
  return judgedInCohort(
    sittings.map((sitting, person) => {
      let [residual, variance] = [0, 0];
      for (const [dimension, answers] of abilities.split(sitting).entries()) {
        // One answer is fitted exactly by its ability.
        if (answers.length < 2) continue;
        fit.measure(answers, thetas[person][dimension]);
        residual += fit.residual;
        variance += fit.variance;
      }
      const lz = residual / Math.sqrt(variance);
      return {
        measure: { kind: "person-fit", statistic: lz },
        z: sitting.length < FEWEST_ANSWERS ? Number.NaN : -lz,
      };
    }),
  );
}

/** The theory of the scores' part holds on real people, so its tail stays normal and it can stand alone. */
export function preknowledgeEvidence(
  abilities: Abilities,
  model: TimeModel | undefined,
  sittings: readonly ScreenedSitting[],
  listed: ReadonlySet<number>,
): CohortEvidence {
  const advantage = (sitting: ScreenedSitting): number => {
    const byDimension = abilities.split(sitting).map((answers) => scoreAdvantage(abilities, answers, listed));
    const known = byDimension.filter(Number.isFinite);
    return sum(known) / Math.sqrt(known.length);
  };
  const scores = sittings.map(advantage);
  const times = sittings.map(({ items, seconds = [] }) =>
    model ? speedAdvantage(model, items, seconds, listed) : { gap: Number.NaN, z: Number.NaN },
  );
  const scoreNull = nullOf(scores, 0);
  const timeNull = nullOf(times.map(({ z }) => z));
  const orNull = (value: number): number | null => (Number.isNaN(value) ? null : value);
  const byPerson = scores.map((score, person): Evidence | undefined => {
    const { gap, z } = times[person];
    // Items that were not reached make the earlier ones look known.
    const reached = withoutClosingRun(sittings[person]);
    const least = reached === sittings[person] ? score : Math.min(score, advantage(reached));
    const judged = [
      Number.isNaN(least) ? least : (scoreNull?.(least) ?? least),
      timeNull?.(z) ?? Number.NaN,
    ] as const;
    if (sittings[person].length < FEWEST_ANSWERS || judged.every(Number.isNaN)) return undefined;
    const { statistic, p } = jointAdvantage(score, z);
    const parts = { fromScores: orNull(score), fromTimes: orNull(z), speedGap: orNull(gap) };
    return {
      measure: { kind: "preknowledge", statistic, ...parts },
      p: jointAdvantage(...judged).p,
      nominalP: p,
    };
  });
  return byPerson.some(Boolean) ? { basis: scoreNull ? "cohort" : "theory", byPerson } : lacking("list");
}

/**
 * Each person's closest `mutual` partner, with Bonferroni's bound over all partners. `pairP` judges any pair's GBT so.
 * `all` the close pairs set the cohort's null. Both lists have the closest first.
 */
export function similarityEvidence(
  sittings: readonly ScreenedSitting[],
  all: readonly PairMatch[],
  mutual: readonly PairMatch[],
): CohortEvidence & { pairP(gbt: number): number } {
  const closestIn = (pairs: readonly PairMatch[]): (PairMatch | undefined)[] => {
    const closest = new Array<PairMatch | undefined>(sittings.length).fill(undefined);
    for (const pair of pairs) for (const person of [pair.first, pair.second]) closest[person] ??= pair;
    return closest;
  };
  const bound = (gbt = 1): number => Math.min(gbt * (sittings.length - 1), 1);
  const inCohort =
    sittings.length >= FEWEST_PEOPLE
      ? cohortBound(closestIn(all).map((pair) => bound(pair?.gbt)))
      : undefined;
  const pairP = (gbt = 1): number => inCohort?.(bound(gbt)) ?? bound(gbt);
  if (sittings.length < 2) return { ...lacking("people"), pairP };
  const byPerson = closestIn(mutual).map((pair, person): Evidence => {
    const partner = pair ? sittings[pair.first + pair.second - person].person : null;
    const measure = { kind: "similarity", statistic: pair?.omega ?? null, partner } as const;
    return { measure, p: pairP(pair?.gbt), nominalP: bound(pair?.gbt) };
  });
  return { basis: inCohort ? "cohort" : "theory", byPerson, pairP };
}
