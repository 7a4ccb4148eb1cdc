import {
  allParameters,
  columnOf,
  isItemField,
  mention,
  nameKey,
  type Parameter,
} from "@thetakit/irt-core/internal";
import { findColumn, ITEM_HEADINGS, nearestName, quoted } from "../names.js";
import { isMissing, parseNumber } from "../table/cells.js";
import type { Table } from "../table/table.js";
import type { BankDraft } from "./draft.js";

const parameter = (letter: string): string[] => [
  letter,
  ...["par", "param", "parameter"].flatMap((word) => [letter + word, word + letter]),
  `irt${letter}`,
];

/** Each column of the plain layout, with its headings as `nameKey` gives them. The first outranks the rest. */
const HEADINGS = {
  model: ["model", "irtmodel", "itemmodel"],
  a: [...parameter("a"), "slope", "discrimination", "discrim", "disc", "dscrmn", "alpha", "alphaj"],
  b: [...parameter("b"), "difficulty", "diff", "dffclt", "location", "threshold", "beta"],
  c: [...parameter("c"), "guessing", "guess", "gussng", "g", "pseudoguessing", "lowerasymptote", "asymptote"],
  d: ["upperasymptote", "u", "slipping", "inattention"],
  D: ["scalingconstant", "scalingfactor"],
  dimension: ["dimension"],
  pool: ["pool"],
  content: ["content", "contentarea"],
};
type Field = keyof typeof HEADINGS | "id";

const KNOWN = new Set([...Object.values(HEADINGS).flat(), ...ITEM_HEADINGS, "d"]);
const THRESHOLD = /^(?:b|cb|threshold|step|betaj?|deltaj?)(\d+)$/;
const SLOPE = /^a_(?!(?:se|sd|err|error|stderr)$)(.+)$/i;
/** Intercepts, offsets from a location, or unnamed dimensions: read as attributes, they would change the model. */
const FOREIGN_PARAMETER = /^(a|ak|d|tau)\d+$/;

/** Parameters that have no other headings than their own columns. */
const MODEL_PARAMETERS = allParameters.filter(({ name }) => !isItemField(name));

function isColumnOf({ name, list }: Parameter, key: string): boolean {
  return list
    ? key !== list.prefix && key.replace(/\d+$/, "") === nameKey(list.prefix)
    : key === nameKey(name);
}

const isModelParameter = (key: string): boolean => MODEL_PARAMETERS.some((each) => isColumnOf(each, key));

/** The key of the column whose standard errors this one holds. Without the separator, "sec" would be c's. */
const errorKey = (heading: string): string => nameKey(/^se[\W_](.+)/i.exec(heading)?.[1] ?? "");

/** Where a table keeps each part of an item. */
export interface BankColumns {
  readonly fields: Partial<Record<Field, number>>;
  readonly thresholds: number[];
  readonly slopes: [dimension: string, column: number][];
  /** The columns of each of `MODEL_PARAMETERS`, and of any parameter's standard errors, where there are some. */
  readonly parameters: Map<Parameter, number[]>;
  readonly errors: Map<Parameter, number[]>;
  readonly attributes: number[];
}

/** Whether a heading names a part of an item, and not an attribute. */
export function isPlainHeading(cell: string): boolean {
  const key = nameKey(cell);
  return KNOWN.has(key) || THRESHOLD.test(key) || isModelParameter(key) || SLOPE.test(cell);
}

/** Whether a column of this name could not be an attribute beside the plain layout's own columns. */
export function isReservedHeading(cell: string): boolean {
  const key = nameKey(cell);
  return (
    /^(id|model|[abcd])$/.test(key) ||
    THRESHOLD.test(key) ||
    SLOPE.test(cell) ||
    FOREIGN_PARAMETER.test(key) ||
    isModelParameter(key) ||
    allParameters.some((each) => isColumnOf(each, errorKey(cell)))
  );
}

/** The column of item ids: one so headed, else R's row names, else −1. */
export function idColumn(header: readonly string[]): number {
  const named = findColumn(header, ITEM_HEADINGS);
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

function findFields(table: Table, draft: BankDraft): BankColumns["fields"] {
  const { header, headerRow } = table;
  const keys = header.map(nameKey);
  const id = idColumn(header);
  const fields: BankColumns["fields"] = id < 0 ? {} : { id };
  const assign = (field: Field, columns: number[]): void => {
    if (columns.length > 1) {
      const names = columns.map((column) => quoted(header[column])).join(" and ");
      draft.refuse(`columns ${names} both give ${field}; rename or delete one`, headerRow);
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

/** A misspelt column would be taken for an attribute, and the items would silently change. */
function checkAttribute(table: Table, column: number, { fields }: BankColumns, draft: BankDraft): void {
  const heading = table.header[column];
  const key = nameKey(heading);
  const refuse = (problem: string): never => draft.refuse(problem, table.headerRow, heading);
  if (FOREIGN_PARAMETER.test(key)) {
    refuse(
      `give thresholds as locations b1, b2, … and slopes as a or a_DIMENSION; for mirt's, use ${mention("format")} mirt`,
    );
  }
  const values = valuesIn(table, column);
  const isNumeric = values.length > 0 && !values.some(Number.isNaN);
  const couldBeGuessing = isNumeric && values.every((value) => value >= 0 && value <= 0.6);
  const absent = (
    ["model", "dimension", "pool", ...(isNumeric ? (["a", "c", "d"] as const) : [])] as const
  ).filter((field) => fields[field] === undefined);
  for (const field of absent) {
    const nearMiss = nearestName(
      heading,
      HEADINGS[field].filter((name) => name.length > 3 && name[0] === key[0]),
    );
    const hintsAtGuessing =
      field === "c" && couldBeGuessing && /^c.?$|^c\W|guess|chance|lower/i.test(heading);
    if (nearMiss || hintsAtGuessing) {
      refuse(`this looks like the column ${field}; name it ${field}, or something quite different`);
    }
  }
  if (couldBeGuessing && absent.includes("c") && absent.includes("model") && !/^se|se$|err/.test(key)) {
    draft.warn(`column ${quoted(heading)} is kept as an attribute; if it holds guessing, name it c`);
  }
}

/** The columns, each headed `prefix` and a parameter's own, of those of the parameters that have any. */
function parameterColumns(
  { header, headerRow }: Table,
  parameters: readonly Parameter[],
  prefix: "" | "se_",
  draft: BankDraft,
): Map<Parameter, number[]> {
  const keys = header.map(prefix ? errorKey : nameKey);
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
export function findBankColumns(table: Table, draft: BankDraft, hasErrors = false): BankColumns {
  const { header, headerRow } = table;
  const columns: BankColumns = {
    fields: findFields(table, draft),
    thresholds: [],
    slopes: [],
    parameters: parameterColumns(table, MODEL_PARAMETERS, "", draft),
    errors: parameterColumns(table, hasErrors ? allParameters : [], "se_", draft),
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
    const step = THRESHOLD.exec(nameKey(heading))?.[1];
    const dimension = SLOPE.exec(heading)?.[1];
    if (step !== undefined) steps.push([Number(step), column]);
    else if (dimension !== undefined) columns.slopes.push([dimension, column]);
    else columns.attributes.push(column);
  }
  for (const [k, [step, column]] of steps.sort(([one], [other]) => one - other).entries()) {
    if (step !== k + 1)
      draft.refuse("thresholds must be numbered 1, 2, … once each", headerRow, header[column]);
    columns.thresholds.push(column);
    draft.headings.set(`b${step}`, header[column]);
  }
  for (const column of columns.attributes) checkAttribute(table, column, columns, draft);
  return columns;
}
