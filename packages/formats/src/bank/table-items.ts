import {
  allParameters,
  DEFAULT_DIMENSION,
  findItemModel,
  hasParameter,
  type ItemModel,
  mention,
  modelName,
  numbersIn,
  type Parameter,
  type ParameterValues,
  type Phase,
} from "@thetakit/irt-core/internal";
import { isMissing, parseNumber, summaryRowProblem } from "../table/cells.js";
import type { Table, TableRow } from "../table/table.js";
import { type BankColumns, findBankColumns } from "./columns.js";
import type { BankDraft, DraftItem } from "./draft.js";
import { type Field, HEADINGS } from "./headings.js";
import { checkOtherColumns } from "./other-columns.js";
import { modelNamed } from "./stated-model.js";
import { thresholdsFrom } from "./steps.js";

/** How many of a table's last rows may be totals or means. */
const SUMMARY_ROWS = 5;

/** An item may leave these out, but a file that names a model with them must give them. */
const ASYMPTOTES = ["c", "d"] as const;

/** What printed tables put where a parameter does not apply. */
const NOT_APPLICABLE = /^[†—–]$/;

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
  const nameIt = (field: string): string => `name it with ${mention("columns")} ${field}=HEADING`;
  const hasOffsets = columns.steps?.isOffset && draft.steps !== "locations";
  if (fields.b === undefined && (thresholds.length === 0 || hasOffsets) && columns.parameters.size === 0) {
    const intercept =
      fields.d === undefined && !hasOffsets
        ? ""
        : `; if d is an intercept, as in mirt, use ${mention("format")} mirt`;
    lacks(`there is no column b (difficulty) or b1, b2, … (thresholds); ${nameIt("b")}${intercept}`);
  }
  // A JSON list is ordered, where a table's rows get sorted.
  if (fields.id === undefined && !options.numbered && draft.hasRows)
    lacks(`there is no column id; ${nameIt("id")}`);
  const needsSlope = ({ cells }: TableRow): boolean => {
    const name = cells[fields.model ?? -1] || options.model || "2PL";
    return (
      findItemModel(modelNamed(name))?.parameters.some((each) => each.name === "a" && !each.default) ?? false
    );
  };
  if (fields.a === undefined && slopes.length === 0 && table.rows.some(needsSlope)) {
    const rasch = fields.model === undefined ? `; for a Rasch bank, use ${mention("model")} 1PL` : "";
    lacks(`there is no column a (discrimination); ${nameIt("a")}${rasch}`);
  }
  if (thresholds.length > 0 && (fields.model ?? options.model ?? columns.steps?.model) === undefined) {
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

/** A row's difficulty or thresholds. Steps that were offsets become locations. */
function locations(
  row: number,
  b: number | undefined,
  steps: number[],
  { steps: kind }: BankColumns,
  draft: BankDraft,
): { b?: number; thresholds: readonly number[] } {
  if (!kind || steps.length === 0 || draft.hasFault(row)) return { b, thresholds: steps };
  // A lone offset is 0, which leaves a right/wrong item.
  if (kind.isOffset && b !== undefined && `${steps}` === "0") return { b, thresholds: [] };
  draft.usesStatedSteps = true;
  const thresholds = thresholdsFrom(b, steps, kind, draft.steps);
  if (typeof thresholds !== "string") return { thresholds };
  draft.fault(row, draft.headings.get("b1"), thresholds);
  return { thresholds: steps };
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
  const [a, location, c, d, D] = [fields.a, fields.b, fields.c, fields.d, fields.D].map(number);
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
  const steps = numbers(columns.thresholds);
  const { b, thresholds } = locations(row, location, steps, columns, draft);
  const categories = number(fields.categories);
  const found = Math.max(thresholds.length, 1) + 1;
  if (
    categories !== undefined &&
    categories !== found &&
    columns.parameters.size === 0 &&
    !draft.hasFault(row)
  )
    draft.fault(
      row,
      draft.headings.get("categories"),
      `the item has ${categories} categories, but parameters for ${found}`,
    );
  const parameters = valuesIn(columns.parameters);
  const stated = statedModel ? findItemModel(modelNamed(statedModel)) : undefined;
  const fitting = stated && fits(stated, { thresholds, ...parameters }) ? stated.name : undefined;
  const usual = thresholds.length > 0 ? columns.steps?.model : undefined;
  const isUnnamed = isMissing(text(fields.model));
  const model = isUnnamed ? (fitting ?? usual) : modelNamed(text(fields.model));
  if (isUnnamed && fitting) draft.usesStatedModel = true;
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
  const attributes = [...columns.attributes, ...[fields.categories, fields.content].flatMap((at) => at ?? [])]
    .filter((column) => cells[column] !== "")
    .map((column) => [column === fields.content ? "content" : header[column], cells[column]]);
  // A mixed bank often keeps a right/wrong item's difficulty under b1.
  const difficultyInB1 = known && hasParameter(known, "b") && b === undefined && thresholds.length === 1;
  const errors = valuesIn(columns.errors);
  // The errors of offsets are not those of the thresholds.
  if (thresholds !== steps) delete errors?.thresholds;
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

/** The columns population_mean and population_sd give each dimension's, in any or all of its rows. */
function readPopulations(table: Table, { fields }: BankColumns, draft: BankDraft): void {
  const { populationMean, populationSd } = fields;
  if ((populationMean ?? populationSd) === undefined) return;
  const stated = new Map<string, number[]>();
  for (const { row, cells } of table.rows) {
    const texts = [populationMean, populationSd].map((column) => cells[column ?? -1] ?? "");
    if (texts.every(isMissing)) continue;
    const [mean, sd] = texts.map(parseNumber);
    if (!(Number.isFinite(mean) && sd > 0))
      draft.refuse("a population needs both population_mean and a population_sd above 0", row);
    const dimension = cells[fields.dimension ?? -1] || DEFAULT_DIMENSION;
    if (`${stated.get(dimension) ?? [mean, sd]}` !== `${[mean, sd]}`)
      draft.refuse("the population differs from that in the rows above; a dimension has one", row);
    stated.set(dimension, [mean, sd]);
  }
  for (const [name, [mean, sd]] of stated)
    draft.populations.push({ dimensions: [name], mean: [mean], covariance: [[sd ** 2]] });
}

/** Says what was assumed about steps, where the file cannot tell. */
function noteAssumptions({ header }: Table, { fields, steps }: BankColumns, draft: BankDraft): void {
  const polytomous = draft.entries.find(({ item }) => item.thresholds?.length);
  if (!polytomous || !steps) return;
  if (steps.form && !steps.model && !draft.steps)
    draft.warn(
      `thresholds are taken to be b − d1, b − d2, …, as in PARSCALE and NAEP; see ${mention("steps")}`,
    );
  if (header[0] === "" && header.includes("b1") && fields.model === undefined)
    draft.warn(
      `all items with thresholds are taken to be ${polytomous.item.model}. mirt's IRTpars = TRUE does not tell models apart; if they are mixed, export without it`,
    );
}

/** Reads a table whose columns are named for the parameters that they hold, as the plain layout's are. */
export function readTableItems(printed: Table, draft: BankDraft, options: TableItemOptions): void {
  const columns = findBankColumns(printed, draft, options);
  const { fields, thresholds, attributes } = columns;
  const optional = new Set([fields.c, fields.d, ...thresholds]);
  const rows = printed.rows.map(({ row, cells }) => ({
    row,
    cells: cells.map((cell, at) => (optional.has(at) && NOT_APPLICABLE.test(cell) ? "" : cell)),
  }));
  const table = { ...printed, rows };
  const absent = (Object.keys(HEADINGS) as Field[]).filter((field) => fields[field] === undefined);
  checkOtherColumns(table, attributes, absent, (fields.model ?? options.model) !== undefined, draft);
  readPopulations(table, columns, draft);
  requireColumns(table, columns, options, draft);
  for (const [index, row] of table.rows.entries()) {
    const id = row.cells[columns.fields.id ?? -1] ?? String(index + 1);
    const summary = index >= table.rows.length - SUMMARY_ROWS ? summaryRowProblem(id) : undefined;
    if (summary) draft.fault(row.row, undefined, summary);
    const item = draft.hasFault(row.row) ? {} : readItem(table, row, columns, options.model, draft);
    draft.add(row.row, { ...item, id });
  }
  noteAssumptions(table, columns, draft);
  const isIntercept = ({ a = 1, b, d = 1 }: DraftItem): boolean => Math.abs(d + a * (b ?? Number.NaN)) < 0.01;
  const items = draft.entries.map(({ item }) => item);
  if (items.some(({ d = 1 }) => d !== 1) && items.every(isIntercept)) {
    const problem =
      "these are intercepts, -a·b, but d names the upper asymptote; delete or rename the column";
    draft.refuse(problem, table.headerRow, draft.headings.get("d"));
  }
}
