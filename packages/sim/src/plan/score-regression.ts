import type { ScoreRegression } from "@thetakit/detection";
import type { PlanRules } from "@thetakit/engine";
import type { Chunk, Job } from "@thetakit/jobs";
import { createExaminee } from "./examinee.js";
import { average } from "./figures.js";
import type { GroupSetup } from "./outcomes-job.js";
import type { Simulator } from "./simulator.js";

export const PEOPLE_REGRESSED = 3000;
/** Kept to so many digits, so that a plan is the same on any JavaScript engine. */
const DIGITS = 6;

type Scores = { readonly byPerson: Record<"scores" | "abilities", Float64Array> };

/** Takes simulated people through the initial test alone. */
export const scoresJob: Job<GroupSetup, Chunk, Scores> = {
  name: "initial scores",
  async prepare(setup): Promise<(chunk: Chunk) => Scores> {
    const examinee = await createExaminee(setup);
    return ({ from, count }) => {
      const byPerson = { scores: new Float64Array(count), abilities: new Float64Array(count) };
      for (let person = 0; person < count; person++) {
        examinee.start(setup.group, from + person);
        byPerson.scores[person] = examinee.score ?? Number.NaN;
        byPerson.abilities[person] = examinee.ability;
      }
      return { byPerson };
    };
  },
};

/** The least-squares line of composite ability on reported score, among the honest people whom a plan verifies. */
export async function regressOnScore(simulator: Simulator, rules: PlanRules): Promise<ScoreRegression> {
  const request = { sample: "regression", group: "authentic", anyAbility: true } as const;
  const { scores, abilities } = await simulator.gather(scoresJob, rules, request, PEOPLE_REGRESSED);
  const [[meanScore], [meanAbility]] = [average(scores), average(abilities)];
  const meanOf = (term: (score: number, ability: number) => number): number =>
    average(scores.map((score, k) => term(score - meanScore, abilities[k] - meanAbility)))[0];
  const variance = meanOf((score) => score * score);
  // A short test can leave everyone who is verified with the top score.
  const slope = variance > Number.EPSILON ? meanOf((score, ability) => score * ability) / variance : 0;
  const sd = Math.sqrt(meanOf((score, ability) => (ability - slope * score) ** 2));
  const rounded = (value: number): number => Number(value.toPrecision(DIGITS));
  return { intercept: rounded(meanAbility - slope * meanScore), slope: rounded(slope), sd: rounded(sd) };
}
