import { FaultList, mention, nameKey } from "@thetakit/irt-core/internal";
import { findColumn, ITEM_HEADINGS, PERSON_HEADINGS, quoted, suggestion } from "../names.js";
import type { TableHead } from "../table/table.js";
import type { ItemFinder } from "./item-finder.js";
import type { ColumnOptions } from "./options.js";

const RESPONSE_HEADINGS = ["response", "resp", "score", "answer", "choice", "correct", "value"];
const PHASE_HEADINGS = ["phase", "occasion"];
const LONG_ITEM_HEADINGS = ITEM_HEADINGS.filter((heading) => heading !== "id");
const HEADINGS = [...PERSON_HEADINGS, ...LONG_ITEM_HEADINGS, ...RESPONSE_HEADINGS, ...PHASE_HEADINGS];

/** Which column holds what; −1 where there is none. */
export interface ResponseLayout {
  /** Without it, a person is their number of rows below the header of a wide file. */
  readonly person: number;
  readonly phase: number;
  /** The column that names each row's item, in a long file. */
  readonly item: number;
  readonly seconds: number;
  /** The columns of responses: one in a long file. */
  readonly responses: readonly number[];
  /** The catalogue's item for each of those, in a wide file. */
  readonly items: readonly number[];
  readonly extra: readonly (readonly [name: string, column: number])[];
  /** Columns with no heading, which must be empty. */
  readonly unnamed: readonly number[];
}

/** Whether a cell could be a heading of a response file. */
export function isResponseHeading(cell: string, items: ItemFinder, options: ColumnOptions): boolean {
  const key = nameKey(cell);
  const named = [options.personColumn ?? [], options.extra ?? []].flat();
  return HEADINGS.includes(key) || named.some((name) => nameKey(name) === key) || items.mayName(cell);
}

/** Tells a wide file from a long one, and accounts for every column. @throws InputError */
export function findResponseLayout(
  { file, header, headerRow: row }: TableHead,
  finder: ItemFinder,
  options: ColumnOptions,
): ResponseLayout {
  const faults = new FaultList();
  const fault = (problem: string, column?: string): void => faults.add({ file, row, column, problem });
  const taken = new Set<number>();
  const take = (column: number): number => {
    taken.add(column);
    return column;
  };
  const takeNamed = (name: string): number => {
    const column = header.includes(name) ? header.indexOf(name) : findColumn(header, [nameKey(name)]);
    if (column < 0) fault(`there is no column ${quoted(name)}${suggestion(name, header)}`);
    return take(column);
  };
  const takeUsual = (headings: readonly string[]): number =>
    take(
      findColumn(
        header.map((name, at) => (taken.has(at) || finder.find(name) >= 0 ? "" : name)),
        headings,
      ),
    );

  const extra = (options.extra ?? []).map((name) => [name, takeNamed(name)] as const);
  const named =
    options.personColumn === undefined ? takeUsual(PERSON_HEADINGS) : takeNamed(options.personColumn);
  const seconds = options.secondsColumn === undefined ? -1 : takeNamed(options.secondsColumn);
  const phase = takeUsual(PHASE_HEADINGS);
  const item = takeUsual(LONG_ITEM_HEADINGS);
  const isLong = item >= 0;
  const person = named < 0 && !isLong && header[0] === "" ? 0 : named;
  const responses = isLong ? [takeUsual(RESPONSE_HEADINGS)] : [];
  if (seconds >= 0 && !isLong) fault("only a long file can have a column of times", header[seconds]);
  if (responses[0] === -1) fault("a file with a column of items also needs a column response");

  const columnOfItem = new Map<number, number>();
  const unnamed: number[] = [];
  for (const [column, name] of header.entries()) {
    if (name === "" && column > 0) unnamed.push(column);
    if (name === "" || taken.has(column)) continue;
    const index = isLong ? -1 : finder.findOrAdd(name);
    if (index < 0 && !isLong && finder.isPretest(name)) continue;
    if (index < 0) {
      const cause = isLong ? `this column is not known${suggestion(name, HEADINGS)}` : finder.unknown(name);
      fault(`${cause}; a column that holds no responses must be named with ${mention("extra")}`, name);
    } else if (columnOfItem.has(index)) fault("this item has two columns", name);
    else columnOfItem.set(index, column);
  }
  // Positions can stand for ids only if nothing else in the file may be one.
  if (person < 0 && (isLong || phase >= 0 || !faults.isEmpty) && options.personColumn === undefined) {
    fault(`there is no column person; name the column of people's ids with ${mention("personColumn")}`);
  }
  if (!isLong && columnOfItem.size === 0) {
    const problem = "no column is an item of the bank. A wide file has person and a column for each item";
    faults.add({ file, row, problem: `${problem}; a long one has person, item and response` });
  }
  faults.throwIfAny();
  const items = [...columnOfItem.keys()];
  const columns = isLong ? responses : [...columnOfItem.values()];
  return { person, phase, item, seconds, responses: columns, items, extra, unnamed };
}
