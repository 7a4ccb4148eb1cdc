import type { DesignInput } from "@thetakit/engine";
import {
  canonicalCode,
  type InputStream,
  type PersonAnswers,
  type ResponseOptions,
  type ResponseRecord,
  readAnswers,
  readResponses,
  readTimedAnswers,
} from "@thetakit/formats/internal";
import {
  InputError,
  type ItemBank,
  mention,
  PHASES,
  type ResponseColumns,
} from "@thetakit/irt-core/internal";
import type { Context } from "../operation.js";
import { choice, file, list, parsed, text, toggle } from "../settings/kinds.js";
import { needing, pick, type Values } from "../settings/setting.js";
import { tableFile, type tableSettings, tableStream } from "./tables.js";

/** Options of the reader, under its own names. */
const reading = {
  omitted: list("codes", "codes for no answer, scored wrong: 8,9, or blank for an empty cell"),
  notGiven: list(
    "codes",
    "codes for an item that was never shown; blank or unlisted vouches for a proctored item's empty cell or absent row",
  ),
  extra: list("columns", "columns that hold no responses: name,group"),
  personColumn: text("name", "the column of people's ids, if it is not person or id"),
  lowestScore: parsed(
    "code",
    "1 if categories are coded from 1; 0 states that they are not",
    "0 or 1",
    (code) => ([0, 1] as const).find((lowest) => String(lowest) === code),
  ),
  ignoreUnknown: toggle("pass over the columns and items that the bank lacks, and list them"),
  trustBank: toggle("take the answers even if they contradict the bank or the key"),
};

export const responseReading = {
  key: file("the items' right choices (columns id, key), if the responses are raw choices"),
  ...reading,
};

/** For an operation that uses `streamRecords`. */
export const recordSettings = {
  responses: file("the answers on both occasions, in the order given"),
  ...needing(["responses"], responseReading),
};

/** For an operation that uses `streamAnswers`. */
export const answerSettings = {
  ...recordSettings,
  responses: file("the answers: a row for each person, or for each answer"),
  ...needing(["responses"], {
    phase: choice(
      [...PHASES, "both"] as const,
      "of a file with two occasions, the answers to use: initial, verification or both",
    ),
  }),
};

/** For an operation that uses `streamTimedAnswers`. */
export const timedAnswerSettings = {
  ...answerSettings,
  ...needing(["responses"], {
    times: file("response times in seconds, a row for each person; a long file has a column seconds instead"),
  }),
};

export type ResponseValues = Values<typeof answerSettings & typeof tableSettings> &
  Pick<ResponseOptions, "drop">;
type Reading = Pick<Context, "files" | "warn">;

export async function openResponses(
  values: ResponseValues,
  { files, warn }: Reading,
  design?: DesignInput,
): Promise<[InputStream, ResponseOptions]> {
  if (values.responses === undefined)
    throw new InputError(`name the file of responses with ${mention("responses")} FILE`);
  const key = values.key === undefined ? undefined : await tableFile("key", values.key, values, files);
  const pretest = design && (await import("./saved-files.js")).pretestItemsOf(design);
  return [
    await tableStream("responses", values.responses, values, files),
    { ...pick(values, reading), key, pretest, drop: values.drop, onWarning: warn },
  ];
}

/**
 * People's answers on one occasion, in batches, without those to the pretest items of the design that they took.
 * A fault may be thrown after some: publish nothing before the end.
 */
export async function* streamAnswers(
  values: ResponseValues,
  context: Reading,
  bank: ItemBank,
  design?: DesignInput,
): AsyncGenerator<PersonAnswers[]> {
  const [input, options] = await openResponses(values, context, design);
  yield* readAnswers(input, bank, { ...options, phase: values.phase });
}

/** As `streamAnswers`, in columns, with any response times. Person p's answers run from `starts[2p]` to `starts[2p + 2]`. */
export async function* streamTimedAnswers(
  values: ResponseValues & Values<typeof timedAnswerSettings>,
  context: Reading,
  bank: ItemBank,
  { design, keepChoices }: { readonly design?: DesignInput; readonly keepChoices?: boolean } = {},
): AsyncGenerator<ResponseColumns> {
  const [input, options] = await openResponses(values, context, design);
  const times =
    values.times === undefined ? undefined : await tableStream("times", values.times, values, context.files);
  yield* readTimedAnswers(input, bank, { ...options, phase: values.phase, times, keepChoices });
}

/** As `streamAnswers`, with each person's initial and verification answers apart. */
export async function* streamRecords(
  values: ResponseValues,
  context: Reading,
  bank: ItemBank,
  design?: DesignInput,
): AsyncGenerator<ResponseRecord[]> {
  const [input, options] = await openResponses(values, context, design);
  yield* readResponses(input, bank, { ...options, requirePhases: true });
}

/** Which of the choices that were read mean no answer. */
export function omittedCodes(omitted: readonly string[] = [], names: readonly string[] = []): number[] {
  const noAnswer = omitted.map(canonicalCode).flatMap((code) => (code === "BLANK" ? [code, ""] : code));
  return noAnswer.map((code) => names.indexOf(code)).filter((code) => code >= 0);
}

export async function gathered<Row>(batches: AsyncIterable<Row[]>): Promise<Row[]> {
  const all: Row[][] = [];
  for await (const batch of batches) all.push(batch);
  return all.flat();
}
