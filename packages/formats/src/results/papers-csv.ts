import { type CsvCell, csvTable } from "../table/cells.js";

const LENGTHS = ["authenticNone", "authenticItems", "enhancedNone", "enhancedItems"] as const;
const RULE_FIELDS = [
  "rule",
  "spec",
  "mse",
  "mseSe",
  "chiSquare",
  "chiSquareSe",
  "publishedChiSquare",
] as const;

type Length = (typeof LENGTHS)[number];
type Cells<Field extends string> = Readonly<Partial<Record<Field, CsvCell>>>;

interface SegallTables {
  readonly hitRates: readonly number[];
  readonly rows: readonly (Cells<"battery" | "method" | "maxItems" | "threshold" | Length | `${Length}Se`> & {
    readonly falseAlarms: readonly CsvCell[];
    readonly falseAlarmsSe: readonly CsvCell[];
    readonly published: Cells<Length> & { readonly falseAlarms: readonly CsvCell[] };
  })[];
}

interface ChengLiouTables {
  readonly conditions: readonly (Cells<"bank" | "mean" | "length"> & {
    readonly results: readonly Cells<(typeof RULE_FIELDS)[number]>[];
  })[];
}

export function segallCsv({ rows, hitRates }: SegallTables): string {
  const figures = [...LENGTHS, ...hitRates.map((hitRate) => `falseAlarmsAt${Math.round(100 * hitRate)}`)];
  const headings = figures.flatMap((name) => [name, `${name}Se`, `${name}Published`]);
  const lines = rows.map((row) => [
    ...[row.battery, row.method, row.maxItems, row.threshold],
    ...LENGTHS.flatMap((field) => [row[field], row[`${field}Se`], row.published[field]]),
    ...row.falseAlarms.flatMap((rate, k) => [rate, row.falseAlarmsSe[k], row.published.falseAlarms[k]]),
  ]);
  return csvTable(["battery", "method", "maxItems", "threshold", ...headings], lines);
}

export function chengLiouCsv({ conditions }: ChengLiouTables): string {
  const rows = conditions.flatMap(({ bank, mean, length, results }) =>
    results.map((row) => [bank, mean, length, ...RULE_FIELDS.map((field) => row[field])]),
  );
  return csvTable(["bank", "mean", "length", ...RULE_FIELDS], rows);
}
