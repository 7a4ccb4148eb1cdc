import {
  type Answers,
  filterAnswers,
  InputError,
  ItemBank,
  itemsOf,
  type Phase,
} from "@thetakit/irt-core/internal";
import { NO_ITEM, type RuleDefinition } from "@thetakit/selection/internal";
import { type Design, parseDesign } from "../design.js";
import type { Reporter } from "../reporting/reporter.js";
import { reporterOf } from "../reporting/test-reporter.js";
import { prepareDesign } from "../run/prepare-test.js";
import type { TestResult, TestRun } from "../run/test-run.js";
import { contentHash } from "../saved/content-hash.js";
import { type FrozenTest, testHash, testHashMatcher } from "../saved/frozen-test.js";
import { savedDesign } from "../saved/saved-design.js";
import { reportedScore, type Score } from "../score.js";
import { type CompositeScorer, designScorer } from "../scorer.js";
import { type Plan, planForTest, planHash } from "../verification/plan.js";
import type { ResultOptions, VerificationResult } from "../verification/result.js";
import { prepareVerification, type VerificationRun } from "../verification/verification-run.js";
import { type Answer, indexAnswers, indexItems, type PhasedAnswer } from "./answer-sheet.js";
import { type AuditStep, auditInitial, withTimes } from "./audit.js";

/** All that a person's test depends on. */
export interface PersonState<Given extends Answer = Answer> {
  readonly person: string;
  /** In the order given. */
  readonly answers: readonly Given[];
  /** Ids of items that this person must not get, having seen them before. The same on every call. */
  readonly exclude?: readonly string[];
  /** Every proctored item that was shown has an answer. Without it, an item that the plan offers must have one. */
  readonly noneSkipped?: boolean;
}

/** Where an initial test stands. The score is that of the answers so far. */
export interface TestStep extends Score, Pick<TestResult, "stopReason" | "classification" | "subtests"> {
  /** Null once the test is over. */
  readonly nextItem: string | null;
}

export interface PersonVerification extends VerificationResult {
  readonly person: string;
}

/** Gives a frozen test, and its verification, as pure functions of a person's answers. It keeps nothing. */
export class StatelessTest {
  readonly testHash: string;
  readonly isOwnHash: (hash: string) => boolean;
  /** Null without a plan. */
  readonly planHash: string | null;
  /** Tells apart copies of a test that withdraw different items, which the other hashes do not. */
  readonly withdrawnHash: string;
  private readonly withdrawn: readonly number[];
  private readonly scorable: ReadonlySet<number>;
  private readonly scorer: CompositeScorer;
  private readonly reporter: Reporter;
  private readonly verification: VerificationRun | undefined;

  private constructor(
    private readonly run: TestRun,
    private readonly design: Design,
    test: FrozenTest,
    plan: Plan | undefined,
  ) {
    const rules = plan && planForTest(test, plan);
    this.testHash = testHash(test);
    this.isOwnHash = testHashMatcher(test, this.testHash);
    this.planHash = plan ? planHash(plan) : null;
    this.withdrawn = indexItems(run.catalogue, [...new Set((rules ?? test).withdrawn)], "withdrawn");
    this.withdrawnHash = contentHash(this.withdrawn.map((item) => run.catalogue.ids[item]).sort());
    this.scorable = new Set(run.candidates);
    this.scorer = designScorer(run.bank, this.design);
    this.reporter = reporterOf(test, run.bank);
    if (design.cut !== undefined) this.reporter.checkCut(design.cut);
    this.verification = rules && prepareVerification(run.bank, rules);
  }

  static async prepare(
    test: FrozenTest,
    plan?: Plan,
    rules?: readonly RuleDefinition[],
  ): Promise<StatelessTest> {
    const design = parseDesign(savedDesign(test));
    const run = await prepareDesign(new ItemBank(test.items), design, { seed: test.seed, rules });
    return new StatelessTest(run, design, test, plan);
  }

  /** The next item of the initial test, or its result. */
  next(state: PersonState): TestStep {
    const { run } = this;
    this.replay(state);
    const item = run.next();
    const result = run.result();
    const { stopReason, classification, subtests } = result;
    return {
      nextItem: item === NO_ITEM ? null : run.catalogue.ids[item],
      ...reportedScore(result),
      ...this.reporter.report(result),
      // Like pass or fail, a level waits for the end of the test.
      ...(item !== NO_ITEM && this.reporter.levels.length > 0 && { level: null }),
      stopReason,
      classification,
      subtests,
    };
  }

  /** The decision under the plan, or the next verification item. */
  verify(state: PersonState<PhasedAnswer>, options?: ResultOptions): PersonVerification {
    return { person: state.person, ...this.replayVerification(state).result(options) };
  }

  /** Scores any answers to the test's items, as the test itself does. */
  score(answers: readonly Answer[]): Score {
    const { catalogue } = this.run;
    const scored = filterAnswers(indexAnswers(catalogue, answers), (item, place) => {
      if (this.scorable.has(item)) return true;
      if (catalogue.isPretest(item)) return false;
      throw new InputError(
        `answer ${place + 1}: item "${catalogue.ids[item]}" is not part of the initial test`,
      );
    });
    const score = this.scorer(scored);
    return { ...reportedScore(score), ...this.reporter.report(score) };
  }

  /** Each answer of the initial test, with the estimate after it. */
  auditInitial(state: PersonState): AuditStep[] {
    const answers = this.replay(state);
    // An item that was answered and has since been withdrawn was available at the time.
    const answered = new Set(itemsOf(answers));
    this.run.start(
      state.person,
      this.barred(state).filter((item) => !answered.has(item)),
    );
    return withTimes(auditInitial(this.run, this.design, answers), state.answers);
  }

  /** The evidence of the initial answers, and then after each proctored one. */
  auditVerification(state: PersonState<PhasedAnswer>): AuditStep[] {
    const steps = this.replayVerification(state).steps();
    return withTimes(
      steps.map((step) => ({ phase: "verification", ...step })),
      state.answers,
    );
  }

  isWithdrawn(id: string): boolean {
    return this.withdrawn.includes(this.run.catalogue.indexOf(id));
  }

  private barred({ exclude }: PersonState): readonly number[] {
    return exclude
      ? [...this.withdrawn, ...indexItems(this.run.catalogue, exclude, "exclude")]
      : this.withdrawn;
  }

  private replay(state: PersonState): Answers {
    const { run } = this;
    const answers = indexAnswers(run.catalogue, state.answers);
    run.start(state.person, this.barred(state));
    for (let k = 0; k < answers.length; k++) {
      if (!run.accepts(answers.items[k])) {
        const problem =
          run.next() === NO_ITEM
            ? "comes after the end of the test"
            : "cannot be given at this point of the initial test";
        throw new InputError(`answer ${k + 1}: item "${state.answers[k].item}" ${problem}`);
      }
      run.record(answers.items[k], answers.responses[k]);
    }
    return answers;
  }

  private replayVerification(state: PersonState<PhasedAnswer>): VerificationRun {
    const { verification } = this;
    if (!verification) throw new InputError("verification needs a plan, and none was loaded with this test");
    const { catalogue, bank } = this.run;
    const answers = indexAnswers(catalogue, state.answers);
    // A pretest item of the bank is unscored at home, and like any other under the proctor.
    const isScored = (item: number, place: number): boolean =>
      item < bank.size && (state.answers[place].phase === "verification" || !catalogue.isPretest(item));
    const ofPhase = (phase: Phase): Answers =>
      filterAnswers(answers, (item, place) => state.answers[place].phase === phase && isScored(item, place));
    const pretested = state.answers
      .map(({ item }) => catalogue.indexOf(item))
      .filter((item, place) => !isScored(item, place));
    const barred = [...this.barred(state), ...pretested].filter((item) => item < bank.size);
    const { person, noneSkipped } = state;
    verification.replay(person, ofPhase("initial"), ofPhase("verification"), barred, { noneSkipped });
    return verification;
  }
}
