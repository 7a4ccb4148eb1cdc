import {
  type Answers,
  copyAnswers,
  InputError,
  type ItemBank,
  mention,
  type PersonRecord,
  PHASES,
  type Phase,
  poolContradiction,
  responsesByItem,
} from "@thetakit/irt-core/internal";
import { NO_ITEM } from "@thetakit/selection/internal";
import { pretestItemsOf } from "../design.js";
import { verificationPool } from "./item-chooser.js";
import type { PlanRules } from "./plan.js";

/** What the guard needs of a `VerificationRun`. */
interface Replay {
  readonly bank: ItemBank;
  readonly answers: Answers;
  readonly verdict: unknown;
  start(person: string, initial: Answers, excluded: readonly number[]): void;
  next(): number;
  record(item: number, response: number): void;
}

const REMEDIES = {
  wide: `If it was shown, score it 0: write that, or a code named with ${mention("omitted")} (${mention("omitted")} blank scores every empty cell 0, so it is only for a file in which everyone saw every item). If empty cells are items never shown, say so with ${mention("notGiven")} blank`,
  long: `If it was shown, add its row with the score 0. If the file lists every item that was shown, say so with ${mention("notGiven")} unlisted`,
  call: "If it was shown and skipped, record the response 0. If every item that was shown has an answer, as with a fixed form or items seen on an earlier occasion, say so with noneSkipped: true",
};

/** @throws InputError if the item's pool is that of the other occasion. */
export function checkPool(bank: ItemBank, item: number, phase: Phase, person?: string): void {
  const problem = poolContradiction(bank.items[item], phase);
  if (problem) throw new InputError(`${about(bank, person, item)}: ${problem}`);
}

function about(bank: ItemBank, person: string | undefined, item: number): string {
  const who = person === undefined ? "" : `person ${JSON.stringify(person)}, `;
  return `${who}item ${JSON.stringify(bank.items[item].id)}`;
}

/** The error for an item that may have been shown and skipped, with the remedy for the record's source. */
export function skipRefusal(
  bank: ItemBank,
  { person, sitting }: PersonRecord,
  item: number,
  cause: string,
): InputError {
  const { file, row, layout = "call" } = sitting?.source ?? {};
  const problem = `${about(bank, person, item)}: ${cause}. ${REMEDIES[layout]}`;
  return new InputError({ file, row, problem });
}

/** Answers each item that a run offers, taking it out of `left`, and returns the first offer that has no answer there. */
function answerOffers(run: Replay, left: Map<number, number>): number {
  for (let offered = run.next(); ; offered = run.next()) {
    const response = left.get(offered);
    if (response === undefined) return offered;
    run.record(offered, response);
    left.delete(offered);
  }
}

/**
 * Keeps a person from choosing which of their proctored answers count, or in which order. The plan's next item
 * depends on the answers alone, so taking the person through the plan again shows any item that it offered in vain.
 */
export class AnswerGuard {
  private readonly pool: readonly number[];
  /** Items that a person may rightly have answered or never been offered: withdrawn ones, and pretest ones. */
  private readonly optional: readonly number[];
  /** Plans from the first release take a fixed form in its own order, and must go on deciding as they did. */
  private readonly keepsFormOrder: boolean;
  /** Under the plan with nothing withdrawn, since an item that was answered was available at the time. */
  private readonly run: Replay;
  private earlier: Replay | undefined;

  /** `own` is the run under `plan`, and `runUnder` makes one under other rules. */
  constructor(
    private readonly own: Replay,
    private readonly plan: PlanRules,
    private readonly runUnder: (rules: PlanRules) => Replay,
  ) {
    const run = plan.withdrawn.length > 0 ? runUnder({ ...plan, withdrawn: [] }) : own;
    this.run = run;
    const ids = [...plan.withdrawn, ...pretestItemsOf(plan.design)];
    this.optional = ids.map((id) => run.bank.indexOf(id)).filter((item) => item >= 0);
    this.keepsFormOrder = plan.initialScore === "eap";
    this.pool = verificationPool(run.bank, { ...plan, withdrawn: ids });
  }

  /**
   * The proctored answers in the order in which they count. That is the plan's own, since the first bound crossed
   * decides, and right answers or easy items at the front would confirm early. Null if the guard's own run already
   * holds them.
   * @throws InputError if an item may have been shown and has no answer.
   */
  admit(record: PersonRecord, excluded: readonly number[]): Answers | null {
    const { run } = this;
    const { person, initial, verification, sitting = {} } = record;
    const { noneSkipped, order, source } = sitting;
    if (this.plan.form) this.refuseOtherForm(record, this.plan.form);
    else if (noneSkipped && (order === undefined || (order === "shared" && this.keepsFormOrder)))
      return verification;
    if (verification.length === 0 && excluded.length === 0) return verification;

    const left = responsesByItem(verification);
    const answered = new Set([...responsesByItem(initial).keys(), ...left.keys()]);
    const isUnanswered = (item: number): boolean => !answered.has(item);
    const unanswered = this.pool.filter(isUnanswered);
    const passedOver = [...this.optional.filter(isUnanswered), ...(noneSkipped ? unanswered : [])];
    run.start(person, initial, passedOver);
    const offered = answerOffers(run, left);
    if (offered !== NO_ITEM && left.size > 0) {
      if (source && order === undefined && this.followsEarlierPlan(record)) return verification;
      const shown = source?.items ?? [offered];
      const item = shown.includes(offered) ? offered : (shown.find(isUnanswered) ?? offered);
      const why = item === offered ? "the plan offers it" : "it is on the form";
      throw skipRefusal(
        run.bank,
        record,
        item,
        `${why}, but it has no answer while other proctored items do`,
      );
    }
    if (excluded.includes(offered))
      throw skipRefusal(run.bank, record, offered, "the plan offers it, but it is excluded");

    // Answers after the plan's last item can help only by lifting a retest.
    const { verdict } = run;
    for (const [item, response] of [...left].sort(([a], [b]) => a - b)) run.record(item, response);
    if (noneSkipped || unanswered.length === 0 || run.verdict === verdict)
      return run === this.own && passedOver.length + excluded.length === 0 ? null : copyAnswers(run.answers);
    throw skipRefusal(
      run.bank,
      record,
      unanswered[0],
      "it has no answer, while answers after the decision would lift a retest",
    );
  }

  private refuseOtherForm({ person, verification, sitting }: PersonRecord, form: readonly string[]): void {
    const { bank } = this.run;
    const stray = [...responsesByItem(verification).keys()].find(
      (item) => !form.includes(bank.items[item].id),
    );
    if (stray === undefined) return;
    const problem = `${about(bank, person, stray)}: it is not on the plan's form, and the plan's rates describe no other. Make a plan for each form`;
    throw new InputError({ file: sitting?.source?.file, row: sitting?.source?.row, problem });
  }

  /** Whether these are the very items that a plan from the first release gave, so that none is missing. */
  private followsEarlierPlan({ person, initial, verification }: PersonRecord): boolean {
    this.earlier ??= this.runUnder({
      ...this.plan,
      scoreRegression: null,
      guarantee: null,
      verifyAbove: null,
      bounds: [{ from: null, to: null, lower: [], upper: [] }],
    });
    const left = responsesByItem(verification);
    this.earlier.start(person, initial, []);
    answerOffers(this.earlier, left);
    return left.size === 0;
  }
}

/** @throws InputError for an answer on the wrong occasion, or a second one to an item. */
export function checkOccasions(bank: ItemBank, record: PersonRecord): void {
  const seen = new Set<number>();
  for (const phase of PHASES) {
    const { items, length } = record[phase];
    for (let k = 0; k < length; k++) {
      checkPool(bank, items[k], phase, record.person);
      if (seen.has(items[k])) throw new InputError(`${about(bank, record.person, items[k])}: answered twice`);
      seen.add(items[k]);
    }
  }
}
