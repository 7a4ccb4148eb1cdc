import { compositeSd } from "@thetakit/detection/internal";
import type { Chunk, Job } from "@thetakit/jobs";
import { createExaminee } from "./examinee.js";
import type { GroupSetup } from "./outcomes-job.js";
import { verificationRun } from "./prepared-runs.js";

/** Cheating has worked if it leaves a score within this many SDs of an overstatement that is aimed at. */
const OVERSTATEMENT_TOLERANCE = 0.25;

interface CheatingSetup extends GroupSetup {
  /** Overstatements, in the composite's SDs. */
  readonly aims: readonly number[];
}

/** By person: the aim that they reached, or NaN, and then 1 if they were confirmed. */
export type Tries = Record<"reached" | "confirmed", Float64Array>;

/** Lets each person try a way of cheating once, and verifies those for whom it worked. */
export const cheatingJob: Job<CheatingSetup, Chunk, { readonly byPerson: Tries }> = {
  name: "cheating",
  async prepare(setup): Promise<(chunk: Chunk) => { byPerson: Tries }> {
    const { items, rules, group, aims } = setup;
    const examinee = await createExaminee(setup);
    const run = verificationRun(items, rules);
    const sd = compositeSd(rules.population);
    return ({ from, count }) => {
      const byPerson = {
        reached: new Float64Array(count).fill(Number.NaN),
        confirmed: new Float64Array(count),
      };
      for (let person = 0; person < count; person++) {
        if (!examinee.attempt(group, from + person)) continue;
        const overstatement = ((examinee.score ?? Number.NaN) - examinee.ability) / sd;
        const reached = aims.find((aim) => Math.abs(overstatement - aim) <= OVERSTATEMENT_TOLERANCE);
        if (reached === undefined) continue;
        examinee.verify(run);
        byPerson.reached[person] = reached;
        byPerson.confirmed[person] = Number(run.verdict === "confirmed");
      }
      return { byPerson };
    };
  },
};
