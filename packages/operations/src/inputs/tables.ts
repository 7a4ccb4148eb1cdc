import type { InputFile, InputStream } from "@thetakit/formats/internal";
import { kebabCase } from "@thetakit/irt-core/internal";
import type { Files } from "../operation.js";
import { namedValues } from "../settings/kinds.js";
import type { Setting, Values } from "../settings/setting.js";
import { subtestFiles } from "./by-file.js";

type ByTable = Readonly<Record<string, string | undefined>>;

const TABLES = [
  "bank",
  "attributes",
  "responses",
  "times",
  "key",
  "compromised",
  "abilities",
  "blueprint",
  "passageAttributes",
  "form",
] as const;
type TableName = (typeof TABLES)[number];

/** The files that the settings name for a table. */
function pathsOf(table: string, values: Values): string[] {
  const subtests = Object.values((values.subtests ?? {}) as Record<string, Values>);
  const named: Record<string, unknown> = {
    ...values,
    bank: [values.bank, values.smallBank, values.largeBank],
    responses: [values.responses, values.pilot],
    blueprint: [values, ...subtests].map(({ blueprint }) => blueprint),
  };
  return [named[table]].flat(2).filter((path) => typeof path === "string");
}

/** The files to which an encoding or a sheet means nothing. */
const UNFIT = { encoding: /\.xlsx$/i, sheet: /\.(csv|tsv|txt)$/i };

function isFit(option: keyof typeof UNFIT, table: TableName, values: Values): boolean {
  return pathsOf(table, values).some((path) => !UNFIT[option].test(path));
}

/** One value for every table, or `bank=…,responses=…` for some. A battery's files go by their dimensions. */
function byTable(name: keyof typeof UNFIT, description: string, kind: string): Setting<ByTable> {
  return {
    value: "name",
    description,
    isList: true,
    parse(stated): ByTable {
      const pairs = [stated].flat().flatMap((part) => namedValues(part) ?? [["all", String(part)]]);
      return Object.fromEntries(pairs);
    },
    whyIdle(values): string | undefined {
      const subtests = new Map(subtestFiles(values.bank));
      const names = [...TABLES.map(kebabCase), ...subtests.keys()];
      const stated = Object.keys(values[name] as ByTable);
      if (stated.some((table) => table !== "all" && !names.includes(table)))
        return `must have one of ${names.join(", ")} before each =`;
      const idle = stated.find((table) =>
        subtests.has(table)
          ? UNFIT[name].test(subtests.get(table) as string)
          : !TABLES.some((each) => ["all", kebabCase(each)].includes(table) && isFit(name, each, values)),
      );
      return idle && `has no effect: no ${kind} is given${idle === "all" ? "" : ` for ${idle}`}`;
    },
  };
}

export const tableSettings = {
  encoding: byTable(
    "encoding",
    "of tables that are not UTF-8: windows-1252, or for one, bank=utf-16le",
    "text table",
  ),
  sheet: byTable("sheet", "of workbooks: Items, or for each, bank=Items,responses=Data", "workbook"),
};

type TableValues = Values<typeof tableSettings>;

function readingOf(
  table: TableName,
  { encoding, sheet }: TableValues,
  dimension?: string,
): Pick<InputFile, "encoding" | "sheet"> {
  const chosen = (stated: ByTable = {}): string | undefined =>
    [dimension, kebabCase(table), "all"]
      .map((name) => new Map(Object.entries(stated)).get(name ?? ""))
      .find(Boolean);
  return { encoding: chosen(encoding), sheet: chosen(sheet) };
}

/** What the settings say about reading these tables, and no others. */
export function readingOnly(tables: readonly TableName[], values: TableValues): TableValues {
  const kept = (option: keyof typeof UNFIT): ByTable =>
    Object.fromEntries([
      ...tables
        .filter((table) => isFit(option, table, values))
        .map((table) => [kebabCase(table), readingOf(table, values)[option]]),
      ...subtestFiles(tables.includes("bank") && (values as Values).bank).map(([name]) => [
        name,
        values[option]?.[name],
      ]),
    ]);
  return { encoding: kept("encoding"), sheet: kept("sheet") };
}

/** A table's file, with what the settings say about how to read it. */
export async function tableFile(
  table: TableName,
  path: string,
  values: TableValues,
  files: Files,
  dimension?: string,
): Promise<InputFile> {
  return { ...(await files.read(path, table)), ...readingOf(table, values, dimension) };
}

export async function tableStream(
  table: TableName,
  path: string,
  values: TableValues,
  files: Files,
): Promise<InputStream> {
  return { ...(await files.stream(path, table)), ...readingOf(table, values) };
}
