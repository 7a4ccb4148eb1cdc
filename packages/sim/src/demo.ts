import type { Group } from "@thetakit/detection";
import { DEFAULT_SEED, type Plan } from "@thetakit/engine/internal";
import { ItemBank } from "@thetakit/irt-core";
import type { RunOptions } from "@thetakit/jobs";
import { OPENING_ITEM, paperBank } from "./data/paper-banks.js";
import { Mean } from "./metrics/mean.js";
import { builtInTest } from "./plan/built-in.js";
import { type CohortMember, simulateCohort } from "./plan/cohort.js";
import type { StudySettings } from "./study/settings.js";
import { type RuleResult, simulate } from "./study/simulate.js";

export const DEMO_EXAMINEES = 4000;
const BASE_RATE = 0.1;
const RULES = ["oid", "mfi", "mm", "mei", "a-stratified", "nn", "priced"];

/** What verification made of the people of one group. */
export interface GroupOutcome {
  readonly group: Group;
  readonly people: number;
  readonly retestRate: number;
  readonly retestRateSe: number;
  readonly meanItems: number;
  readonly meanItemsSe: number;
}

export interface DemoResult {
  readonly settings: StudySettings;
  readonly results: RuleResult[];
  readonly plan: Plan;
  readonly cohort: CohortMember[];
  readonly groups: GroupOutcome[];
}

function outcomeOf(group: Group, cohort: readonly CohortMember[]): GroupOutcome {
  const [retests, items] = [new Mean(), new Mean()];
  for (const { result } of cohort.filter((member) => member.group === group)) {
    retests.add(Number(result.decision === "retest"));
    items.add(result.verificationItems);
  }
  return {
    group,
    people: items.count,
    retestRate: retests.value,
    retestRateSe: retests.se,
    meanItems: items.value,
    meanItemsSe: items.se,
  };
}

/** Both papers in brief, on synthetic data: the rules on the small bank, then a cohort under the built-in plan. */
export async function runDemo(
  { examinees = DEMO_EXAMINEES, seed = DEFAULT_SEED }: Pick<StudySettings, "examinees" | "seed">,
  options: RunOptions = {},
): Promise<DemoResult> {
  const settings = { rule: RULES, length: 20, firstItem: [OPENING_ITEM], examinees, seed };
  const results = await simulate(paperBank("reading"), settings, options);
  const { test, plan } = builtInTest();
  options.onProgress?.("Verifying a cohort", 0, 1);
  const cohort = await simulateCohort(new ItemBank(test.items), plan, {
    examinees,
    baseRate: BASE_RATE,
    seed,
  });
  return {
    settings,
    results,
    plan,
    cohort,
    groups: [outcomeOf("authentic", cohort), outcomeOf("enhanced", cohort)],
  };
}
