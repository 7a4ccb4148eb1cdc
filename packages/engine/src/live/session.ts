import { InputError, type Phase } from "@thetakit/irt-core";
import type { ResultOptions } from "../verification/result.js";
import type { Answer, PhasedAnswer } from "./answer-sheet.js";
import type { AuditStep } from "./audit.js";
import { type SavedSession, SESSION_VERSION } from "./saved-session.js";
import type { PersonState, PersonVerification, StatelessTest, TestStep } from "./stateless-test.js";

export interface SessionResult extends Omit<TestStep, "nextItem"> {
  readonly person: string;
  /** Null until verification starts. */
  readonly verification: PersonVerification | null;
}

function withPhases({ person, exclude, answers, verification }: SavedSession): PersonState<PhasedAnswer> {
  const marked = (phase: Phase, list: SavedSession["answers"] = []): PhasedAnswer[] =>
    list.map((answer) => ({ ...answer, phase }));
  return {
    person,
    exclude,
    // A session takes an answer only to the item that it offers, and its exclusions are fixed at the start.
    noneSkipped: true,
    answers: [...marked("initial", answers), ...marked("verification", verification?.answers)],
  };
}

function withAnswer(state: SavedSession, answer: Answer): SavedSession {
  const { answers, verification } = state;
  return verification
    ? { ...state, verification: { ...verification, answers: [...verification.answers, answer] } }
    : { ...state, answers: [...answers, answer] };
}

/** One person's test, and then their verification. A call that throws changes nothing. */
export class Session {
  private state: SavedSession;

  constructor(
    private readonly test: StatelessTest,
    state: SavedSession,
  ) {
    if (!test.isOwnHash(state.testHash)) throw new InputError("this session was saved from another test");
    if (state.verification && state.verification.planHash !== test.planHash) {
      throw new InputError(
        "this session's verification began under another plan; load that plan with the test",
      );
    }
    if (state.verification && test.next(state).nextItem !== null)
      throw new InputError(
        "this session's verification has begun, but answers of its initial test are missing",
      );
    const fresh = this.withNextItem(state);
    // No session is saved in mid-test without its pending item, so this one was edited, perhaps to skip it.
    if (state.verification && state.pending === null && fresh.pending !== null)
      test.verify({ ...withPhases(state), noneSkipped: false });
    // Someone who was shown an item gets it again, even if withdrawing others has since changed the choice.
    const { pending } = state;
    const keepsPending = pending !== null && fresh.pending !== null && !test.isWithdrawn(pending);
    if (keepsPending && pending !== fresh.pending && !this.isAnswerable(state, pending))
      throw new InputError(`this session's pending item, "${pending}", cannot be given after its answers`);
    this.state = keepsPending ? state : fresh;
  }

  get phase(): Phase {
    return this.state.verification ? "verification" : "initial";
  }

  /** The id of the item to show, or null when the current phase is over. */
  get nextItem(): string | null {
    return this.state.pending;
  }

  /** Records the response to `nextItem`, and how long it took. @throws InputError for any other item, or an impossible answer. */
  answer(item: string, response: number, seconds?: number): void {
    const { state } = this;
    const { pending } = state;
    if (pending === null) throw new InputError(`the ${this.phase} test is over, and takes no more answers`);
    if (item !== pending) throw new InputError(`the item to answer is "${pending}", not "${item}"`);
    this.state = this.withNextItem(
      seconds === undefined
        ? withAnswer(state, { item, response })
        : withAnswer({ ...state, version: SESSION_VERSION }, { item, response, seconds }),
    );
  }

  /** Begins the proctored test. `nextItem` stays null if the plan needs none from this person. */
  startVerification(): void {
    const { state, test } = this;
    if (state.verification) throw new InputError("verification has already started");
    if (state.pending !== null) throw new InputError("verification starts once the initial test is over");
    this.state = this.withNextItem({
      ...state,
      verification: { planHash: test.planHash ?? "", answers: [] },
    });
  }

  /** The initial test's score so far, and the verification's standing. */
  result(options?: ResultOptions): SessionResult {
    const { state, test } = this;
    const { nextItem: _, ...score } = test.next(state);
    const verified = state.verification && test.verify(withPhases(state), options);
    const verification = verified && { ...verified, nextItem: verified.nextItem && state.pending };
    return { person: state.person, ...score, verification };
  }

  audit(): AuditStep[] {
    const { state, test } = this;
    return [
      ...test.auditInitial(state),
      ...(state.verification ? test.auditVerification(withPhases(state)) : []),
    ];
  }

  save(): SavedSession {
    return structuredClone(this.state);
  }

  private isAnswerable(state: SavedSession, item: string): boolean {
    try {
      this.withNextItem(withAnswer(state, { item, response: 0 }));
      return !state.exclude.includes(item);
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  private withNextItem(state: SavedSession): SavedSession {
    const { nextItem } = state.verification ? this.test.verify(withPhases(state)) : this.test.next(state);
    return { ...state, pending: nextItem };
  }
}
