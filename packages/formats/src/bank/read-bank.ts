import {
  BANK_LIMITS,
  describeFault,
  FaultList,
  findItemModel,
  InputError,
  type ItemBank,
  itemModels,
  itemWarnings,
  lookUp,
} from "@thetakit/irt-core/internal";
import type { InputFile } from "../input.js";
import { quoted } from "../names.js";
import { collectTable, isWorkbook, type Table } from "../table/table.js";
import { readText } from "../text.js";
import { joinAttributes } from "./attributes.js";
import { buildBank, checkIdsApart, locate, type SourcedEntry } from "./build-bank.js";
import { BankDraft } from "./draft.js";
import type { BankFormat, BankSource } from "./format.js";
import { bankFormats } from "./formats/registry.js";
import { jsonTable } from "./json-table.js";
import { settleScale } from "./scale.js";
import { modelNamed } from "./table-items.js";

/** The calibration of one subtest. */
export interface BankPart {
  readonly dimension: string;
  readonly file: InputFile;
}

export interface BankOptions {
  /** D, for a file that does not state it. It must agree with one that does. */
  readonly scale?: number;
  /** A name in `bankFormats`. Default: recognised by content. */
  readonly format?: string;
  /** The model of items whose file does not name one, such as GRM for columns a, b1, b2. */
  readonly model?: string;
  /** A table of content, pool and other columns, joined by id. */
  readonly attributes?: InputFile;
  /** With one file per subtest: start each id with its dimension, as NUM-1, so that ids do not clash. */
  readonly prefixIds?: boolean;
}

export interface BankReading {
  readonly bank: ItemBank;
  /** The format's name; several, joined by commas, if the files differ. */
  readonly format: string;
  readonly warnings: string[];
}

async function openSource(file: InputFile, draft: BankDraft, model?: string): Promise<BankSource> {
  const text = isWorkbook(file.bytes) ? "" : await readText(file);
  const isJson = /^\s*(\{\s*["}]|\[\s*[{\]])/.test(text);
  draft.hasRows = !isJson;
  const readTable = async (): Promise<Table> =>
    isJson
      ? jsonTable(file.name, text)
      : await collectTable(file, draft.faults, {
          isHeading: (cell) => bankFormats.some((format) => format.isHeading?.(cell)),
          allowShortRows: (header) => bankFormats.some((format) => format.allowShortRows?.(header)),
          maxRows: BANK_LIMITS.items,
        });
  let table: Promise<Table> | undefined;
  return {
    lines: text.split("\n", 10 * BANK_LIMITS.items),
    isJson,
    model,
    table: () => (table ??= readTable()),
  };
}

async function recognise(source: BankSource): Promise<BankFormat> {
  for (const format of bankFormats) if (await format.recognises(source)) return format;
  throw new Error("the last bank format must recognise every file");
}

async function readPart(
  { file, dimension }: { file: InputFile; dimension?: string },
  options: BankOptions,
): Promise<{ draft: BankDraft; format: string }> {
  const draft = new BankDraft(file.name);
  const source = await openSource(file, draft, options.model);
  const format = options.format
    ? lookUp(bankFormats, options.format, "bank format")
    : await recognise(source);
  await format.read(source, draft);
  if (draft.entries.length === 0 && draft.faults.isEmpty) draft.refuse("the bank has no items");
  settleScale(draft, format, options.scale);
  for (const entry of dimension === undefined ? [] : draft.entries) {
    const { item, row } = entry;
    if (item.slopes || (item.dimension ?? dimension) !== dimension) {
      draft.refuse(`the file names dimensions of its own, so it cannot be joined as ${dimension}`, row);
    }
    entry.item = { ...item, dimension, id: options.prefixIds ? `${dimension}-${item.id}` : item.id };
  }
  return { draft, format: format.name };
}

/**
 * Reads a bank from one file, or from one file per subtest.
 * @throws InputError that lists the faults with their files, rows and columns.
 */
export async function readBank(
  files: InputFile | readonly BankPart[],
  options: BankOptions = {},
): Promise<BankReading> {
  if (options.model && !findItemModel(modelNamed(options.model))) lookUp(itemModels, options.model, "model");
  const parts = [];
  for (const part of "bytes" in files ? [{ file: files }] : files) parts.push(await readPart(part, options));
  if (parts.length === 0) throw new InputError("a bank needs at least one file");
  const drafts = parts.map(({ draft }) => draft);
  const all = drafts.flatMap((draft) =>
    draft.entries.map(({ item, row, sound }): SourcedEntry => ({ item, row, sound, draft })),
  );
  checkIdsApart(all);
  const joining = new FaultList();
  const unused = options.attributes ? await joinAttributes(options.attributes, all, joining) : [];
  const entries = all.filter(({ sound }) => sound);
  const bank = buildBank(entries, drafts, joining);
  const suspicious = bank.items.flatMap((item, index) =>
    itemWarnings(item).map(({ column, problem }) => ({
      ...locate(entries[index], column),
      problem: `item ${quoted(item.id)}: ${problem}`,
    })),
  );
  return {
    bank,
    format: [...new Set(parts.map(({ format }) => format))].join(", "),
    warnings: [...drafts.flatMap(({ warnings }) => warnings), ...unused, ...suspicious].map(describeFault),
  };
}
