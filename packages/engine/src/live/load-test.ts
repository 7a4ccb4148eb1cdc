import type { RuleDefinition } from "@thetakit/selection";
import { checkAgainst } from "../design-schema.js";
import { parseFrozenTest } from "../saved/frozen-test.js";
import { parsePlan } from "../verification/plan.js";
import { SESSION_FORMAT, savedSessionSchema, UNTIMED_SESSION_VERSION } from "./saved-session.js";
import { Session } from "./session.js";
import { StatelessTest } from "./stateless-test.js";

export interface LoadOptions {
  /** The parsed JSON of a plan that was made from this test. */
  readonly plan?: unknown;
  /** The user's own rules, if the design names one. */
  readonly rules?: readonly RuleDefinition[];
}

/** A test that is ready for any number of people at once. Every call on it is synchronous. */
export interface LiveTest {
  /** `exclude` lists the ids of items that the person has seen before. */
  start(person: string, options?: { readonly exclude?: readonly string[] }): Session;
  /** Takes what `Session.save` returned, in any process. */
  resume(saved: unknown): Session;
  /** The same test for callers that store the answers themselves, as the HTTP service's do. */
  readonly stateless: StatelessTest;
}

/** Takes the parsed JSON of a file from `thetakit build`. @throws InputError if it, or the plan, does not fit. */
export async function loadTest(frozen: unknown, { plan, rules }: LoadOptions = {}): Promise<LiveTest> {
  const stateless = await StatelessTest.prepare(
    parseFrozenTest(frozen),
    plan === undefined ? undefined : parsePlan(plan),
    rules,
  );
  const resume = (saved: unknown): Session => new Session(stateless, checkAgainst(savedSessionSchema, saved));
  const empty = { format: SESSION_FORMAT, version: UNTIMED_SESSION_VERSION, testHash: stateless.testHash };
  return {
    stateless,
    resume,
    start: (person, { exclude = [] } = {}): Session =>
      resume({ ...empty, person, exclude, answers: [], verification: null, pending: null }),
  };
}
