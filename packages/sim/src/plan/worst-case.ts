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

function bestFirst(trials: readonly Trial[]): Trial[] {
  return trials
    .filter(({ success }) => success >= LEAST_SUCCESS)
    .sort((left, right) => right.confirmed - left.confirmed);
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
  /** Tries a way on `wanted` people, and then on more to make up for those for whom it did not work. */
  const trial = async (cheating: Cheating, round: string, wanted: number): Promise<Trial> => {
    const outcomesOf = async (part: number, tries: number): Promise<number[]> => {
      const request = {
        sample: `${sample}-${round}${part}`,
        group: "authentic",
        departure: { cheating },
      } as const;
      const { confirmed } = await simulator.gather(cheatingJob, rules, request, tries);
      return [...confirmed].filter((outcome) => !Number.isNaN(outcome));
    };
    const first = await outcomesOf(1, wanted);
    const success = first.length / wanted;
    const more =
      success < LEAST_SUCCESS ? 0 : Math.ceil(wanted * (Math.min(1 / success, MOST_TRIES_A_PERSON) - 1));
    const [confirmed, confirmedSe] = rate(
      Float64Array.from(more > 0 ? first.concat(await outcomesOf(2, more)) : first),
    );
    return { cheating, success, confirmed, confirmedSe };
  };
  const [even, ...others] = waysOfHelp(rules.population);
  const rows: PlanFigures["worstCase"] = [];
  for (const overstatement of OVERSTATEMENTS) {
    const trials: Trial[] = [];
    for (const cover of coversOf(rules))
      trials.push(await trial({ overstatement, help: even, cover }, "search", screened));
    const { cover } = (bestFirst(trials)[0] ?? trials[0]).cheating;
    for (const help of others) trials.push(await trial({ overstatement, help, cover }, "search", screened));
    const finals: Trial[] = [];
    for (const { cheating } of bestFirst(trials).slice(0, FINALISTS))
      finals.push(await trial(cheating, "worst", remeasured));
    for (const { cheating, confirmed, confirmedSe } of bestFirst(finals).slice(0, 1))
      rows.push({
        overstatement,
        confirmed,
        confirmedSe,
        strategy: describeCheating(cheating, rules.population),
      });
  }
  return rows;
}
