import {
  allParameters,
  columnOf,
  isItemField,
  mention,
  nameKey,
  type Parameter,
} from "@thetakit/irt-core/internal";
import { findColumn, ITEM_HEADINGS, quoted } from "../names.js";
import { isMissing, parseNumber } from "../table/cells.js";
import type { Table } from "../table/table.js";
import type { BankDraft } from "./draft.js";
import { type Field, FOREIGN_PARAMETER, HEADINGS, OTHER_ID_HEADINGS } from "./headings.js";
import { type StepHeading, stepNamed } from "./steps.js";

const KNOWN = new Set([...Object.values(HEADINGS).flat(), ...ITEM_HEADINGS, "d"]);
const SLOPE = /^a_(?!(?:se|sd|err|error|stderr)$)(.+)$/i;

/** Parameters that have no other headings than their own columns. */
const MODEL_PARAMETERS = allParameters.filter(({ name }) => !isItemField(name));

function isColumnOf({ name, list }: Parameter, key: string): boolean {
  return list
    ? key !== list.prefix && key.replace(/\d+$/, "") === nameKey(list.prefix)
    : key === nameKey(name);
}

const isModelParameter = (key: string): boolean => MODEL_PARAMETERS.some((each) => isColumnOf(each, key));

/** The key of the column whose standard errors this one holds. Without the separator, "sec" would be c's. */
const errorKey = (heading: string): string =>
  nameKey((/^se[\W_](.+)/i.exec(heading) ?? /(.+)[\W_]se\)?$/i.exec(heading))?.[1] ?? "");

/** Where a table keeps each part of an item. */
export interface BankColumns {
  readonly fields: Partial<Record<Field | "id", number>>;
  readonly thresholds: number[];
  /** The kind of heading that the thresholds have. */
  steps?: StepHeading;
  readonly slopes: [dimension: string, column: number][];
  /** The columns of each of `MODEL_PARAMETERS`, and of any parameter's standard errors, where there are some. */
  readonly parameters: Map<Parameter, number[]>;
  readonly errors: Map<Parameter, number[]>;
  readonly attributes: number[];
}

/** Whether a heading names a part of an item, and not an attribute. */
export function isPlainHeading(cell: string): boolean {
  const key = nameKey(cell);
  return KNOWN.has(key) || stepNamed(cell) !== undefined || isModelParameter(key) || SLOPE.test(cell);
}

/** Whether a column of this name could not be an attribute beside the plain layout's own columns. */
export function isReservedHeading(cell: string): boolean {
  const key = nameKey(cell);
  return (
    /^(id|model|[abcd])$/.test(key) ||
    stepNamed(cell) !== undefined ||
    SLOPE.test(cell) ||
    FOREIGN_PARAMETER.test(key) ||
    isModelParameter(key) ||
    allParameters.some((each) => isColumnOf(each, errorKey(cell)))
  );
}

/** The column of item ids: one so headed, else R's row names, else −1. */
export function idColumn(header: readonly string[]): number {
  // In NAEP's tables, "Item" is a position in a block.
  const named = findColumn(header, ["id", "naepid", ...ITEM_HEADINGS]);
  return named < 0 && header[0] === "" ? 0 : named;
}

function valuesIn({ rows }: Table, column: number): number[] {
  return rows.flatMap(({ cells }) => (isMissing(cells[column]) ? [] : [parseNumber(cells[column])]));
}

/** Only letter case tells d, the upper asymptote, from D, the scaling constant; where it is lost, values do. */
function roleOfD(table: Table, column: number, draft: BankDraft): "d" | "D" {
  const { header } = table;
  const heading = header[column].replace(/[^d]/gi, "") as "d" | "D";
  const twins = [...header.keys()].filter((other) => other !== column && nameKey(header[other]) === "d");
  if (twins.some((twin) => header[twin] !== header[column])) return heading;
  const isAsymptote = (at: number): boolean => valuesIn(table, at).some((value) => value < 1);
  const isNormalMetric = (at: number): boolean => {
    const values = valuesIn(table, at);
    return values.length > 0 && values.every((value) => value >= 1.7 && value <= 1.702);
  };
  if (isNormalMetric(column)) return "D";
  if (twins.length > 0) {
    const scaleIsTwin = isNormalMetric(twins[0]) || (!isAsymptote(twins[0]) && twins[0] > column);
    return isAsymptote(column) || scaleIsTwin ? "d" : "D";
  }
  if (heading === "d" || isAsymptote(column)) return "d";
  const allOnes = valuesIn(table, column).every((value) => value === 1);
  if (header[column - 1] !== "C" || !allOnes) return "D";
  draft.ambiguousScale = true;
  return "d";
}

function findFields(table: Table, draft: BankDraft, isNumbered?: boolean): BankColumns["fields"] {
  const { header, headerRow } = table;
  const keys = header.map(nameKey);
  const usual = idColumn(header);
  const id = usual >= 0 || isNumbered ? usual : findColumn(header, OTHER_ID_HEADINGS);
  const fields: BankColumns["fields"] = id < 0 ? {} : { id };
  const assign = (field: Field | "id", columns: number[]): void => {
    if (columns.length > 1) {
      const names = columns.map((column) => quoted(header[column])).join(" and ");
      draft.refuse(`columns ${names} both give ${field}; say which with ${mention("columns")}`, headerRow);
    }
    if (columns.length === 1) fields[field] = columns[0];
  };
  const where = (test: (key: string, column: number) => boolean): number[] =>
    [...keys.keys()].filter((column) => test(keys[column], column));
  if (id >= 0 && keys[id] !== "")
    assign(
      "id",
      where((key) => key === keys[id]),
    );
  for (const [field, headings] of Object.entries(HEADINGS) as [Field, string[]][]) {
    const own = where((key, column) => (key === "d" ? roleOfD(table, column, draft) : key) === field);
    assign(field, own.length > 0 ? own : where((key) => headings.includes(key)));
  }
  return fields;
}

/** The columns, each headed `prefix` and a parameter's own, of those of the parameters that have any. */
function parameterColumns(
  { header, headerRow }: Table,
  parameters: readonly Parameter[],
  prefix: "" | "se_",
  draft: BankDraft,
  { a, b, c }: BankColumns["fields"] = {},
): Map<Parameter, number[]> {
  // Beside a column "slope", "slope_se" is a's.
  const fieldOf = new Map(
    Object.entries({ a, b, c }).flatMap(([field, at]) =>
      at === undefined ? [] : [[nameKey(header[at]), field]],
    ),
  );
  const keys = header.map(prefix ? errorKey : nameKey).map((key) => fieldOf.get(key) ?? key);
  const found = parameters.map((parameter) => {
    const wanted = keys.filter((key) => isColumnOf(parameter, key)).map((_, k) => columnOf(parameter, k));
    const columns = wanted.map((heading) => keys.indexOf(nameKey(heading)));
    if (columns.includes(-1) || new Set(columns).size < columns.length) {
      const headings = [...new Set(wanted)].map((heading) => prefix + heading).join(", ");
      draft.refuse(`the columns must be ${headings}, once each`, headerRow);
    }
    return [parameter, columns] as const;
  });
  return new Map(found.filter(([, columns]) => columns.length > 0));
}

/** Works out what each column of a table in the plain layout holds. */
export function findBankColumns(
  table: Table,
  draft: BankDraft,
  { numbered, standardErrors }: { numbered?: boolean; standardErrors?: boolean },
): BankColumns {
  const { header, headerRow } = table;
  const fields = findFields(table, draft, numbered);
  const columns: BankColumns = {
    fields,
    thresholds: [],
    slopes: [],
    parameters: parameterColumns(table, MODEL_PARAMETERS, "", draft),
    errors: parameterColumns(table, standardErrors ? allParameters : [], "se_", draft, fields),
    attributes: [],
  };
  const taken = new Set(
    [...Object.values(columns.fields), ...columns.parameters.values(), ...columns.errors.values()].flat(),
  );
  for (const [field, column] of Object.entries(columns.fields)) draft.headings.set(field, header[column]);
  const seen = new Set<string>();
  const steps: [number, number][] = [];
  for (const [column, heading] of header.entries()) {
    if (taken.has(column)) continue;
    if (heading === "") {
      if (column === 0 || table.rows.every(({ cells }) => cells[column] === "")) continue;
      draft.refuse(`column ${column + 1} has values but no heading`, headerRow);
    }
    if (seen.has(heading)) draft.refuse("two columns have this heading", headerRow, heading);
    seen.add(heading);
    const step = stepNamed(heading);
    const dimension = SLOPE.exec(heading)?.[1];
    if (step) {
      columns.steps ??= step.kind;
      if (step.kind !== columns.steps)
        draft.refuse("the steps are headed in two ways; keep one", headerRow, heading);
      steps.push([step.step, column]);
    } else if (dimension !== undefined) columns.slopes.push([dimension, column]);
    else columns.attributes.push(column);
  }
  for (const [k, [step, column]] of steps.sort(([one], [other]) => one - other).entries()) {
    if (step !== k + 1)
      draft.refuse("thresholds must be numbered 1, 2, … once each", headerRow, header[column]);
    columns.thresholds.push(column);
    draft.headings.set(`b${step}`, header[column]);
  }
  return columns;
}
