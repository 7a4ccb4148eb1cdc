import { FaultList, InputError, nameKey, type ResponseColumns } from "@thetakit/irt-core/internal";
import type { InputFile, InputStream } from "../input.js";
import { findColumn, quoted } from "../names.js";
import { cleanCell } from "../table/cells.js";
import { openTable, type TableHead, type TableRow } from "../table/table.js";
import { ItemFinder } from "./item-finder.js";
import { findResponseLayout, isLongHeader, isResponseHeading, type ResponseLayout } from "./layout.js";
import type { RowContext } from "./row-reader.js";
import { secondsIn, timeProblem } from "./seconds.js";

/** A file with so many times, all of them whole numbers up to `HIGHEST_CODE`, holds answers. */
const TELLING_TIMES = 100;
const HIGHEST_CODE = 5;
const NAMED_ITEMS = 5;

/** A wide file's rows by person. It reads only as far as the one asked for, and keeps those that it passes. */
class TimeRows {
  private readonly waiting = new Map<string, TableRow>();

  constructor(
    private readonly head: TableHead,
    private readonly batches: AsyncIterator<TableRow[]>,
    private readonly layout: ResponseLayout,
    private readonly faults: FaultList,
  ) {}

  /** The person's row, if it has been read. */
  take(person: string): TableRow | undefined {
    const row = this.waiting.get(person);
    this.waiting.delete(person);
    return row;
  }

  /** False at the end of the file. */
  async readOn(): Promise<boolean> {
    const { head, layout, faults, waiting } = this;
    const { done, value: rows } = await this.batches.next();
    for (const each of done ? [] : rows) {
      const { row, cells } = each;
      if (layout.platform?.isOwnRow(each, head)) continue;
      const person = layout.person < 0 ? String(row - head.headerRow) : cleanCell(cells[layout.person]);
      const first = waiting.get(person)?.row;
      if (first === undefined) waiting.set(person, each);
      else {
        const problem = `person ${quoted(person)} is already in row ${first}; give each person one row`;
        faults.add({ file: head.file, row, problem });
      }
    }
    return !done;
  }

  /** Reports the rows that nobody took: repeats, and people with no answers. */
  async finish({ head: responses }: RowContext): Promise<void> {
    do {
      for (const [person, { row }] of this.waiting) {
        const problem = `person ${quoted(person)} has a second row here, or none in ${responses.file}; give both files the same people, once each`;
        this.faults.add({ file: this.head.file, row, problem });
      }
      this.waiting.clear();
    } while (await this.readOn());
  }
}

/** The columns of a file of times are found as those of a wide file of responses are. */
function timesLayout(head: TableHead, items: ItemFinder, responses: RowContext): ResponseLayout {
  const { options } = responses;
  const has = (name: string): boolean => findColumn(head.header, [nameKey(name)]) >= 0;
  const refuse = (problem: string): never => {
    throw new InputError({ file: head.file, row: head.headerRow, problem });
  };
  if (responses.layout.seconds >= 0) refuse(`${responses.head.file} has times too; give only one of the two`);
  if (isLongHeader(head.header, items))
    refuse(
      "times need a row for each person and a column for each item, or else a column seconds in a long file of responses",
    );
  const layout = findResponseLayout(head, items, {
    extra: options.extra?.filter(has),
    personColumn: [options.personColumn ?? []].flat().find(has),
  });
  if (layout.person < 0 !== responses.layout.person < 0)
    refuse(`only one of this file and ${responses.head.file} has people's ids; give them to both`);
  return layout;
}

/**
 * The same batches, with the seconds of a wide file, matched by person and item. Memory is flat if both files have
 * people in the same order. @throws InputError at the end, with all the faults of the times.
 */
export async function* withTimes(
  people: AsyncIterable<ResponseColumns>,
  input: InputFile | InputStream,
  responses: RowContext,
): AsyncGenerator<ResponseColumns> {
  const { options, items: answered } = responses;
  const { ids } = answered.catalogue;
  const finder = new ItemFinder(answered.catalogue, options);
  const faults = new FaultList();
  const isHeading = (cell: string): boolean => isResponseHeading(cell, finder, options);
  const { batches, ...head } = await openTable(input, faults, { isHeading });
  const { file, header } = head;
  const layout = timesLayout(head, finder, responses);
  const rows = new TimeRows(head, batches[Symbol.asyncIterator](), layout, faults);
  const columnOf = new Int32Array(ids.length).fill(-1);
  for (const [k, item] of layout.items.entries()) columnOf[item] = layout.responses[k];
  const untimed = new Set<string>();
  let [known, areCodes] = [0, true];

  const fill = (
    { starts, items }: ResponseColumns,
    p: number,
    { row, cells }: TableRow,
    seconds: Float64Array,
  ): void => {
    for (let k = starts[2 * p]; k < starts[2 * p + 2]; k++) {
      const column = columnOf[items[k]] ?? -1;
      if (column < 0) untimed.add(ids[items[k]]);
      const time = column < 0 ? 0 : secondsIn(cells[column]);
      if (Number.isNaN(time))
        faults.addLazily(() => ({ file, row, column: header[column], problem: timeProblem(cells[column]) }));
      if (time > 0) known++;
      areCodes &&= time <= HIGHEST_CODE && Number.isInteger(time);
      seconds[k] = time;
    }
  };

  for await (const columns of people) {
    const seconds = new Float64Array(columns.items.length);
    for (const [p, { person, row }] of columns.people.entries()) {
      let times = rows.take(person);
      while (!times && (await rows.readOn())) times = rows.take(person);
      if (times) fill(columns, p, times, seconds);
      else {
        const problem = `person ${quoted(person)} has no row in ${file}; spell their id alike in both files, or add a row with empty times`;
        faults.add({ file: responses.head.file, row, problem });
      }
    }
    if (faults.isEmpty) yield { ...columns, seconds };
  }
  await rows.finish(responses);
  faults.throwIfAny();
  if (known === 0) throw new InputError({ file, problem: "no answer has a time in this file" });
  if (areCodes && known >= TELLING_TIMES)
    throw new InputError({
      file,
      problem: `every cell is a whole number up to ${HIGHEST_CODE}, so these are answers and not seconds`,
    });
  const named = [...untimed].slice(0, NAMED_ITEMS).map(quoted).join(", ");
  const more = untimed.size > NAMED_ITEMS ? ` and ${untimed.size - NAMED_ITEMS} more` : "";
  if (named)
    options.onWarning?.(`${file}: there is no column for ${named}${more}, so those times are unknown`);
}
