import type { PlanFigures, PlanRules } from "@thetakit/engine";
import { type Cheating, COVERS, type Cover, describeCheating, hasUncounted, waysOfHelp } from "./cheating.js";
import { cheatingJob } from "./cheating-job.js";
import { rate } from "./figures.js";
import type { Simulator } from "./simulator.js";

/** In the composite's SDs. */
const OVERSTATEMENTS = [0.5, 1, 1.5, 2];
/** People for whom each way should work, and then each of the best, as shares of the plan's examinees. */
const SCREENED = 1 / 60;
const REMEASURED = 1 / 10;
const FEWEST_TRIES = 50;
const FINALISTS = 3;
/** A way that gives the overstatement to fewer of those who try it is passed over. */
const LEAST_SUCCESS = 0.04;
const MOST_TRIES_A_PERSON = 5;
const USUAL_TRIES_A_PERSON = 2;

interface Trial {
  readonly cheating: Cheating;
  /** The share of tries that gave the overstatement, and a score that the plan verifies. */
  readonly success: number;
  readonly confirmed: number;
  readonly confirmedSe: number;
}

function sizes(examinees: number): number[] {
  return [SCREENED, REMEASURED].map((share) => Math.max(Math.ceil(share * examinees), FEWEST_TRIES));
}

function coversOf({ population }: PlanRules): Cover[] {
  return hasUncounted(population) ? (Object.keys(COVERS) as Cover[]) : ["honest"];
}

/** About how many people `worstCase` will simulate. */
export function peopleSearched(rules: PlanRules, examinees: number): number {
  const [screened, remeasured] = sizes(examinees);
  const ways = coversOf(rules).length + waysOfHelp(rules.population).length - 1;
  return OVERSTATEMENTS.length * USUAL_TRIES_A_PERSON * (ways * screened + FINALISTS * remeasured);
}

function bestFirst(trials: readonly Trial[], overstatement: number): Trial[] {
  return trials
    .filter(({ cheating, success }) => cheating.overstatement === overstatement && success >= LEAST_SUCCESS)
    .sort((left, right) => right.confirmed - left.confirmed);
}

/** Looking up answers is the same whatever it aims at, so such ways can share their tries. */
function sharingTries(ways: readonly Cheating[]): Cheating[][] {
  const groups = new Map<string, Cheating[]>();
  for (const way of ways) {
    const key = JSON.stringify({ ...way, overstatement: way.help.lookUp ? null : way.overstatement });
    groups.set(key, [...(groups.get(key) ?? []), way]);
  }
  return [...groups.values()];
}

/** Tries each way on `wanted` people, and then on more to make up for those for whom it did not work. */
async function trialsOf(
  simulator: Simulator,
  rules: PlanRules,
  ways: readonly Cheating[],
  sample: string,
  wanted: number,
): Promise<Trial[]> {
  const trials: Trial[] = [];
  for (const group of sharingTries(ways)) {
    const aims = group.map(({ overstatement }) => overstatement);
    /** By aim, 1 for each person who reached it and was confirmed, and 0 for each who was not. */
    const outcomesOf = async (part: number, tries: number): Promise<number[][]> => {
      if (tries === 0) return aims.map(() => []);
      const request = {
        sample: `${sample}${part}`,
        group: "authentic",
        departure: { cheating: group[0] },
        aims,
      } as const;
      const { reached, confirmed } = await simulator.gather(cheatingJob, rules, request, tries);
      return aims.map((aim) => [...confirmed].filter((_, person) => reached[person] === aim));
    };
    const first = await outcomesOf(1, wanted);
    const successes = first.map(({ length }) => length / wanted);
    const least = Math.min(1, ...successes.filter((success) => success >= LEAST_SUCCESS));
    const more = await outcomesOf(2, Math.ceil(wanted * (Math.min(1 / least, MOST_TRIES_A_PERSON) - 1)));
    for (const [k, cheating] of group.entries()) {
      const [confirmed, confirmedSe] = rate(Float64Array.from(first[k].concat(more[k])));
      trials.push({ cheating, success: successes[k], confirmed, confirmedSe });
    }
  }
  return trials;
}

/**
 * Searches for the way of cheating that is confirmed most often, at each size of overstatement: first over what is done
 * on the subtests that do not count, then over the kinds of help. The best few are measured again on new people.
 */
export async function worstCase(
  simulator: Simulator,
  rules: PlanRules,
  sample: string,
  examinees: number,
): Promise<PlanFigures["worstCase"]> {
  const [screened, remeasured] = sizes(examinees);
  const tryAtEach = (
    round: string,
    wanted: number,
    waysTo: (overstatement: number) => Cheating[],
  ): Promise<Trial[]> =>
    trialsOf(simulator, rules, OVERSTATEMENTS.flatMap(waysTo), `${sample}-${round}`, wanted);
  const [even, ...others] = waysOfHelp(rules.population);
  const covers = coversOf(rules);
  const ofCovers = await tryAtEach("search", screened, (overstatement) =>
    covers.map((cover) => ({ overstatement, help: even, cover })),
  );
  const ofHelp = await tryAtEach("search", screened, (overstatement) => {
    const cover = bestFirst(ofCovers, overstatement)[0]?.cheating.cover ?? covers[0];
    return others.map((help) => ({ overstatement, help, cover }));
  });
  const finals = await tryAtEach("worst", remeasured, (overstatement) =>
    bestFirst([...ofCovers, ...ofHelp], overstatement)
      .slice(0, FINALISTS)
      .map(({ cheating }) => cheating),
  );
  return OVERSTATEMENTS.flatMap((overstatement) =>
    bestFirst(finals, overstatement)
      .slice(0, 1)
      .map(({ cheating, confirmed, confirmedSe }) => ({
        overstatement,
        confirmed,
        confirmedSe,
        strategy: describeCheating(cheating, rules.population),
      })),
  );
}
