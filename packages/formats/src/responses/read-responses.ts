import {
  answersOf,
  FaultList,
  InputError,
  type ItemBank,
  ItemCatalogue,
  mention,
  PHASES,
  type Phase,
  type ResponseColumns,
  suggestion,
} from "@thetakit/irt-core/internal";
import type { InputFile, InputStream } from "../input.js";
import { openTable } from "../table/table.js";
import { readAnswerKey } from "./answer-key.js";
import { CellScorer } from "./cell-scorer.js";
import { checkedAgainstBank } from "./check/checked-answers.js";
import { readPeople } from "./gather.js";
import { ItemFinder } from "./item-finder.js";
import { findResponseLayout, isResponseHeading } from "./layout.js";
import type {
  ColumnOptions,
  OccasionOptions,
  PersonAnswers,
  ResponseOptions,
  ResponseRecord,
} from "./options.js";
import { RowReader } from "./row-reader.js";
import { recordsWithSittings } from "./sittings.js";
import { withTimes } from "./times.js";

type Input = InputStream | InputFile;

/** @param findsSkips Whether the occasions will be compared, so that a skipped proctored item matters. */
async function openResponses(
  input: Input,
  catalogue: ItemCatalogue,
  options: ColumnOptions,
  findsSkips = false,
): Promise<[RowReader, AsyncGenerator<ResponseColumns>]> {
  const items = new ItemFinder(catalogue, options);
  const scorer = new CellScorer(catalogue, options.key && (await readAnswerKey(options.key, items)), options);
  const faults = new FaultList();
  const isHeading = (cell: string): boolean => isResponseHeading(cell, items, options);
  const { batches, ...head } = await openTable(input, faults, { isHeading });
  const layout = findResponseLayout(head, items, options);
  const reader = new RowReader({ head, layout, items, scorer, faults, options, findsSkips });
  const people = readPeople(batches, reader);
  return [reader, options.times ? withTimes(people, options.times, reader.context) : people];
}

/**
 * Reads a wide or long response file, and gives people in batches, in order of first appearance. It needs no bank.
 * @throws InputError with all the file's faults, possibly after some batches: publish nothing before the end.
 */
export async function* readResponseColumns(
  input: Input,
  catalogue: ItemCatalogue,
  options: ColumnOptions = {},
): AsyncGenerator<ResponseColumns> {
  const [reader, batches] = await openResponses(input, catalogue, options);
  const { checkAgainst: check } = options;
  yield* check ? checkedAgainstBank(batches, check.bank, reader.context, check.phase) : batches;
  // Where the answers bring their own items, no bank has vouched for these ids.
  for (const id of options.addItems ? reader.context.items.neverMet() : [])
    options.onWarning?.(
      `${mention("drop")} names "${id}", which is not among the answers${suggestion(id, catalogue.ids)}`,
    );
}

/** The same batches. @throws InputError if they hold two occasions, and no `phase` was chosen. */
export async function* oneOccasion(
  batches: AsyncIterable<ResponseColumns>,
  file: string,
  phase: OccasionOptions["phase"],
): AsyncGenerator<ResponseColumns> {
  const seen = [false, false];
  for await (const columns of batches) {
    const { people, starts } = columns;
    for (let part = 0; part < 2 * people.length; part++) seen[part & 1] ||= starts[part + 1] > starts[part];
    if (phase === undefined && seen.every(Boolean)) {
      const problem = `the file holds answers from two occasions; choose ${mention("phase")} initial, verification or both`;
      throw new InputError({ file, problem });
    }
    yield columns;
  }
}

/** As `readResponseColumns`, with a record of each person's answers to a bank's items on both occasions. */
export async function* readResponses(
  input: Input,
  bank: ItemBank,
  options: ResponseOptions = {},
): AsyncGenerator<ResponseRecord[]> {
  const [reader, batches] = await openResponses(input, new ItemCatalogue(bank), options, true);
  yield* recordsWithSittings(checkedAgainstBank(batches, bank, reader.context), reader);
}

function readOneOccasion(
  input: Input,
  bank: ItemBank,
  { phase, ...options }: OccasionOptions & ColumnOptions,
): AsyncGenerator<ResponseColumns> {
  const batches = readResponseColumns(input, new ItemCatalogue(bank), {
    ...options,
    requirePhases: phase !== undefined && phase !== "both",
    checkAgainst: { bank, phase },
  });
  return oneOccasion(batches, input.name, phase);
}

/** As `readResponses`, for a use that takes one set of answers from each person. Occasions are never mixed unasked. */
export async function* readAnswers(
  input: Input,
  bank: ItemBank,
  { phase, ...options }: OccasionOptions = {},
): AsyncGenerator<PersonAnswers[]> {
  for await (const columns of readOneOccasion(input, bank, { phase, ...options })) {
    yield columns.people.map(({ person, extra, row }, k) => ({
      person,
      answers: answersOf(columns, k, phase ?? "both"),
      extra,
      row,
    }));
  }
}

function onlyPhase(columns: ResponseColumns, phase: Phase): ResponseColumns {
  const { people, items, responses, choices, seconds } = columns;
  const starts = new Int32Array(columns.starts.length);
  const kept: number[] = [];
  for (let part = 0; part < 2 * people.length; starts[++part] = kept.length) {
    if (PHASES[part & 1] !== phase) continue;
    for (let k = columns.starts[part]; k < columns.starts[part + 1]; k++) kept.push(k);
  }
  return {
    people,
    starts,
    items: Int32Array.from(kept, (k) => items[k]),
    responses: Int32Array.from(kept, (k) => responses[k]),
    choices: choices && { ...choices, codes: Int32Array.from(kept, (k) => choices.codes[k]) },
    seconds: seconds && Float64Array.from(kept, (k) => seconds[k]),
  };
}

/** As `readAnswers`, in columns, with any response times. Person p's answers run from `starts[2p]` to `starts[2p + 2]`. */
export async function* readTimedAnswers(
  input: Input,
  bank: ItemBank,
  options: OccasionOptions & Pick<ColumnOptions, "times" | "keepChoices"> = {},
): AsyncGenerator<ResponseColumns> {
  const { phase = "both" } = options;
  for await (const columns of readOneOccasion(input, bank, { ...options, keepTimes: true }))
    yield phase === "both" ? columns : onlyPhase(columns, phase);
}
