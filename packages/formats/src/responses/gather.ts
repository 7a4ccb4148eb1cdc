import { InputError, mention, type ResponseColumns } from "@thetakit/irt-core";
import { FILE_LIMITS } from "../input.js";
import { quoted } from "../names.js";
import type { TableRow } from "../table/table.js";
import { ColumnBuilder } from "./column-builder.js";
import { ExtraColumns } from "./extra-columns.js";
import { IntList } from "./int-list.js";
import { itemOf, type RowReader } from "./row-reader.js";

const BATCH_PEOPLE = 500;
const NONE = -1;

/**
 * Answers by person, for files in which a person's rows may lie anywhere. Answers are kept in the file's order,
 * packed. A run is a stretch of them from one person, and each person's runs form a chain.
 */
class AnswerStore {
  readonly words = new IntList();
  private readonly runStart = new IntList();
  private readonly runRow = new IntList();
  private readonly nextRun = new IntList();
  private readonly firstRun = new IntList();
  private readonly lastRun = new IntList();
  private lastRow = NONE;

  /** @param rowStep 1 if each answer has a row of its own, 0 if a run is one row. */
  constructor(
    private readonly rowStep: number,
    private readonly width: number,
  ) {}

  add({ person, words, count }: RowReader, row: number): void {
    if (person === this.firstRun.length) {
      this.firstRun.push(NONE);
      this.lastRun.push(NONE);
    }
    if (count === 0) return;
    const run = this.runStart.length;
    const previous = this.lastRun.get(person);
    if (previous !== run - 1 || row !== this.lastRow + this.rowStep) {
      if (previous === NONE) this.firstRun.set(person, run);
      else this.nextRun.set(previous, run);
      this.lastRun.set(person, run);
      this.runStart.push(this.words.length);
      this.runRow.push(row);
      this.nextRun.push(NONE);
    }
    this.lastRow = row;
    for (let k = 0; k < count; k++) this.words.push(words[k]);
  }

  /** Visits the place in `words` of each of a person's answers. */
  forEach(person: number, visit: (at: number, row: number) => void): void {
    for (let run = this.firstRun.get(person); run !== NONE; run = this.nextRun.get(run)) {
      const start = this.runStart.get(run);
      const end = run + 1 < this.runStart.length ? this.runStart.get(run + 1) : this.words.length;
      let row = this.runRow.get(run);
      for (let at = start; at < end; at += this.width, row += this.rowStep) visit(at, row);
    }
  }
}

/** Reports one fault for each person who answered any item twice. */
function checkRepeats(store: AnswerStore, reader: RowReader): void {
  const { roster, context } = reader;
  const { head, layout, items, faults } = context;
  const { ids } = items.catalogue;
  const answeredBy = new Int32Array(ids.length).fill(NONE);
  const answeredIn = new Int32Array(ids.length);
  for (let person = 0; person < roster.size; person++) {
    let first: { item: number; row: number; earlier: number } | undefined;
    let repeats = 0;
    store.forEach(person, (at, row) => {
      const item = itemOf(store.words.get(at));
      if (answeredBy[item] === person && repeats++ === 0) first = { item, row, earlier: answeredIn[item] };
      answeredBy[item] = person;
      answeredIn[item] = row;
    });
    if (!first) continue;
    const id = ids[first.item];
    const remedy =
      repeats === 1
        ? "keep one answer"
        : `${repeats} of their answers are repeats, so keep one sitting, or give two people two ids`;
    const problem = `person ${quoted(roster.id(person))} already answered item ${quoted(id)} in row ${first.earlier}; ${remedy}`;
    faults.add({ file: head.file, row: first.row, column: head.header[layout.item] ?? id, problem });
  }
}

/** Reads every row, and only then, if none has a fault, gives each person. */
async function* gatherPeople(
  batches: AsyncIterable<TableRow[]>,
  reader: RowReader,
): AsyncGenerator<ResponseColumns> {
  const { roster, context, width } = reader;
  const store = new AnswerStore(context.layout.item >= 0 ? 1 : 0, width);
  const extras = new ExtraColumns(reader);
  for await (const rows of batches) {
    for (const row of rows) {
      if (!reader.read(row)) continue;
      store.add(reader, row.row);
      if (context.layout.extra.length > 0) extras.add(row);
    }
    if (store.words.length > width * FILE_LIMITS.gatheredAnswers) {
      const problem = `a long file may hold at most ${FILE_LIMITS.gatheredAnswers} answers; split it by person`;
      throw new InputError({ file: context.head.file, problem });
    }
  }
  checkRepeats(store, reader);
  if (context.faults.isEmpty) extras.checkSharedIds();
  if (!context.faults.isEmpty) return;
  const batch = new ColumnBuilder(reader);
  const add = (at: number): void => {
    for (let k = 0; k < width; k++) batch.words.push(store.words.get(at + k));
  };
  for (let person = 0; person < roster.size; person++) {
    store.forEach(person, add);
    batch.endPerson(roster.id(person), roster.rows.get(person), extras.values[person] ?? {});
    if (batch.size === BATCH_PEOPLE || person === roster.size - 1) yield batch.take();
  }
}

/** Gives each row's person as soon as it is read, up to the first fault. */
async function* streamPeople(
  batches: AsyncIterable<TableRow[]>,
  reader: RowReader,
): AsyncGenerator<ResponseColumns> {
  const { layout, faults } = reader.context;
  const batch = new ColumnBuilder(reader);
  for await (const rows of batches) {
    for (const row of rows) {
      if (!reader.read(row)) continue;
      const first = reader.roster.rows.get(reader.person);
      if (first !== row.row)
        reader.fault(row.row, layout.person, `already in row ${first}; give each person one row`);
      if (!faults.isEmpty) continue;
      for (let k = 0; k < reader.count; k++) batch.words.push(reader.words[k]);
      batch.endPerson(reader.id, row.row, reader.extra(row));
    }
    if (faults.isEmpty && batch.size > 0) yield batch.take();
  }
}

/** Rows to people. @throws InputError at the end, with all the file's faults. */
export async function* readPeople(
  batches: AsyncIterable<TableRow[]>,
  reader: RowReader,
): AsyncGenerator<ResponseColumns> {
  const { head, layout, faults, scorer, items, options } = reader.context;
  const hasRowPerPerson = layout.item < 0 && layout.phase < 0;
  yield* hasRowPerPerson ? streamPeople(batches, reader) : gatherPeople(batches, reader);
  // Rounded ids explain the repeats among the faults.
  if (reader.ids.problem) throw new InputError({ file: head.file, problem: reader.ids.problem });
  faults.throwIfAny();
  const problem =
    (reader.roster.size === 0 && "the file has a header but no people") ||
    (scorer.keyedScores &&
      `every choice is 0 or 1, so the file is scored already; leave out ${mention("key")}`);
  if (problem) throw new InputError({ file: head.file, problem });
  const ignored = [...items.ignored].map(quoted).join(", ");
  if (ignored) options.onWarning?.(`${head.file}: passed over what the bank lacks: ${ignored}`);
}
