import {
  type AuditStep,
  type CaseFile,
  caseFile,
  type FrozenTest,
  type LiveTest,
  loadTest,
  type Plan,
  parseDesign,
  type SavedSession,
  type Session,
  type SessionResult,
  savedDesign,
  testsOf,
} from "@thetakit/engine/internal";
import {
  AnswerList,
  InputError,
  type Item,
  ItemBank,
  mention,
  Random,
  simulatedTaker,
} from "@thetakit/irt-core/internal";
import type { RunOptions } from "@thetakit/jobs";
import { buildOperation, loadTestFile } from "@thetakit/operations/internal";
import { builtInTest, makePlan } from "@thetakit/sim/internal";
import type { Entries } from "../forms/entries.js";
import { filesAt, Paths } from "./files.js";
import { operate } from "./operate.js";
import { planIn } from "./plan.js";

const PERSON = "trial";
/** The built-in test opens so far in, so that there is something to see. */
const OPENING_ANSWERS = 8;
/** Enough for a demonstration, and too few for a plan that decides about real people. */
const TRIAL_PLAN_EXAMINEES = 2000;

/** Where one person's test stands. */
export interface Standing {
  readonly saved: SavedSession;
  readonly result: SessionResult;
  readonly audit: readonly AuditStep[];
  /** The item to answer. A pretest item may have no parameters. */
  readonly next?: { readonly id: string; readonly item?: Item; readonly categories: number };
  /** Once the proctored test has begun. */
  readonly evidence?: CaseFile;
}

export interface Trial {
  readonly test: FrozenTest;
  readonly plan?: Plan;
  /** The most scored items in the initial test. */
  readonly length: number;
  /** From the start of the test. */
  readonly history: readonly Standing[];
}

/** Answers that are drawn for someone of this ability. */
interface Simulated {
  readonly ability: number;
  readonly seed: number;
  readonly most?: number;
}

export type Move =
  | { readonly kind: "answer"; readonly response: number }
  | ({ readonly kind: "simulate" } & Simulated)
  | { readonly kind: "verify"; readonly plan: Plan };

/** The test that this worker opened. */
let held: { readonly test: FrozenTest; readonly bank: ItemBank; live: LiveTest; plan?: Plan };

function evidenceOf(
  { answers, verification }: SavedSession,
  audit: readonly AuditStep[],
): CaseFile | undefined {
  const { bank, plan } = held;
  if (!verification || !plan) return undefined;
  const indexed = (given: SavedSession["answers"]): AnswerList => {
    const list = new AnswerList();
    for (const { item, response } of given) list.push(bank.indexOf(item), response);
    return list;
  };
  const scored = answers.filter((_, k) => "scored" in audit[k] && audit[k].scored);
  return caseFile(bank, plan, {
    person: PERSON,
    initial: indexed(scored),
    verification: indexed(verification.answers),
    sitting: { noneSkipped: true },
  });
}

function standingOf(session: Session): Standing {
  const [saved, audit, id] = [session.save(), session.audit(), session.nextItem];
  const { bank } = held;
  const index = id === null ? -1 : bank.indexOf(id);
  return {
    saved,
    audit,
    result: session.result(),
    next:
      id === null
        ? undefined
        : { id, item: bank.items[index], categories: bank.curves[index]?.categories ?? 2 },
    evidence: evidenceOf(saved, audit),
  };
}

function answerAs(session: Session, { ability, seed, most = Infinity }: Simulated): void {
  const random = new Random(seed, "answers");
  const abilities = new Float64Array(held.bank.dimensions.length).fill(ability);
  const answer = simulatedTaker(held.bank, abilities, () => random.uniform());
  for (let given = 0; session.nextItem !== null && given < most; given++)
    session.answer(session.nextItem, answer(held.bank.indexOf(session.nextItem)));
}

/** The entries' frozen test with any plan, or their design for their bank, or else the built-in test. */
async function testOf(entries: Entries, work: RunOptions): Promise<Pick<Trial, "test" | "plan">> {
  const { bank, test, plan } = entries.uploads;
  if (test && plan) {
    const found = await planIn(entries);
    return { test: found.test as FrozenTest, plan: found.plan };
  }
  const paths = Paths.of(entries);
  if (test) return { test: (await loadTestFile(paths.place(test.files[0], "test"), filesAt(paths))).test };
  return bank ? { test: (await operate(buildOperation, entries, { work })).output.test } : builtInTest();
}

export async function openTrial(entries: Entries, work: RunOptions): Promise<Trial> {
  const { test, plan } = await testOf(entries, work);
  held = { test, bank: ItemBank.of(test.items), live: await loadTest(test) };
  const session = held.live.start(PERSON);
  const history = [standingOf(session)];
  while (!entries.uploads.bank && !entries.uploads.test && history.length <= OPENING_ANSWERS) {
    answerAs(session, { ability: 0.5, seed: history.length, most: 1 });
    history.push(standingOf(session));
  }
  const design = parseDesign(savedDesign(test));
  const length = testsOf(design).reduce((sum, part) => sum + part.length, 0);
  return { test, plan, length, history };
}

export async function moveTrial({ saved, move }: { saved: SavedSession; move: Move }): Promise<Standing> {
  if (move.kind === "verify")
    held = { ...held, plan: move.plan, live: await loadTest(held.test, { plan: move.plan }) };
  const session = held.live.resume(saved);
  if (move.kind === "verify") session.startVerification();
  else if (move.kind === "simulate") answerAs(session, move);
  else session.answer(session.nextItem ?? "", move.response);
  return standingOf(session);
}

/** A quick plan, with the default targets, for a test that came without one. */
export function planTrial(test: FrozenTest, options: RunOptions): Promise<Plan> {
  if (test.items.some(({ pool }) => pool === undefined))
    throw new InputError(
      `a proctored test needs items of its own: give the bank a pool column or fill in ${mention("reserve")}, and then freeze the test again`,
    );
  return makePlan(ItemBank.of(test.items), { examinees: TRIAL_PLAN_EXAMINEES }, { ...options, test });
}
