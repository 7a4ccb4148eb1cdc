import {
  allParameters,
  findItemModel,
  hasParameter,
  type ItemModel,
  mention,
  modelName,
  nameKey,
  numbersIn,
  type Parameter,
  type ParameterValues,
  type Phase,
} from "@thetakit/irt-core/internal";
import { isMissing, summaryRowProblem } from "../table/cells.js";
import type { Table, TableRow } from "../table/table.js";
import { type BankColumns, findBankColumns } from "./columns.js";
import type { BankDraft, DraftItem } from "./draft.js";

/** How many of a table's last rows may be totals or means. */
const SUMMARY_ROWS = 5;

/** An item may leave these out, but a file that names a model with them must give them. */
const ASYMPTOTES = ["c", "d"] as const;

const MODEL_SYNONYMS = new Map([
  ["rasch", "1PL"],
  ["gr", "GRM"],
  ["graded", "GRM"],
  ["gpc", "GPCM"],
  ["pc", "PCM"],
]);

/** Our name for a model, given any usual spelling. An unknown one is kept, for the bank to refuse by name. */
export function modelNamed(name: string): string {
  const key = nameKey(name).replace(/^(\dpl)m$/, "$1");
  return MODEL_SYNONYMS.get(key) ?? findItemModel(key)?.name ?? name;
}

/** A pool as typed. One that is neither occasion is kept, for the bank to refuse. */
export function poolNamed(cell: string): Phase | undefined {
  return isMissing(cell) ? undefined : (cell.toLowerCase() as Phase);
}

export interface TableItemOptions {
  /** The model of items that have thresholds and name none. */
  readonly model?: string;
  /** Whether, without a column of ids, an item is its position. */
  readonly numbered?: boolean;
  /** Whether se_a and the like are read. In another program's file they may belong to parameters of another form. */
  readonly standardErrors?: boolean;
}

function requireColumns(
  table: Table,
  columns: BankColumns,
  options: TableItemOptions,
  draft: BankDraft,
): void {
  const { fields, thresholds, slopes } = columns;
  const lacks = (problem: string): never =>
    draft.refuse(`${problem}. The columns are ${table.header.slice(0, 20).join(", ")}`, table.headerRow);
  if (fields.b === undefined && thresholds.length === 0 && columns.parameters.size === 0) {
    const intercept =
      fields.d === undefined ? "" : `; if d is an intercept, as in mirt, use ${mention("format")} mirt`;
    lacks(`there is no column b (difficulty) or b1, b2, … (thresholds)${intercept}`);
  }
  if (fields.id === undefined && !options.numbered) lacks("there is no column id");
  if ((fields.a ?? fields.model ?? options.model) === undefined && slopes.length === 0) {
    lacks(`there is no column a (discrimination); for a Rasch bank, use ${mention("model")} 1PL`);
  }
  if (thresholds.length > 0 && (fields.model ?? options.model) === undefined) {
    if (table.rows.every(({ cells }) => isMissing(cells[thresholds[0]]))) return;
    lacks(`thresholds mean different things in GRM and GPCM; add a column model, or use ${mention("model")}`);
  }
}

/** Whether a model has a list of parameters, such as thresholds, just where a row has one. */
function fits(model: ItemModel, values: ParameterValues): boolean {
  return allParameters.every(
    ({ name, list }) => !list || hasParameter(model, name) === numbersIn(values[name]).length > 0,
  );
}

/** Those of the item's own parameters, since files often fill the rest with 0. */
function ownErrors(errors: ParameterValues, model: ItemModel | undefined): ParameterValues | undefined {
  const own = Object.entries(errors).filter(([name]) => model && hasParameter(model, name));
  return own.length > 0 ? Object.fromEntries(own) : undefined;
}

function readItem(
  { header }: Table,
  { row, cells }: TableRow,
  columns: BankColumns,
  statedModel: string | undefined,
  draft: BankDraft,
): Omit<DraftItem, "id"> {
  const { fields } = columns;
  const text = (column?: number): string => (column === undefined ? "" : cells[column]);
  const number = (column?: number): number | undefined =>
    column === undefined ? undefined : draft.optionalNumber(row, header[column], cells[column]);
  const [a, b, c, d, D] = [fields.a, fields.b, fields.c, fields.d, fields.D].map(number);
  const numbers = (list: number[]): number[] =>
    draft.numbers(
      row,
      list.map((column) => header[column]),
      list.map(text),
    );
  const valuesIn = (
    lists: Map<Parameter, number[]>,
  ): Record<string, number | readonly number[]> | undefined => {
    if (lists.size === 0) return undefined;
    const filled = [...lists].filter(([, list]) => !list.map(text).every(isMissing));
    return Object.fromEntries(
      filled.map(([{ name, list }, at]) => [name, list ? numbers(at) : numbers(at)[0]]),
    );
  };
  const thresholds = numbers(columns.thresholds);
  const parameters = valuesIn(columns.parameters);
  const stated = statedModel ? findItemModel(modelNamed(statedModel)) : undefined;
  const fitting = stated && fits(stated, { thresholds, ...parameters }) ? stated.name : undefined;
  const model = isMissing(text(fields.model)) ? fitting : modelNamed(text(fields.model));
  const known = model === undefined ? undefined : findItemModel(model);
  for (const name of ASYMPTOTES) {
    if (known && hasParameter(known, name) && { c, d }[name] === undefined)
      draft.fault(row, draft.headings.get(name) ?? name, `a ${model} item needs a value for ${name}`);
  }
  const slopes = columns.slopes.flatMap(([name, column]) => {
    const slope = number(column);
    return slope === undefined ? [] : [[name, slope] as const];
  });
  if (slopes.length > 0 && a !== undefined) {
    draft.fault(
      row,
      `a_${slopes[0][0]}`,
      "give either a, or a slope for each dimension as a_DIMENSION, not both",
    );
  }
  const attributes = [...columns.attributes, ...(fields.content === undefined ? [] : [fields.content])]
    .filter((column) => cells[column] !== "")
    .map((column) => [column === fields.content ? "content" : header[column], cells[column]]);
  // A mixed bank often keeps a right/wrong item's difficulty under b1.
  const difficultyInB1 = known && hasParameter(known, "b") && b === undefined && thresholds.length === 1;
  const errors = valuesIn(columns.errors);
  if (difficultyInB1 && errors?.thresholds) errors.b = numbersIn(errors.thresholds)[0];
  return {
    model,
    a,
    ...(difficultyInB1 ? { b: thresholds[0] } : { b, thresholds }),
    c,
    d,
    parameters,
    se: errors && ownErrors(errors, findItemModel(modelName({ model, c, d }))),
    D,
    dimension: text(fields.dimension) || undefined,
    slopes: slopes.length > 0 ? Object.fromEntries(slopes) : undefined,
    pool: poolNamed(text(fields.pool)),
    attributes: Object.fromEntries(attributes),
  };
}

/** Reads a table whose columns are named for the parameters that they hold, as the plain layout's are. */
export function readTableItems(table: Table, draft: BankDraft, options: TableItemOptions): void {
  const columns = findBankColumns(table, draft, options.standardErrors);
  requireColumns(table, columns, options, draft);
  for (const [index, row] of table.rows.entries()) {
    const id = row.cells[columns.fields.id ?? -1] ?? String(index + 1);
    const summary = index >= table.rows.length - SUMMARY_ROWS ? summaryRowProblem(id) : undefined;
    if (summary) draft.fault(row.row, undefined, summary);
    const item = draft.hasFault(row.row) ? {} : readItem(table, row, columns, options.model, draft);
    draft.add(row.row, { ...item, id });
  }
  const isIntercept = ({ a = 1, b, d = 1 }: DraftItem): boolean => Math.abs(d + a * (b ?? Number.NaN)) < 0.01;
  const items = draft.entries.map(({ item }) => item);
  if (items.some(({ d = 1 }) => d !== 1) && items.every(isIntercept)) {
    const problem =
      "these are intercepts, -a·b, but d names the upper asymptote; delete or rename the column";
    draft.refuse(problem, table.headerRow, draft.headings.get("d"));
  }
}
