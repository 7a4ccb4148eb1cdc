import {
  type Blueprint,
  type Constraint,
  constraintSchema,
  MOST_CONSTRAINTS,
} from "@thetakit/engine/internal";
import { FaultList, InputError, nameKey } from "@thetakit/irt-core/internal";
import type { InputFile } from "../input.js";
import { findColumn, quoted } from "../names.js";
import { isMissing, parseLargeNumber } from "../table/cells.js";
import { collectTable } from "../table/table.js";

/** TestDesign's column of passage ids, in the attributes of both items and passages. */
export const PASSAGE_COLUMN = "STID";

const HEADINGS = {
  id: ["constraintid", "constraint"],
  type: ["type"],
  what: ["what"],
  condition: ["condition"],
  lower: ["lb"],
  upper: ["ub"],
  state: ["onoff"],
} as const;
const OPTIONAL = ["id", "state"];

type Cells = Record<keyof typeof HEADINGS, string>;

const KINDS = {
  count: ["number", "count"],
  sum: ["sum"],
  mean: ["average", "mean"],
  order: ["order"],
  enemies: ["enemy", "mutuallyexclusive", "xor"],
  include: ["include"],
  exclude: ["exclude", "not", "notinclude"],
  allOrNone: ["allornone", "iif"],
};
const PASSAGE_WORDS = ["stimulus", "passage", "set", "testlet"];
const NAME = /^[\p{L}.][\p{L}\p{N}._]*$/u;
/** `WORDS`, `WORDS, DOK == 1` or `WORDS[DOK == 1]`. */
const MEASURE = /^([^,[]*)(?:,(.*)|\[(.*)\])?$/s;

function refuse(column: string, problem: string): never {
  throw new InputError({ column, problem });
}

function boundsOf({ lower, upper }: Cells): Constraint {
  const [min, max] = Object.entries({ LB: lower, UB: upper }).map(([column, cell]) => {
    if (cell === "" || (column === "UB" && /^inf$/i.test(cell))) return undefined;
    const bound = parseLargeNumber(cell);
    return Number.isFinite(bound) ? bound : refuse(column, `expected a plain number, found ${quoted(cell)}`);
  });
  if (min === undefined && max === undefined) refuse("LB", "this type of constraint needs LB, UB or both");
  return min === max ? { exactly: min } : { min, max };
}

/** A count is of the whole test, of each passage, of each value of an attribute, or of what a condition matches. */
function countedBy(condition: string): Constraint {
  if (/^(|test|per\s+test)$/i.test(condition)) return {};
  if (PASSAGE_WORDS.includes(/^per\s+(\w+)$/i.exec(condition)?.[1].toLowerCase() ?? ""))
    return { per: PASSAGE_COLUMN };
  return NAME.test(condition) ? { per: condition } : { where: condition };
}

function constraintOf(cells: Cells): Constraint {
  const { type, what, condition } = cells;
  const [kind] = Object.entries(KINDS).find(([, words]) => words.includes(nameKey(type))) ?? [];
  if (kind === undefined) {
    const known = "Number, Sum, Average, Order, Enemy, Include, Exclude or AllOrNone";
    refuse("TYPE", `constraints of type ${quoted(type)} are not supported; use ${known}`);
  }
  const isPassages = PASSAGE_WORDS.includes(nameKey(what));
  if (!isPassages && nameKey(what) !== "item")
    refuse("WHAT", `expected Item or Stimulus, found ${quoted(what)}`);
  if (kind === "count")
    return { count: isPassages ? "passages" : "items", ...countedBy(condition), ...boundsOf(cells) };
  if (condition === "") refuse("CONDITION", `${type} needs a condition`);
  const of = isPassages ? "passages" : undefined;
  if (kind !== "sum" && kind !== "mean") {
    if (cells.lower !== "" || cells.upper !== "")
      refuse("LB", `${type} takes no bounds; leave LB and UB empty`);
    return { [kind]: condition, of };
  }
  const [, measure = condition, afterComma, inBrackets] = MEASURE.exec(condition) ?? [];
  const where = (afterComma ?? inBrackets)?.trim();
  if (kind === "mean" && where !== undefined) {
    // TestDesign divides by the whole test's count, not by the number that match.
    refuse("CONDITION", `${type} over part of a test is not supported; write it as a Sum`);
  }
  return { [kind]: measure.trim(), of, where, ...boundsOf(cells) };
}

function isOn({ state }: Cells): boolean {
  if (!/^(|on|off)$/i.test(state)) refuse("ONOFF", `expected ON, OFF or nothing, found ${quoted(state)}`);
  return state.toLowerCase() !== "off";
}

/** Reads TestDesign's table of constraints. Its conditions stay text until they are matched with a bank. */
export async function readConstraintTable(input: InputFile): Promise<Blueprint> {
  const faults = new FaultList();
  const headings: readonly string[] = Object.values(HEADINGS).flat();
  const { file, header, headerRow, rows } = await collectTable(input, faults, {
    isHeading: (cell) => headings.includes(nameKey(cell)),
    maxRows: MOST_CONSTRAINTS,
  });
  const columns = Object.entries(HEADINGS).map(([key, names]) => [key, findColumn(header, names)] as const);
  const unknown = header.find(
    (cell) => /^(on|off|active)/.test(nameKey(cell)) && !headings.includes(nameKey(cell)),
  );
  if (columns.some(([key, at]) => at < 0 && !OPTIONAL.includes(key)) || unknown) {
    const problem =
      "a table of constraints has the columns TYPE, WHAT, CONDITION, LB and UB, and may have CONSTRAINT_ID and ONOFF";
    throw new InputError({ file, row: headerRow, column: unknown, problem });
  }
  const constraints: Constraint[] = [];
  for (const { row, cells: all } of rows) {
    const cells = Object.fromEntries(
      columns.map(([key, at]) => [key, at < 0 || isMissing(all[at]) ? "" : all[at]]),
    ) as Cells;
    try {
      if (!isOn(cells)) continue;
      const name = /^\d*$/.test(cells.id) ? `constraint ${cells.id || row - headerRow}` : cells.id;
      // A frozen test keeps this, so it holds no folder.
      const source = { file: file.replace(/^.*[/\\]/s, ""), row };
      const { data, error } = constraintSchema.safeParse({ name, ...constraintOf(cells), source });
      if (data) constraints.push(data);
      else faults.add({ file, row, problem: error.issues[0].message });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.add({ ...error.faults[0], file, row });
    }
  }
  faults.throwIfAny();
  if (rows.length === 0) throw new InputError({ file, problem: "the table has no constraints" });
  const hasPassages = constraints.some(
    ({ count, of, per }) => (count ?? of) === "passages" || per === PASSAGE_COLUMN,
  );
  return { passages: hasPassages ? PASSAGE_COLUMN : undefined, constraints };
}
