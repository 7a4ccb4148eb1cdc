import {
  type Answers,
  InputError,
  type ItemBank,
  type PersonRecord,
  PHASES,
  type Phase,
  poolContradiction,
} from "@thetakit/irt-core";
import { NO_ITEM } from "@thetakit/selection";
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
  wide: "If it was shown, score it 0: write that, or a code named with --omitted (--omitted blank scores every empty cell 0, so it is only for a file in which everyone saw every item). If empty cells are items never shown, say so with --not-given blank",
  long: "If it was shown, add its row with the score 0. If the file lists every item that was shown, say so with --not-given unlisted",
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

function responsesOf({ items, responses, length }: Answers): Map<number, number> {
  const byItem = new Map<number, number>();
  for (let k = 0; k < length; k++) byItem.set(items[k], responses[k]);
  return byItem;
}

/**
 * Keeps a person from choosing which of their proctored answers count, or in which order. The plan's next item
 * depends on the answers alone, so taking the person through the plan again shows any item that it offered in vain.
 */
export class AnswerGuard {
  private readonly pool: readonly number[];
  /** Items that a person may rightly have answered or never been offered: withdrawn ones, and pretest ones. */
  private readonly optional: readonly number[];
  /** Plans of version 1 take a fixed form in its own order, and must go on deciding as they did. */
  private readonly keepsFormOrder: boolean;

  /** @param run Under the plan with nothing withdrawn, since an item that was answered was available at the time. */
  constructor(
    private readonly run: Replay,
    plan: PlanRules,
  ) {
    const ids = [...plan.withdrawn, ...pretestItemsOf(plan.design)];
    this.optional = ids.map((id) => run.bank.indexOf(id)).filter((item) => item >= 0);
    this.keepsFormOrder = "version" in plan && plan.version === 1;
    this.pool = verificationPool(run.bank, ids);
  }

  /**
   * The proctored answers in the order in which they count. That is the plan's own, since the first bound crossed
   * decides, and right answers or easy items at the front would confirm early.
   * @throws InputError if an item may have been shown and has no answer.
   */
  admit(record: PersonRecord, excluded: readonly number[]): Answers {
    const { run } = this;
    const { person, initial, verification, sitting = {} } = record;
    const { noneSkipped, order, source } = sitting;
    if (noneSkipped && (order === undefined || (order === "shared" && this.keepsFormOrder)))
      return verification;
    if (verification.length === 0 && excluded.length === 0) return verification;

    const left = responsesOf(verification);
    const answered = new Set([...responsesOf(initial).keys(), ...left.keys()]);
    const isUnanswered = (item: number): boolean => !answered.has(item);
    const unanswered = this.pool.filter(isUnanswered);
    run.start(person, initial, [...this.optional.filter(isUnanswered), ...(noneSkipped ? unanswered : [])]);
    let offered = run.next();
    for (; left.has(offered); offered = run.next()) {
      run.record(offered, left.get(offered) as number);
      left.delete(offered);
    }
    if (offered !== NO_ITEM && left.size > 0) {
      const shown = source?.items ?? [offered];
      const item = shown.includes(offered) ? offered : (shown.find(isUnanswered) ?? offered);
      const why = item === offered ? "the plan offers it" : "it is on the form";
      throw this.refusal(record, item, `${why}, but it has no answer while other proctored items do`);
    }
    if (excluded.includes(offered))
      throw this.refusal(record, offered, "the plan offers it, but it is excluded");

    // Answers after the plan's last item can help only by lifting a retest.
    const { verdict } = run;
    for (const [item, response] of [...left].sort(([a], [b]) => a - b)) run.record(item, response);
    if (noneSkipped || unanswered.length === 0 || run.verdict === verdict) return run.answers;
    throw this.refusal(
      record,
      unanswered[0],
      "it has no answer, while answers after the decision would lift a retest",
    );
  }

  private refusal({ person, sitting }: PersonRecord, item: number, cause: string): InputError {
    const { file, row, layout = "call" } = sitting?.source ?? {};
    const problem = `${about(this.run.bank, person, item)}: ${cause}. ${REMEDIES[layout]}`;
    return new InputError({ file, row, problem });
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
