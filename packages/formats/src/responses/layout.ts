import { FaultList, mention, nameKey } from "@thetakit/irt-core/internal";
import { findColumn, ITEM_HEADINGS, PERSON_HEADINGS, quoted, suggestion } from "../names.js";
import type { TableHead } from "../table/table.js";
import type { ItemFinder } from "./item-finder.js";
import type { ColumnOptions } from "./options.js";
import { moodleQuestion, type Platform, platformOf } from "./platforms.js";

export const RESPONSE_HEADINGS = ["response", "resp", "score", "answer", "choice", "correct", "value"];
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
  /** The column of a long file's response times, if they are wanted. */
  readonly seconds: number;
  /** The columns of responses: one in a long file. */
  readonly responses: readonly number[];
  /** The catalogue's item for each of those, in a wide file. */
  readonly items: readonly number[];
  /** The mark for a top score in each of those, where the cells are marks and not scores. */
  readonly fullMarks: readonly (number | undefined)[];
  readonly platform?: Platform;
  readonly extra: readonly (readonly [name: string, column: number])[];
  /** Columns with no heading, which must be empty. */
  readonly unnamed: readonly number[];
}

/** Whether a cell could be a heading of a response file. */
export function isResponseHeading(cell: string, items: ItemFinder, options: ColumnOptions): boolean {
  const key = nameKey(cell);
  const named = [options.personColumn ?? [], options.extra ?? []].flat();
  return (
    HEADINGS.includes(key) ||
    named.some((name) => nameKey(name) === key) ||
    items.mayName(idUnder(cell, items))
  );
}

/** Whether a column names each row's item. */
export function isLongHeader(header: readonly string[], items: ItemFinder): boolean {
  return header.some((name) => LONG_ITEM_HEADINGS.includes(nameKey(name)) && items.find(name) < 0);
}

/** The id of the item under a heading. Moodle's "Q. 7 /1.00" and "Response 7" stand for Q7, or else for 7. */
function idUnder(heading: string, items: ItemFinder): string {
  const number = moodleQuestion(heading)?.number;
  if (number === undefined) return heading;
  const isKnown = (id: string): boolean => items.find(id) >= 0 || items.isDropped(id) || items.isPretest(id);
  return [heading, `Q${number}`, `Q. ${number}`, `Q.${number}`, number].find(isKnown) ?? `Q${number}`;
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
        header.map((name, at) =>
          taken.has(at) || finder.find(name) >= 0 || finder.isDropped(name) ? "" : name,
        ),
        headings,
      ),
    );

  const extra = (options.extra ?? []).map((name) => [name, takeNamed(name)] as const);
  const platform = platformOf(header);
  const named =
    options.personColumn === undefined
      ? takeUsual([...PERSON_HEADINGS, ...(platform?.personHeadings ?? [])])
      : takeNamed(options.personColumn);
  const statedSeconds = options.secondsColumn === undefined ? -1 : takeNamed(options.secondsColumn);
  const phase = takeUsual(PHASE_HEADINGS);
  const item = takeUsual(LONG_ITEM_HEADINGS);
  const isLong = item >= 0;
  const person = named < 0 && !isLong && header[0] === "" ? 0 : named;
  const responses = isLong ? [takeUsual(RESPONSE_HEADINGS)] : [];
  const usualSeconds = isLong ? takeUsual(["seconds"]) : -1;
  const seconds = statedSeconds < 0 && options.keepTimes ? usualSeconds : statedSeconds;
  if (seconds >= 0 && !isLong) fault("only a long file can have a column of times", header[seconds]);
  if (responses[0] === -1) fault("a file with a column of items also needs a column response");
  const second = isLong ? takeUsual(RESPONSE_HEADINGS) : -1;
  if (second >= 0) {
    const both = `both ${quoted(header[responses[0]])} and ${quoted(header[second])} may hold the answers`;
    fault(`${both}; name the one that is not to be scored with ${mention("extra")}`);
  }

  const columnOfItem = new Map<number, number>();
  const unnamed: number[] = [];
  for (const [column, name] of header.entries()) {
    if (name === "" && column > 0) unnamed.push(column);
    if (name === "" || taken.has(column)) continue;
    const id = idUnder(name, finder);
    if (!isLong && finder.isDropped(id)) continue;
    if (platform?.ownHeading.test(nameKey(name)) && finder.find(name) < 0) continue;
    const index = isLong ? -1 : finder.findOrAdd(id);
    if (index < 0 && ((!isLong && finder.isPretest(id)) || finder.ignores(name))) continue;
    if (index < 0) {
      const cause = isLong
        ? `this column is not known${suggestion(name, [...HEADINGS, "seconds"])}`
        : finder.unknown(id);
      const remedy = `name a column that holds no responses with ${mention("extra")}, or pass over all such with ${mention("ignoreUnknown")}`;
      fault(`${cause}; ${remedy}`, name);
    } else if (columnOfItem.has(index)) fault("this item has two columns", name);
    else columnOfItem.set(index, column);
  }
  // Positions can stand for ids only if nothing else in the file may be one.
  const mayHoldIds =
    !faults.isEmpty || [...finder.ignored].some((name) => name === header[0] || /id$|name|mail/i.test(name));
  if (person < 0 && (isLong || phase >= 0 || mayHoldIds) && options.personColumn === undefined) {
    fault(`there is no column person; name the column of people's ids with ${mention("personColumn")}`);
  }
  if (!isLong && columnOfItem.size === 0) {
    const problem = "no column is an item of the bank. A wide file has person and a column for each item";
    faults.add({ file, row, problem: `${problem}; a long one has person, item and response` });
  }
  faults.throwIfAny();
  const items = [...columnOfItem.keys()];
  const columns = isLong ? responses : [...columnOfItem.values()];
  const fullMarks = columns.map((column) => moodleQuestion(header[column])?.fullMarks);
  return { person, phase, item, seconds, responses: columns, items, fullMarks, platform, extra, unnamed };
}
