import { type CsvCell, csvRow, csvTable } from "../table/cells.js";

interface RuleRow {
  readonly condition?: string;
  readonly rule: string;
}

interface PersonRow {
  readonly rule: string;
  readonly person: string;
  readonly ability: number | null;
  readonly theta: number | null;
  readonly se: number | null;
  readonly stopReason: string;
  readonly classification: string | null;
  readonly items: readonly string[];
  readonly responses: readonly number[];
  readonly planted?: readonly string[];
}

/** A row for each rule and condition, with every figure that is a single number. */
export function studyCsv(
  results: readonly (RuleRow & { readonly classification?: object; readonly leak?: object })[],
): string {
  const rows = results.map(
    (result) =>
      new Map(
        Object.entries({ ...result, ...result.classification, ...result.leak }).filter(
          ([, value]) => typeof value === "string" || typeof value === "number",
        ),
      ),
  );
  const columns = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  return csvTable(
    columns,
    rows.map((row) => columns.map((column) => row.get(column) as CsvCell)),
  );
}

/** A row for each item, rule and condition. */
export function exposureCsv(
  results: readonly (RuleRow & { readonly exposure: Record<string, number> })[],
): string {
  const rows = results.flatMap(({ condition, rule, exposure }) =>
    Object.entries(exposure).map(([item, rate]) => [condition, rule, item, rate]),
  );
  return csvTable(["condition", "rule", "item", "exposure"], rows);
}

/** Makes a writer of batches of people, whose first batch carries the header. Items are joined by `|`. */
export function personResultsCsv(
  hasPlanted = false,
): (people: readonly PersonRow[], condition?: string) => string {
  let header = csvRow([
    "condition",
    "rule",
    "person",
    "ability",
    "theta",
    "se",
    "length",
    "stopReason",
    "classification",
    "items",
    "responses",
    ...(hasPlanted ? ["planted"] : []),
  ]);
  return (people, condition) => {
    const rows = people.map(
      ({ rule, person, ability, theta, se, stopReason, classification, items, responses, planted }) =>
        csvRow([
          condition,
          rule,
          person,
          ability,
          theta,
          se,
          items.length,
          stopReason,
          classification,
          items.join("|"),
          responses.join("|"),
          ...(hasPlanted ? [planted?.join("|")] : []),
        ]),
    );
    const text = header + rows.join("");
    header = "";
    return text;
  };
}
