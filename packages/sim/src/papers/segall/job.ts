import type { Group } from "@thetakit/detection";
import { type DesignInput, prepareTest, prepareVerification, type TestRun } from "@thetakit/engine";
import { ItemBank } from "@thetakit/irt-core";
import type { Chunk, Job } from "@thetakit/jobs";
import { Examinee, type SampleSetup } from "../../plan/examinee.js";
import { takeTest } from "../../simulation/take-test.js";

export interface SegallSetup extends SampleSetup {
  /** The verification tests of the score-based procedure. They draw on a copy of the initial pool. */
  readonly scoreTests: readonly DesignInput[];
}

export interface GroupLog {
  readonly group: Group;
  /** By person, the log Bayes factor after 0 to `maxItems` items. Once a test ends its last value is kept. */
  readonly paths: Float64Array;
  /** By score-based test, then by person: the initial scores, and then that test's. */
  readonly scores: Float64Array[];
}

function subtestScores(run: TestRun): number[] {
  return (run.result().dimensions ?? []).map(({ theta }) => theta ?? Number.NaN);
}

function takeProctored(run: TestRun, examinee: Examinee): number[] {
  run.start(examinee.person);
  takeTest(run, examinee.answer);
  return subtestScores(run);
}

/** Takes both groups through the initial test, and then through every kind of verification test. */
export const segallJob: Job<SegallSetup, Chunk, GroupLog[]> = {
  name: "segall",
  async prepare(setup): Promise<(chunk: Chunk) => GroupLog[]> {
    const { items, rules, seed, scoreTests } = setup;
    const bank = ItemBank.of(items);
    const [initial, ...fixedLength] = await Promise.all(
      [rules.design, ...scoreTests].map((design) => prepareTest(bank, design, { seed })),
    );
    const examinee = new Examinee(initial, setup);
    const bayes = prepareVerification(bank, rules);
    const steps = rules.maxItems + 1;
    const width = 2 * bank.dimensions.length;
    const simulate = (group: Group, { from, count }: Chunk): GroupLog => {
      const paths = new Float64Array(count * steps);
      const scores = fixedLength.map(() => new Float64Array(count * width));
      for (let person = 0; person < count; person++) {
        examinee.start(group, from + person);
        examinee.verify(bayes);
        paths
          .fill(bayes.logBayesFactor, person * steps, (person + 1) * steps)
          .set(bayes.path, person * steps);
        const initialScores = subtestScores(initial);
        for (const [k, run] of fixedLength.entries()) {
          scores[k].set([...initialScores, ...takeProctored(run, examinee)], person * width);
        }
      }
      return { group, paths, scores };
    };
    return (chunk) => [simulate("authentic", chunk), simulate("enhanced", chunk)];
  },
};
