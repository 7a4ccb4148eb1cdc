import type { DesignInput } from "@thetakit/engine";
import {
  type InputStream,
  type OccasionOptions,
  type PersonAnswers,
  type ResponseOptions,
  type ResponseRecord,
  readAnswers,
  readResponses,
} from "@thetakit/formats";
import { InputError, type ItemBank, PHASES } from "@thetakit/irt-core";
import { type Command, InvalidArgumentError } from "commander";
import { growingList, onlyOnce } from "./arguments.js";
import { readInput, streamInput } from "./files.js";
import { asTable, type ReadingFlags } from "./reading.js";

export interface ResponseFlags extends Omit<OccasionOptions, "key" | "pretest">, ReadingFlags {
  readonly responses?: string;
  readonly key?: string;
}

function phaseNamed(text: string): string {
  const phase = text.toLowerCase();
  if ([...PHASES, "both"].includes(phase)) return phase;
  throw new InvalidArgumentError("It must be initial, verification or both.");
}

/** For a command that uses `streamRecords`. */
export function addRecordOptions(command: Command, description: string): Command {
  return command
    .option("--responses <file>", description, onlyOnce)
    .option("--key <file>", "the items' right choices (columns id, key), if the responses are raw choices")
    .option(
      "--omitted <codes>",
      "codes for no answer, scored wrong: 8,9, or blank for an empty cell",
      growingList,
    )
    .option(
      "--not-given <codes>",
      "codes for an item that was never shown; blank or unlisted vouches for a proctored item's empty cell or absent row",
      growingList,
    )
    .option("--extra <columns>", "columns that hold no responses: name,group", growingList)
    .option("--person-column <name>", "the column of people's ids, if it is not person or id");
}

/** For a command that uses `streamAnswers`. */
export function addResponseOptions(command: Command, description: string): Command {
  return addRecordOptions(command, description).option(
    "--phase <name>",
    "of a file with two occasions, the answers to use: initial, verification or both",
    phaseNamed,
  );
}

async function openResponses(
  flags: ResponseFlags,
  design?: DesignInput,
): Promise<[InputStream, ResponseOptions]> {
  const { responses, omitted, notGiven, extra, personColumn } = flags;
  if (responses === undefined) throw new InputError("name the file of responses with --responses FILE");
  const key = flags.key === undefined ? undefined : asTable(await readInput(flags.key), "key", flags);
  const pretest = design && (await import("./saved-files.js")).pretestItemsOf(design);
  return [
    asTable(await streamInput(responses), "responses", flags),
    { key, omitted, notGiven, extra, personColumn, pretest },
  ];
}

/**
 * People's answers on one occasion, in batches, without those to the pretest items of the design that they took.
 * A fault may be thrown after some: publish nothing before the end.
 */
export async function* streamAnswers(
  flags: ResponseFlags,
  bank: ItemBank,
  design?: DesignInput,
): AsyncGenerator<PersonAnswers[]> {
  const [input, options] = await openResponses(flags, design);
  yield* readAnswers(input, bank, { ...options, phase: flags.phase });
}

/** As `streamAnswers`, with each person's initial and verification answers apart. */
export async function* streamRecords(
  flags: ResponseFlags,
  bank: ItemBank,
  design?: DesignInput,
): AsyncGenerator<ResponseRecord[]> {
  const [input, options] = await openResponses(flags, design);
  yield* readResponses(input, bank, { ...options, requirePhases: true });
}
