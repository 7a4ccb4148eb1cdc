import { type Baseline, BaselineTracker, baselines } from "@thetakit/detection";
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

export const verifyJob: Job<VerifySetup, readonly PersonRecord[], VerifiedPerson[]> = {
  name: "verify",
  async prepare({
    items,
    source,
    ...options
  }): Promise<(people: readonly PersonRecord[]) => VerifiedPerson[]> {
    const run = prepareVerification(ItemBank.of(items), source);
    const classical = new BaselineTracker(run.bank, { population: source.population });
    return (people) =>
      people.map(({ person, initial, verification, sitting, extra }) => {
        run.replay(person, initial, verification, [], sitting);
        classical.start(initial);
        for (let k = 0; k < verification.length; k++)
          classical.add(verification.items[k], verification.responses[k]);
        const statistics = Object.fromEntries(baselines.map(({ name }) => [name, classical[name]()]));
        return { person, ...run.result(options), ...statistics, extra } as VerifiedPerson;
      });
  },
};
