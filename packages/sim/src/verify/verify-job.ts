import { type Baseline, BaselineTracker, baselines, Improvement } from "@thetakit/detection/internal";
import {
  type PlanRules,
  prepareVerification,
  type ResultOptions,
  type VerificationResult,
  type Weighing,
} from "@thetakit/engine";
import { type Item, ItemBank, type PersonRecord } from "@thetakit/irt-core";
import type { Job } from "@thetakit/jobs";

/** One row of `verify`. The classical statistics are for comparison, and take no part in the decision. */
export type VerifiedPerson = Pick<PersonRecord, "person" | "extra"> &
  VerificationResult &
  Record<Baseline["name"], number | null>;

export const VERIFY_COLUMNS: readonly Exclude<keyof VerifiedPerson, "extra">[] = [
  "person",
  "initialItems",
  "verificationItems",
  "logBayesFactor",
  "probability",
  "decision",
  "nextItem",
  "initialScore",
  "decidedAfter",
  ...baselines.map(({ name }) => name),
  "reason",
];

interface VerifySetup extends ResultOptions {
  readonly items: readonly Item[];
  readonly source: PlanRules | Weighing;
}

export interface VerifiedChunk {
  readonly rows: VerifiedPerson[];
  /** What `Improvement` gives for each person whom the plan verifies. */
  readonly improvements: number[][];
}

export const verifyJob: Job<VerifySetup, readonly PersonRecord[], VerifiedChunk> = {
  name: "verify",
  async prepare({ items, source, ...options }): Promise<(people: readonly PersonRecord[]) => VerifiedChunk> {
    const run = prepareVerification(ItemBank.of(items), source);
    const classical = new BaselineTracker(run.bank, { population: source.population });
    const improvement = new Improvement(run.bank, source.population);
    return (people) => {
      const rows = people.map(({ person, initial, verification, sitting, extra }) => {
        run.replay(person, initial, verification, [], sitting);
        classical.start(initial);
        for (let k = 0; k < verification.length; k++)
          classical.add(verification.items[k], verification.responses[k]);
        const statistics = Object.fromEntries(baselines.map(({ name }) => [name, classical[name]()]));
        return { person, ...run.result(options), ...statistics, extra } as VerifiedPerson;
      });
      const verified = people.filter((_, k) => rows[k].decision !== null);
      return { rows, improvements: verified.map((one) => improvement.of(one)).filter((of) => of !== null) };
    };
  },
};
