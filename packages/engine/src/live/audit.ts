import type { Answers, Phase } from "@thetakit/irt-core";
import type { Design, TestDesign } from "../design.js";
import { hasEarlyStop, testsOf } from "../design.js";
import type { TestResult, TestRun } from "../run/test-run.js";
import type { StopReason } from "../stopping/stop-rule.js";
import type { VerificationStep } from "../verification/result.js";
import type { Answer } from "./answer-sheet.js";

/** One answer of the initial test, the estimate after it, and why the test then went on or ended. */
export interface InitialAuditStep {
  readonly phase: "initial";
  readonly item: string;
  readonly response: number;
  /** False for a pretest item. */
  readonly scored: boolean;
  /** In a battery, the subtest whose estimate this is. */
  readonly dimension?: string;
  readonly theta: number | null;
  readonly se: number | null;
  readonly stopReason: StopReason | null;
  readonly reason: string;
}

export type AuditStep = (
  | InitialAuditStep
  | (VerificationStep & { readonly phase: Exclude<Phase, "initial"> })
) &
  Pick<Answer, "seconds">;

/** Gives each step the time of its answer, if that has one. */
export function withTimes(steps: readonly AuditStep[], answers: readonly Answer[]): AuditStep[] {
  const times = new Map<string | null, number | undefined>(
    answers.map(({ item, seconds }) => [item, seconds]),
  );
  return steps.map((step) => {
    const seconds = times.get(step.item);
    return seconds === undefined ? step : { ...step, seconds };
  });
}

type Standing = Pick<TestResult, "theta" | "se" | "items" | "stopReason" | "classification">;

function whyEnded(
  { maxSe, classify, minChange, minInformation }: TestDesign,
  { stopReason, items, classification }: Standing,
): string {
  if (stopReason === "se") return `the standard error is ${maxSe} or less`;
  if (stopReason === "change")
    return `three answers in a row each moved the estimate by less than ${minChange}`;
  if (stopReason === "information") return `no item that is left has information of ${minInformation}`;
  if (stopReason === "classified") return `${classify} decided: ${classification}`;
  return stopReason === "length" ? `all ${items} items were given` : "no items are left";
}

function whyGoesOn(test: TestDesign, { items, se }: Standing): string {
  const { length, minLength = 1, maxSe, classify } = test;
  const endsEarly = hasEarlyStop(test);
  if (items >= length) return "pretest items are still to come";
  const count = `${items} of ${endsEarly ? "at most " : ""}${length} items given`;
  if (endsEarly && items < minLength) return `${count}, and at least ${minLength} are required`;
  const imprecise = maxSe !== undefined && (se ?? Infinity) > maxSe && `the standard error is above ${maxSe}`;
  return [count, imprecise, classify && `${classify} has not decided`].filter(Boolean).join("; ");
}

/** Records `answers` in a run that has been started, and describes each step. */
export function auditInitial(run: TestRun, design: Design, answers: Answers): InitialAuditStep[] {
  const tests = testsOf(design);
  return Array.from({ length: answers.length }, (_, k) => {
    const item = answers.items[k];
    const id = run.catalogue.ids[item];
    const scored = !run.catalogue.isPretest(item);
    const owner = tests.findIndex((test) =>
      scored ? test.dimension === run.bank.items[item].dimension : test.pretest?.items.includes(id),
    );
    const test = tests[Math.max(owner, 0)];
    run.record(item, answers.responses[k]);
    run.next();
    const result = run.result();
    const subtest = result.subtests && result.dimensions?.[owner];
    const standing = subtest ? { ...subtest, ...result.subtests[subtest.dimension] } : result;
    const { theta, se, stopReason } = standing;
    const reason = stopReason
      ? `ended: ${whyEnded(test, standing)}`
      : `went on: ${whyGoesOn(test, standing)}`;
    return {
      phase: "initial",
      item: id,
      response: answers.responses[k],
      scored,
      dimension: subtest?.dimension,
      theta,
      se,
      stopReason,
      reason,
    };
  });
}
