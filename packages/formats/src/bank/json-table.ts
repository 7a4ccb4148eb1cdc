import { allParameters, columnOf, InputError, numbersIn } from "@thetakit/irt-core/internal";
import { parseJson } from "../document/parse.js";
import { checkCells } from "../input.js";
import type { Table } from "../table/table.js";

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** An item's fields under the plain layout's headings. */
function columnsOf({
  thresholds,
  parameters,
  se,
  slopes,
  attributes,
  ...rest
}: Fields): Map<string, unknown> {
  const columns = new Map(Object.entries(rest));
  const spread = (prefix: string, values: Fields): void => {
    for (const [name, value] of Object.entries(values)) {
      const parameter = allParameters.find((each) => each.name === name);
      for (const [k, number] of numbersIn(value as number).entries()) {
        const column = prefix + (parameter ? columnOf(parameter, k) : name);
        if (!columns.has(column)) columns.set(column, number);
      }
    }
  };
  if (Array.isArray(thresholds)) spread("", { thresholds });
  for (const [key, prefix, values] of [
    ["parameters", "", parameters],
    ["se", "se_", se],
  ] as const) {
    if (isFields(values)) spread(prefix, values);
    else if (values !== undefined) columns.set(key, values);
  }
  if (isFields(slopes)) {
    columns.delete("a");
    for (const [name, value] of Object.entries(slopes)) columns.set(`a_${name}`, value);
  }
  for (const [name, value] of Object.entries(isFields(attributes) ? attributes : {})) {
    if (!columns.has(name)) columns.set(name, value);
  }
  return columns;
}

/** What stands beside `items`, and holds for them all. */
function sharedColumns({ D, population }: Fields): Fields {
  const { mean, covariance } = Object(population);
  return {
    ...(D !== undefined && { D }),
    ...(mean?.length === 1 && { population_mean: mean[0], population_sd: Math.sqrt(covariance?.[0]?.[0]) }),
  };
}

const cellOf = (value: unknown): string =>
  typeof value === "object" && value !== null ? JSON.stringify(value) : String(value ?? "").trim();

/** A JSON list of items, bare or under `items`, as a table whose row numbers are positions in the list. */
export function jsonTable(file: string, text: string): Table {
  const json = parseJson(file, text);
  const list = isFields(json) ? json.items : json;
  if (!Array.isArray(list) || !list.every(isFields)) {
    throw new InputError({ file, problem: `a JSON bank is a list of objects, bare or as {"items": […]}` });
  }
  if (list.length === 0) throw new InputError({ file, problem: "the bank has no items" });
  const shared = isFields(json) ? sharedColumns(json) : {};
  const items = list.map((item) => columnsOf({ ...shared, ...item }));
  const header = [...new Set(items.flatMap((columns) => [...columns.keys()]))];
  checkCells(file, items.length, header.length);
  const rows = items.map((columns, index) => ({
    row: index + 1,
    cells: header.map((heading) => cellOf(columns.get(heading))),
  }));
  return { file, header, headerRow: 0, rows };
}
