import {
  createEvidenceTracker,
  type FloorBet,
  type PersonEvidence,
  type ResolvedPopulation,
  type Verdict,
} from "@thetakit/detection/internal";
import { AnswerList, type Answers, type ItemBank, type Sitting } from "@thetakit/irt-core/internal";
import { NO_ITEM } from "@thetakit/selection/internal";
import type { DesignInput } from "../design-schema.js";
import { AnswerGuard, checkOccasions, checkPool } from "./answer-guard.js";
import { initialScorer } from "./initial-score.js";
import { InitialTest } from "./initial-test.js";
import { invitation } from "./invitation.js";
import { ItemChooser } from "./item-chooser.js";
import { bankOfPlan, type PlanRules } from "./plan.js";
import { planEvidence } from "./plan-evidence.js";
import { Referee } from "./referee.js";
import {
  probabilityOf,
  REASONS,
  type ResultOptions,
  type Standing,
  type VerificationResult,
  type VerificationStep,
} from "./result.js";

/** Enough to weigh evidence, though not to choose items or decide. */
export interface Weighing {
  readonly population: ResolvedPopulation;
  readonly method?: string;
  /** The initial test, whose score is reported. By default, answers are scored as by `createScorer`. */
  readonly design?: DesignInput;
}

type Outcome = Pick<VerificationResult, "decision" | "reason" | "decidedAfter" | "nextItem">;

const NO_OUTCOME: Outcome = { decision: null, reason: null, decidedAfter: null, nextItem: null };

/**
 * Verifies one person after another: `start`, then `next` and `record` in turn. Simulated people, files and live
 * tests all go through it. Its state is a fold over the answers, so recording them again, with or without `next` in
 * between, restores it exactly. Without a plan it only weighs.
 */
export class VerificationRun {
  /** The current person's proctored answers. */
  readonly answers = new AnswerList();
  /** Null without initial answers. */
  initialScore: number | null = null;
  /** Under a guarantee, how many proctored answers it took to win its bet; Infinity until then. Otherwise 0. */
  provenAfter = 0;
  private readonly scoreOf: (initial: Answers) => number | null;
  private readonly isInvited: ((initial: Answers, score: number) => boolean) | undefined;
  private readonly bet: FloorBet | undefined;
  /** Undefined without a plan. */
  readonly initialTest: InitialTest | undefined;
  private initialItems = 0;
  /** The log Bayes factor after 0, 1, … proctored answers. */
  readonly path: number[] = [];
  /** By step: whether the proctored answers so far point to help, whatever the initial ones do. */
  readonly rises: boolean[] = [];
  private readonly evidence: PersonEvidence;
  private readonly chooser: ItemChooser | undefined;
  private readonly referee: Referee | undefined;
  private guard: AnswerGuard | undefined;

  constructor(
    readonly bank: ItemBank,
    weighing: Weighing,
    private readonly plan?: PlanRules,
  ) {
    this.scoreOf = initialScorer(bank, weighing);
    if (!plan) {
      this.evidence = createEvidenceTracker(bank, weighing.population, { method: weighing.method });
      return;
    }
    ({ evidence: this.evidence, bet: this.bet } = planEvidence(bank, plan));
    this.isInvited = invitation(bank, plan);
    this.initialTest = new InitialTest(bank, plan);
    this.chooser = new ItemChooser(bank, plan, this.evidence, this.bet);
    this.referee = new Referee(plan, this.chooser);
  }

  get logBayesFactor(): number {
    return this.evidence.logBayesFactor;
  }

  /** Undefined without a plan. */
  get standing(): Standing | undefined {
    return this.referee?.standing;
  }

  /** Whether the plan does not verify this person, or cannot for want of initial answers. */
  get isExempt(): boolean {
    return this.referee?.isOver === true && this.verdict === null;
  }

  get verdict(): Verdict | null {
    return this.referee?.verdict ?? null;
  }

  /**
   * Begins a person, from their scored initial answers. They are never given one of those items, nor one of
   * `excluded`, though answers to the latter are recorded. `score` is that of the answers, for a caller that has it.
   */
  start(
    person: string,
    initial: Answers,
    excluded?: readonly number[],
    score: number | null = this.scoreOf(initial),
  ): void {
    this.answers.clear();
    this.path.length = 0;
    this.rises.length = 0;
    this.initialItems = initial.length;
    this.initialScore = score;
    this.provenAfter = Infinity;
    this.evidence.start(initial, this.initialScore ?? 0);
    this.bet?.start(this.initialScore ?? 0);
    this.chooser?.start(person, initial, excluded);
    this.referee?.start(this.initialScore, this.exemption(initial));
    this.judge();
  }

  /** The item to give, among those on hand if only some are, or `NO_ITEM`. It changes nothing. */
  next(isOnHand?: (item: number) => boolean): number {
    if (!this.chooser || this.referee?.isOver) return NO_ITEM;
    return this.chooser.select(this.answers.length, isOnHand);
  }

  /** Whether the plan's test is still going on, and the person has not answered this item on either occasion. */
  accepts(item: number): boolean {
    return this.referee?.isOver === false && this.chooser?.isAnswerable(item) === true;
  }

  /**
   * Weighs an answer to any item, chosen by the plan or not. After the decision it changes the evidence, and can lift a retest.
   * Trusts its arguments: callers with outside input refuse repeats, and check the response's range.
   */
  record(item: number, response: number): void {
    checkPool(this.bank, item, "verification");
    this.answers.push(item, response);
    this.evidence.add(item, response);
    this.bet?.add(item, response);
    this.chooser?.record(item);
    this.judge();
  }

  /**
   * `start`, then `record` for each proctored answer.
   * @throws InputError for an answer on the wrong occasion, or if an item may have been skipped: see `AnswerGuard`.
   */
  replay(
    person: string,
    initial: Answers,
    verification: Answers,
    excluded?: readonly number[],
    sitting?: Sitting,
  ): void {
    const { bank, plan } = this;
    const record = { person, initial, verification, sitting };
    checkOccasions(bank, record);
    this.guard ??= plan && new AnswerGuard(this, plan, (rules) => new VerificationRun(bank, rules, rules));
    const admitted = this.guard ? this.guard.admit(record, excluded ?? []) : verification;
    if (admitted === null) return;
    const { items, responses, length } = admitted;
    this.start(person, initial, excluded);
    for (let k = 0; k < length; k++) this.record(items[k], responses[k]);
  }

  result({ final = false, baseRate }: ResultOptions = {}): VerificationResult {
    const { initialItems, initialScore, logBayesFactor } = this;
    return {
      initialItems,
      verificationItems: this.answers.length,
      initialScore,
      logBayesFactor,
      probability: probabilityOf(logBayesFactor, baseRate),
      ...(this.referee ? this.outcome(this.referee, final) : NO_OUTCOME),
    };
  }

  /** The audit trail, from step 0. */
  steps(): VerificationStep[] {
    const { answers, referee } = this;
    return this.path.map((logBayesFactor, step) => ({
      step,
      item: step > 0 ? this.bank.items[answers.items[step - 1]].id : null,
      response: step > 0 ? answers.responses[step - 1] : null,
      logBayesFactor,
      ...(referee?.boundsAt(step) ?? { lower: null, upper: null }),
      reason: referee ? REASONS[referee.standings[step]] : null,
      decision: step === referee?.decidedAfter ? referee.verdict : null,
    }));
  }

  private exemption(initial: Answers): Standing | null {
    if (initial.length === 0) return "no-initial-answers";
    if (this.initialScore === null || !this.initialTest?.isMostlyAnswered(initial))
      return "initial-unfinished";
    return this.isInvited?.(initial, this.initialScore) ? null : "not-invited";
  }

  private judge(): void {
    const isProven = this.bet?.isWon ?? true;
    if (isProven) this.provenAfter = Math.min(this.provenAfter, this.answers.length);
    const { logBayesFactor, scoreIsDoubted = false } = this.evidence;
    this.path.push(logBayesFactor);
    const hasRisen = logBayesFactor > this.path[0] || scoreIsDoubted;
    this.rises.push(hasRisen);
    this.referee?.judge({ logBayesFactor, hasRisen, isProven });
  }

  private outcome({ verdict, decidedAfter, crossedAfter, standing }: Referee, final: boolean): Outcome {
    const reason = REASONS[standing];
    if (decidedAfter !== null) {
      const atDecision = `; decided after ${decidedAfter} of ${this.answers.length} answers, at a log Bayes factor of ${this.path[decidedAfter].toFixed(2)}`;
      const later = decidedAfter < this.answers.length ? atDecision : "";
      const lifted =
        crossedAfter === decidedAfter
          ? ""
          : `; the first ${crossedAfter} answers pointed to a retest, but all ${decidedAfter} together do not`;
      return { decision: verdict, reason: reason + later + lifted, decidedAfter, nextItem: null };
    }
    if (standing === "not-invited") return { ...NO_OUTCOME, reason };
    if (final || standing === "no-initial-answers" || standing === "initial-unfinished")
      return { ...NO_OUTCOME, decision: "incomplete", reason };
    const item = this.next();
    if (item === NO_ITEM) return { ...NO_OUTCOME, decision: "incomplete", reason: REASONS["no-items"] };
    return { decision: "continue", reason, decidedAfter, nextItem: this.bank.items[item].id };
  }
}

/**
 * Prepares to verify under a plan, or only to weigh evidence under a population. After this every step is synchronous.
 * @throws InputError if the plan was made from another bank.
 */
export function prepareVerification(bank: ItemBank, source: PlanRules | Weighing): VerificationRun {
  return "bounds" in source
    ? new VerificationRun(bankOfPlan(bank, source), source, source)
    : new VerificationRun(bank, source);
}
