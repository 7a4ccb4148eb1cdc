import {
  type PlanRules,
  prepareTest,
  prepareVerification,
  type TestRun,
  type VerificationRun,
} from "@thetakit/engine/internal";
import { type Item, ItemBank } from "@thetakit/irt-core";
import { loadOwnRules } from "../simulation/own-rules.js";
import { asRecorded } from "./recorded-tests.js";

/**
 * A plan simulates up to some hundreds of samples, and a run's tables fill as it is used. So each thread keeps its
 * latest run for the next sample. A run begins afresh with each person, so sharing it changes no result.
 */
function keepingLatest<Inputs extends unknown[], Run>(
  prepare: (...inputs: Inputs) => Run,
): (...inputs: Inputs) => Run {
  let latest: { key: string; run: Run } | undefined;
  return (...inputs) => {
    const key = JSON.stringify(inputs);
    if (latest?.key !== key) latest = { key, run: prepare(...inputs) };
    return latest.run;
  };
}

export const initialRun: (
  items: readonly Item[],
  design: PlanRules["design"],
  seed: number,
  ruleModules?: readonly string[],
) => Promise<TestRun> = keepingLatest(async (items, design, seed, ruleModules) =>
  prepareTest(ItemBank.of(items), design, {
    seed,
    rules: [asRecorded, ...(await loadOwnRules(ruleModules))],
  }),
);

export const verificationRun: (items: readonly Item[], rules: PlanRules) => VerificationRun = keepingLatest(
  (items, rules) => prepareVerification(ItemBank.of(items), rules),
);
