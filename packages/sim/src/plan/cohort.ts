import type { Group } from "@thetakit/detection";
import {
  DEFAULT_SEED,
  type PlanRules,
  prepareVerification,
  type VerificationResult,
} from "@thetakit/engine/internal";
import { copyAnswers, type ItemBank, type PersonRecord, Random } from "@thetakit/irt-core/internal";
import { takeTest } from "../simulation/take-test.js";
import { createExaminee } from "./examinee.js";

export interface CohortSettings {
  readonly examinees: number;
  /** The share who had help. */
  readonly baseRate: number;
  readonly seed?: number;
  readonly ruleModules?: readonly string[];
}

/** A synthetic person: their answers, the truth about them, and what the plan made of them. */
export interface CohortMember extends PersonRecord {
  readonly group: Group;
  readonly result: VerificationResult;
}

/** Takes a synthetic cohort through a plan's initial test, and those whom it verifies through verification. */
export async function simulateCohort(
  stated: ItemBank,
  plan: PlanRules,
  settings: CohortSettings,
): Promise<CohortMember[]> {
  const { examinees, baseRate, seed = DEFAULT_SEED, ruleModules } = settings;
  const run = prepareVerification(stated, plan);
  const everyone = { ...plan, verifyAbove: null, verifyPassers: false };
  const examinee = await createExaminee({
    items: run.bank.items,
    rules: everyone,
    seed,
    sample: "cohort",
    ruleModules,
  });
  const random = new Random(seed, "groups");
  return Array.from({ length: examinees }, (_, index) => {
    const group = random.uniform() < baseRate ? "enhanced" : "authentic";
    const person = String(index + 1);
    examinee.start(group, index, person);
    // The run scores the answers itself, so that `verify` will agree with it to the last bit.
    run.start(examinee.person, examinee.initial);
    takeTest(run, examinee.answer);
    const answers = { initial: copyAnswers(examinee.initial), verification: copyAnswers(run.answers) };
    return { person, group, ...answers, result: run.result({ final: true, baseRate }) };
  });
}
