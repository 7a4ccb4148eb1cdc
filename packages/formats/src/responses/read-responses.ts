import { type Answers, FaultList, InputError, type ItemBank } from "@thetakit/irt-core";
import type { InputFile, InputStream } from "../input.js";
import { openTable, type TableRow } from "../table/table.js";
import { readAnswerKey } from "./answer-key.js";
import { CellScorer } from "./cell-scorer.js";
import { gatherPeople } from "./gather.js";
import { ItemFinder } from "./item-finder.js";
import { findResponseLayout, isResponseHeading } from "./layout.js";
import type { OccasionOptions, PersonAnswers, ResponseOptions, ResponseRecord } from "./options.js";
import { RecordBatch } from "./record-batch.js";
import { RowReader } from "./row-reader.js";
import { withSittings } from "./sittings.js";

/** Gives each row's record as soon as it is read, up to the first fault. */
async function* streamPeople(
  batches: AsyncIterable<TableRow[]>,
  reader: RowReader,
): AsyncGenerator<ResponseRecord[]> {
  const { layout, faults } = reader.context;
  const batch = new RecordBatch();
  for await (const rows of batches) {
    for (const row of rows) {
      if (!reader.read(row)) continue;
      const first = reader.roster.rows.get(reader.person);
      if (first !== row.row)
        reader.fault(row.row, layout.person, `already in row ${first}; give each person one row`);
      if (!faults.isEmpty) continue;
      for (let k = 0; k < reader.count; k++) batch.add(reader.answers[k]);
      batch.endPerson(reader.id, row.row, reader.extra(row));
    }
    if (faults.isEmpty && batch.size > 0) yield batch.take();
  }
}

/**
 * Reads a wide or long response file, and gives people in batches, in order of first appearance.
 * @throws InputError with all the file's faults, possibly after some batches: publish nothing before the end.
 */
export function readResponses(
  input: InputStream | InputFile,
  bank: ItemBank,
  options: ResponseOptions = {},
): AsyncGenerator<ResponseRecord[]> {
  return readRecords(input, bank, options, true);
}

/** @param findsSkips Whether the occasions will be compared, so that a skipped proctored item matters. */
async function* readRecords(
  input: InputStream | InputFile,
  bank: ItemBank,
  options: ResponseOptions,
  findsSkips: boolean,
): AsyncGenerator<ResponseRecord[]> {
  const file = input.name;
  const items = new ItemFinder(bank, new Set(options.pretest));
  const scorer = new CellScorer(bank, options.key && (await readAnswerKey(options.key, items)), options);
  const faults = new FaultList();
  const isHeading = (cell: string): boolean => isResponseHeading(cell, items, options);
  const { batches, ...head } = await openTable(input, faults, { isHeading });
  const layout = findResponseLayout(head, items, options);
  const requirePhases = options.requirePhases ?? false;
  const reader = new RowReader({ head, layout, items, scorer, faults, requirePhases, findsSkips });
  const hasRowPerPerson = layout.item < 0 && layout.phase < 0;
  const records = hasRowPerPerson ? streamPeople(batches, reader) : gatherPeople(batches, reader);
  yield* findsSkips ? withSittings(records, reader, options) : records;
  faults.throwIfAny();
  if (reader.roster.size === 0)
    throw new InputError({ file, problem: "the file has a header but no people" });
  if (scorer.keyedScores) {
    throw new InputError({
      file,
      problem: "every choice is 0 or 1, so the file is scored already; leave out --key",
    });
  }
}

function joined(first: Answers, second: Answers): Answers {
  if (first.length === 0 || second.length === 0) return first.length === 0 ? second : first;
  const both = (part: "items" | "responses"): Int32Array => {
    const values = new Int32Array(first.length + second.length);
    values.set(first[part]);
    values.set(second[part], first.length);
    return values;
  };
  return { length: first.length + second.length, items: both("items"), responses: both("responses") };
}

/** As `readResponses`, for a use that takes one set of answers from each person. Occasions are never mixed unasked. */
export async function* readAnswers(
  input: InputStream | InputFile,
  bank: ItemBank,
  { phase, ...options }: OccasionOptions = {},
): AsyncGenerator<PersonAnswers[]> {
  const only = phase === "both" ? undefined : phase;
  let sawInitial = false;
  let sawVerification = false;
  for await (const records of readRecords(
    input,
    bank,
    { ...options, requirePhases: only !== undefined },
    false,
  )) {
    yield records.map((record) => {
      const { person, extra, row, initial, verification } = record;
      sawInitial ||= initial.length > 0;
      sawVerification ||= verification.length > 0;
      if (phase === undefined && sawInitial && sawVerification) {
        const problem =
          "the file holds answers from two occasions; choose --phase initial, verification or both";
        throw new InputError({ file: input.name, problem });
      }
      return { person, answers: only ? record[only] : joined(initial, verification), extra, row };
    });
  }
}
