import { findItemModel, nameKey, type Phase } from "@thetakit/irt-core";
import { isMissing, summaryRowProblem } from "../table/cells.js";
import type { Table, TableRow } from "../table/table.js";
import { type BankColumns, findBankColumns } from "./columns.js";
import type { BankDraft, DraftItem } from "./draft.js";

/** How many of a table's last rows may be totals or means. */
const SUMMARY_ROWS = 5;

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
  if (fields.b === undefined && thresholds.length === 0) {
    const intercept = fields.d === undefined ? "" : "; if d is an intercept, as in mirt, use --format mirt";
    lacks(`there is no column b (difficulty) or b1, b2, … (thresholds)${intercept}`);
  }
  if (fields.id === undefined && !options.numbered) lacks("there is no column id");
  if ((fields.a ?? fields.model ?? options.model) === undefined && slopes.length === 0) {
    lacks("there is no column a (discrimination); for a Rasch bank, use --model 1PL");
  }
  if (thresholds.length > 0 && (fields.model ?? options.model) === undefined) {
    if (table.rows.every(({ cells }) => isMissing(cells[thresholds[0]]))) return;
    lacks("thresholds mean different things in GRM and GPCM; add a column model, or use --model");
  }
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
  const steps = columns.thresholds;
  const thresholds = draft.numbers(
    row,
    steps.map((column) => header[column]),
    steps.map(text),
  );
  const stated = statedModel && modelNamed(statedModel);
  const statedFits =
    stated && (findItemModel(stated)?.polytomous ?? thresholds.length > 0) === thresholds.length > 0;
  const model = isMissing(text(fields.model))
    ? statedFits
      ? stated
      : undefined
    : modelNamed(text(fields.model));
  const known = model === undefined ? undefined : findItemModel(model);
  for (const asymptote of known?.asymptotes ?? []) {
    if ({ c, d }[asymptote] !== undefined) continue;
    draft.fault(
      row,
      draft.headings.get(asymptote) ?? asymptote,
      `a ${model} item needs a value for ${asymptote}`,
    );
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
  const difficultyInB1 = known?.polytomous === false && b === undefined && thresholds.length === 1;
  return {
    model,
    a,
    ...(difficultyInB1 ? { b: thresholds[0] } : { b, thresholds }),
    c,
    d,
    D,
    dimension: text(fields.dimension) || undefined,
    slopes: slopes.length > 0 ? Object.fromEntries(slopes) : undefined,
    pool: poolNamed(text(fields.pool)),
    attributes: Object.fromEntries(attributes),
  };
}

/** Reads a table whose columns are named for the parameters that they hold, as the plain layout's are. */
export function readTableItems(table: Table, draft: BankDraft, options: TableItemOptions): void {
  const columns = findBankColumns(table, draft);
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
