import { posteriorProbability, type Verdict } from "@thetakit/detection/internal";
import { InputError } from "@thetakit/irt-core";

export type Decision = Verdict | "continue" | "incomplete";

/** One row of `verify`, without the person's id. */
export interface VerificationResult {
  readonly initialItems: number;
  readonly verificationItems: number;
  /** Null without initial answers. */
  readonly initialScore: number | null;
  /** Of all the answers, also any that came after the decision. */
  readonly logBayesFactor: number;
  /** Null without a base rate. */
  readonly probability: number | null;
  /** Null without a plan, and for someone whom the plan does not verify. */
  readonly decision: Decision | null;
  readonly reason: string | null;
  /** How many proctored answers a `confirmed` or `retest` rests on. */
  readonly decidedAfter: number | null;
  /** The id of the item to give, when the decision is `continue`. */
  readonly nextItem: string | null;
}

export interface ResultOptions {
  /** No more answers will come: `incomplete` takes the place of `continue`. */
  readonly final?: boolean;
  /** The share of enhanced people among all who took the initial test. It changes only `probability`. */
  readonly baseRate?: number;
}

/** The evidence after so many proctored answers, and the bounds that then applied. */
export interface VerificationStep {
  readonly step: number;
  /** Null at step 0, which has the initial answers alone. */
  readonly item: string | null;
  readonly response: number | null;
  readonly logBayesFactor: number;
  /** Null while a safeguard rules out a decision, and after one. */
  readonly lower: number | null;
  readonly upper: number | null;
  /** Null without a plan. */
  readonly reason: string | null;
  /** Set at the step that decided. */
  readonly decision: Verdict | null;
}

export const REASONS = {
  "no-initial-answers": "there are no initial answers to verify",
  "initial-unfinished": "less than half of the initial test, or of one of its subtests, was answered",
  "not-invited": "the initial score is below the one from which the plan verifies",
  "too-few": "too few proctored answers for a decision",
  "not-covered": "the proctored answers do not yet cover every key dimension",
  undecided: "the evidence does not yet allow a decision",
  "no-items": "the verification items ran out before a decision was allowed",
  confirmed: "no inconsistency was found between the two tests",
  retest: "the proctored answers are weaker than the initial ones by more than the plan allows",
  "pass-stands": "the proctored answers give too little reason to doubt the pass",
  "below-cut": "the proctored answers point to an ability below the cut",
  "not-proven": "the proctored answers did not show the ability that the plan's guarantee asks for",
  "after-decision": "given after the decision",
} as const;

/** Where a person stands under a plan. */
export type Standing = keyof typeof REASONS;

export function probabilityOf(logBayesFactor: number, baseRate: number | undefined): number | null {
  if (baseRate === undefined) return null;
  if (baseRate > 0 && baseRate < 1) return posteriorProbability(logBayesFactor, baseRate);
  throw new InputError(`the base rate must be between 0 and 1, as in 0.05, found ${baseRate}`);
}
