import { STOP_REASONS } from "@thetakit/engine/internal";
import * as z from "zod";
import { ERROR_CODES } from "./http-error.js";

/** Of one person's answers or exclusions. */
export const LONGEST_LIST = 20_000;

const person = z
  .string()
  .min(1)
  .max(1000)
  .describe("The person's id. With the test's seed it fixes their random choices.");
const answer = z.strictObject({
  item: z.string().describe("The item's id."),
  response: z.int().describe("0 or 1; for a polytomous item, the category, from 0."),
  seconds: z
    .number()
    .min(0)
    .optional()
    .describe(
      "How long it took. It changes nothing here: store it with the answer, for `screen` and `monitor`.",
    ),
});
const exclude = z
  .array(z.string())
  .max(LONGEST_LIST)
  .optional()
  .describe("Items that this person has seen before. Send the same list on every call.");

export const nextRequest = z.strictObject({
  person,
  answers: z
    .array(answer.extend({ phase: z.literal("initial").optional() }))
    .max(LONGEST_LIST)
    .describe("All so far, in the order given."),
  exclude,
});

export const verifyRequest = z.strictObject({
  person,
  answers: z
    .array(answer.extend({ phase: z.enum(["initial", "verification"]) }))
    .max(LONGEST_LIST)
    .describe("Of both tests, in the order given."),
  exclude,
  noneSkipped: z
    .boolean()
    .optional()
    .describe(
      "Every proctored item that was shown has an answer. Needed if you chose the items, or `exclude` names one that the plan offers.",
    ),
  final: z
    .boolean()
    .optional()
    .describe("No more answers will come: `incomplete` takes the place of `continue`."),
  baseRate: z
    .number()
    .gt(0)
    .lt(1)
    .optional()
    .describe("The share who had help, among all who took the initial test. It gives `probability`."),
});

export const personToScore = z.strictObject({ person, answers: z.array(answer).max(LONGEST_LIST) });

export function scoreRequest<Person extends z.ZodType>(
  entry: Person,
): z.ZodObject<{ people: z.ZodArray<Person> }> {
  return z.strictObject({ people: z.array(entry) });
}

const figure = z.number().nullable();
const byDimension = z
  .union([figure, z.record(z.string(), figure)])
  .describe("Null without answers. With several dimensions, keyed by dimension.");
const score = {
  theta: byDimension,
  se: byDimension,
  composite: z.object({ theta: figure, se: figure }).optional(),
  scaled: figure.optional().describe("θ, or the composite, on the test's reporting scale if it has one."),
  scaledSe: figure.optional(),
  level: z.string().nullable().optional().describe("If the test has levels. Null until it is over."),
  items: z.int().describe("How many answers were scored."),
  flags: z.array(z.string()),
};
const ending = {
  stopReason: z.enum(STOP_REASONS).nullable(),
  classification: z.enum(["pass", "fail"]).nullable(),
};

export const nextReply = z.object({
  nextItem: z.string().nullable().describe("Null once the test is over."),
  ...score,
  ...ending,
  subtests: z.record(z.string(), z.object(ending)).optional(),
});

export const verifyReply = z.object({
  person,
  initialItems: z.int(),
  verificationItems: z.int(),
  initialScore: figure,
  logBayesFactor: z.number(),
  probability: figure,
  decision: z
    .enum(["confirmed", "retest", "continue", "incomplete"])
    .nullable()
    .describe("Null for someone whom the plan does not verify."),
  reason: z.string().nullable(),
  decidedAfter: z.int().nullable(),
  nextItem: z.string().nullable().describe("Set when the decision is `continue`."),
});

export const scoreReply = z.object({ scores: z.array(z.object({ person, ...score })) });

export const healthReply = z.object({ status: z.literal("ok") });

export const errorReply = z.object({ error: z.object({ code: z.enum(ERROR_CODES), message: z.string() }) });
