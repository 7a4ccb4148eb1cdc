import { setImmediate } from "node:timers/promises";
import { InputError, type StatelessTest } from "@thetakit/engine";
import * as z from "zod";
import { HttpError } from "./http-error.js";
import { validate } from "./request-body.js";
import * as schemas from "./schemas.js";

/** Room for 5,000 answers or more. */
const ONE_PERSON_BYTES = 2 ** 19;
/** Parsing a body cannot be interrupted, and this much takes some tens of milliseconds. */
const BATCH_BYTES = 2 ** 22;
/** A batch lets other requests in this often. */
const SLICE_MS = 1;

export interface Route {
  readonly method: "GET" | "POST";
  readonly path: string;
  readonly summary: string;
  /** Needs no token. */
  readonly open?: boolean;
  readonly body?: { readonly schema: z.ZodType; readonly limit: number };
  readonly reply: z.ZodType;
  handle(test: StatelessTest, body: unknown): unknown;
}

/** `validate` for one person. Checking cannot be interrupted, and takes seconds on a list of a million faults. */
function validatePerson<Value>(schema: z.ZodType<Value>, person: unknown, place: PropertyKey[] = []): Value {
  for (const field of ["answers", "exclude"]) {
    const list = Object(person)[field];
    if (Array.isArray(list) && list.length > schemas.LONGEST_LIST)
      throw new HttpError(
        "too-large",
        `${[...place, field].join(".")}: at most ${schemas.LONGEST_LIST} are taken`,
      );
  }
  return validate(schema, person, place);
}

const uncheckedBatch = schemas.scoreRequest(z.unknown());

async function scoreBatch(test: StatelessTest, body: unknown): Promise<unknown> {
  const scores = [];
  let pauseAt = 0;
  for (const [k, entry] of validate(uncheckedBatch, body).people.entries()) {
    if (performance.now() > pauseAt) {
      await setImmediate();
      pauseAt = performance.now() + SLICE_MS;
    }
    const { person, answers } = validatePerson(schemas.personToScore, entry, ["people", k]);
    try {
      scores.push({ person, ...test.score(answers) });
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(`person ${JSON.stringify(person)}, ${error.message}`)
        : error;
    }
  }
  return { scores };
}

export const routes: readonly Route[] = [
  {
    method: "POST",
    path: "/v1/next",
    summary: "The next item of a person's test, or its result",
    body: { schema: schemas.nextRequest, limit: ONE_PERSON_BYTES },
    reply: schemas.nextReply,
    handle: (test, body): unknown => test.next(validatePerson(schemas.nextRequest, body)),
  },
  {
    method: "POST",
    path: "/v1/verify",
    summary: "The next item of a person's proctored test, or the decision",
    body: { schema: schemas.verifyRequest, limit: ONE_PERSON_BYTES },
    reply: schemas.verifyReply,
    handle(test, body): unknown {
      const request = validatePerson(schemas.verifyRequest, body);
      return test.verify(request, request);
    },
  },
  {
    method: "POST",
    path: "/v1/score",
    summary: "Scores a batch of people as the test does",
    body: { schema: schemas.scoreRequest(schemas.personToScore), limit: BATCH_BYTES },
    reply: schemas.scoreReply,
    handle: scoreBatch,
  },
  {
    method: "GET",
    path: "/health",
    summary: "Whether the service is up",
    open: true,
    reply: schemas.healthReply,
    handle: (): unknown => ({ status: "ok" }),
  },
];
