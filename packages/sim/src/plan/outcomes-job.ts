import type { Group } from "@thetakit/detection";
import type { Chunk, Job } from "@thetakit/jobs";
import { createExaminee, type SampleSetup } from "./examinee.js";
import { verificationRun } from "./prepared-runs.js";

export interface GroupSetup extends SampleSetup {
  readonly group: Group;
  readonly keepPaths?: boolean;
}

/** By person. */
export type Outcomes = {
  readonly scores: Float64Array;
  readonly gains: Float64Array;
  /** In the composite, under a proctor but without its effect. */
  readonly abilities: Float64Array;
  readonly attempts: Float64Array;
  readonly provenAfter: Float64Array;
  readonly lengths: Float64Array;
  /** 1 or 0. */
  readonly retests: Float64Array;
  readonly incomplete: Float64Array;
  /** At the end of the test. */
  readonly logBayesFactors: Float64Array;
  /** If kept: by person, the log Bayes factor after 0 to `maxItems` answers. */
  readonly paths: Float64Array;
  /** Likewise, 1 where the proctored answers point to help. */
  readonly rises: Float64Array;
};

export interface OutcomeLog {
  readonly byPerson: Outcomes;
  /** By item of the bank, how many people got it. */
  readonly given: Int32Array;
}

/** Takes simulated people through both tests. */
export const outcomesJob: Job<GroupSetup, Chunk, OutcomeLog> = {
  name: "verification outcomes",
  async prepare(setup): Promise<(chunk: Chunk) => OutcomeLog> {
    const { items, rules, group, keepPaths } = setup;
    const examinee = await createExaminee(setup);
    const run = verificationRun(items, rules);
    const width = keepPaths ? rules.maxItems + 1 : 0;
    return ({ from, count }) => {
      const [scores, gains, abilities, attempts, provenAfter, lengths, retests, incomplete, logBayesFactors] =
        Array.from({ length: 9 }, () => new Float64Array(count));
      const paths = new Float64Array(count * width);
      const rises = new Float64Array(count * width);
      const given = new Int32Array(items.length);
      for (let person = 0; person < count; person++) {
        examinee.start(group, from + person);
        examinee.verify(run);
        const { answers, path, verdict, logBayesFactor } = run;
        if (!Number.isFinite(logBayesFactor))
          throw new Error(`the evidence of ${examinee.person} is ${logBayesFactor}`);
        scores[person] = run.initialScore ?? 0;
        gains[person] = examinee.gain;
        abilities[person] = examinee.ability;
        provenAfter[person] = run.provenAfter;
        attempts[person] = examinee.attempts;
        lengths[person] = answers.length;
        retests[person] = Number(verdict === "retest");
        incomplete[person] = Number(verdict === null);
        logBayesFactors[person] = logBayesFactor;
        for (let step = 0; step < width; step++) {
          paths[person * width + step] = path[Math.min(step, answers.length)];
          rises[person * width + step] = Number(run.rises[Math.min(step, answers.length)]);
        }
        for (let k = 0; k < answers.length; k++) given[answers.items[k]]++;
      }
      return {
        byPerson: {
          scores,
          gains,
          abilities,
          attempts,
          provenAfter,
          lengths,
          retests,
          incomplete,
          logBayesFactors,
          paths,
          rises,
        },
        given,
      };
    };
  },
};
