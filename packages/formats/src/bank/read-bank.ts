import {
  BANK_LIMITS,
  describeFault,
  FaultList,
  findItemModel,
  InputError,
  type ItemBank,
  type ItemFault,
  itemModels,
  itemWarnings,
  lookUp,
  strayScales,
} from "@thetakit/irt-core/internal";
import type { InputFile } from "../input.js";
import { quoted } from "../names.js";
import { collectTable, isWorkbook, type Table } from "../table/table.js";
import { readText } from "../text.js";
import { joinAttributes } from "./attributes.js";
import { type BankPopulation, populationOf } from "./bank-population.js";
import { buildBank, checkIdsApart, locate, type SourcedEntry } from "./build-bank.js";
import { BankDraft } from "./draft.js";
import { dropItems } from "./drop-items.js";
import type { BankFormat, BankSource } from "./format.js";
import { bankFormats } from "./formats/registry.js";
import { jsonTable } from "./json-table.js";
import { ColumnNames } from "./rename-columns.js";
import { settleScale } from "./scale.js";
import { unifySpellings } from "./spellings.js";
import { modelNamed, settleModel } from "./stated-model.js";
import type { StepForm } from "./steps.js";

const SLIPS_NAMED = 3;

/** The calibration of one subtest. Its own options outrank those for the whole bank. */
export interface BankPart extends BankFileOptions {
  readonly dimension: string;
  readonly file: InputFile;
}

export interface BankFileOptions {
  /** D, for a file that does not state it. It must agree with one that does. */
  readonly scale?: number;
  /** A name in `bankFormats`. Default: recognised by content. */
  readonly format?: string;
  /** The model of items whose file does not name one, such as GRM for columns a, b1, b2. */
  readonly model?: string;
  /** How step columns beside a location b give the thresholds, where their headings do not tell. */
  readonly steps?: StepForm;
}

export interface BankOptions extends BankFileOptions {
  /** The heading that holds each field, as in `{ id: "label" }`. Those under `ignore` are not read. */
  readonly columns?: Readonly<Record<string, string | readonly string[]>>;
  /** Ids of items to leave out, whatever is wrong with them. */
  readonly drop?: readonly string[];
  /** A table of content, pool and other columns, joined by id. */
  readonly attributes?: InputFile;
  /** With one file per subtest: start each id with its dimension, as NUM-1, so that ids do not clash. */
  readonly prefixIds?: boolean;
}

export interface BankReading {
  readonly bank: ItemBank;
  /** The format's name; several, joined by commas, if the files differ. */
  readonly format: string;
  /** What the files state, unless it is N(0, 1). */
  readonly population?: BankPopulation;
  /** What was assumed or left out, and then all of `suspicious`. */
  readonly warnings: string[];
  /** Items whose parameters are possible, but unusual. */
  readonly suspicious: string[];
}

async function openSource(
  file: InputFile,
  draft: BankDraft,
  names: ColumnNames,
  model?: string,
): Promise<BankSource> {
  const text = isWorkbook(file.bytes) ? "" : await readText(file);
  const isJson = /^\s*(\{\s*["}]|\[\s*[{\]])/.test(text);
  draft.hasRows = !isJson;
  const readTable = async (): Promise<Table> =>
    isJson
      ? jsonTable(file.name, text)
      : await collectTable(file, draft.faults, {
          isHeading: (cell) =>
            names.isHeading(cell) || bankFormats.some((format) => format.isHeading?.(cell)),
          allowShortRows: (header) => bankFormats.some((format) => format.allowShortRows?.(header)),
          maxRows: BANK_LIMITS.items,
        });
  let table: Promise<Table> | undefined;
  return {
    lines: text.split("\n", 10 * BANK_LIMITS.items),
    isJson,
    model,
    table: () => (table ??= readTable().then((read) => names.applyTo(read))),
  };
}

async function recognise(source: BankSource): Promise<BankFormat> {
  for (const format of bankFormats) if (await format.recognises(source)) return format;
  throw new Error("the last bank format must recognise every file");
}

/** The name of the format that a file is recognised as. */
export async function formatOfBank(file: InputFile): Promise<string> {
  return (await recognise(await openSource(file, new BankDraft(file.name), new ColumnNames()))).name;
}

type Part = Omit<BankPart, "dimension"> & { readonly dimension?: string };

interface ReadPart {
  readonly part: Part;
  readonly draft: BankDraft;
  readonly format: BankFormat;
}

function makeSubtest(draft: BankDraft, dimension: string, prefixIds?: boolean): void {
  for (const entry of draft.entries) {
    const { item, row } = entry;
    if (item.slopes || (item.dimension ?? dimension) !== dimension) {
      draft.refuse(`the file names dimensions of its own, so it cannot be joined as ${dimension}`, row);
    }
    entry.item = { ...item, dimension, id: prefixIds ? `${dimension}-${item.id}` : item.id };
  }
  draft.populations = draft.populations.map((each) => ({ ...each, dimensions: [dimension] }));
}

async function readPart(part: Part, options: BankOptions, names: ColumnNames): Promise<ReadPart> {
  const { file, dimension, model = options.model, format: name = options.format } = part;
  if (model && !findItemModel(modelNamed(model))) lookUp(itemModels, model, "model");
  const draft = new BankDraft(file.name, part.steps ?? options.steps);
  const source = await openSource(file, draft, names, model);
  const format = name ? lookUp(bankFormats, name, "bank format") : await recognise(source);
  await format.read(source, draft);
  if (draft.entries.length === 0 && draft.faults.isEmpty && draft.faultyRows.size === 0)
    draft.refuse("the bank has no items");
  for (const [field, heading] of draft.headings) draft.headings.set(field, names.headingOf(heading));
  if (dimension !== undefined) makeSubtest(draft, dimension, options.prefixIds);
  return { part, draft, format };
}

/** Applies the model, steps and D that the user stated, and refuses any that would have no effect. */
function settleOptions(parts: readonly ReadPart[], options: BankOptions): void {
  for (const { part, draft } of parts) if (part.model) settleModel([draft], part.model);
  const sharing = (option: keyof BankFileOptions): ReadPart[] =>
    parts.filter(({ part }) => part[option] === undefined);
  if (options.model)
    settleModel(
      sharing("model").map(({ draft }) => draft),
      options.model,
    );
  const idle = parts.find(({ part, draft }) => part.steps && !draft.usesStatedSteps);
  if (idle || (options.steps && !sharing("steps").some(({ draft }) => draft.usesStatedSteps)))
    throw new InputError({
      file: idle?.draft.file,
      setting: "steps",
      problem: "has no effect: there are no columns of steps",
    });
  // One D for several files is meant for those whose program does not fix it.
  const isNeeded = sharing("scale").some(({ format }) => format.scale === undefined);
  for (const { part, draft, format } of parts)
    settleScale(
      draft,
      format,
      part.scale ?? (isNeeded && format.scale !== undefined ? undefined : options.scale),
    );
}

/**
 * Reads a bank from one file, or from one file per subtest.
 * @throws InputError that lists the faults with their files, rows and columns.
 */
export async function readBank(
  files: InputFile | readonly BankPart[],
  options: BankOptions = {},
): Promise<BankReading> {
  const { attributes, drop = [] } = options;
  const names = new ColumnNames(options.columns);
  const parts: ReadPart[] = [];
  for (const part of "bytes" in files ? [{ file: files }] : files)
    parts.push(await readPart(part, options, names));
  if (parts.length === 0) throw new InputError("a bank needs at least one file");
  const drafts = parts.map(({ draft }) => draft);
  dropItems(drafts, drop);
  settleOptions(parts, options);
  const all = drafts.flatMap((draft) =>
    draft.entries.map(({ item, row, sound }): SourcedEntry => ({ item, row, sound, draft })),
  );
  checkIdsApart(all);
  const joining = new FaultList();
  const unused = attributes ? await joinAttributes(attributes, all, joining, names, drop) : [];
  names.requireAllFound();
  const respelt = unifySpellings(all);
  const entries = all.filter(({ sound }) => sound);
  const bank = buildBank(entries, drafts, joining);
  const described = ({ id, column, problem }: ItemFault & { id: string }): string =>
    describeFault({
      ...locate(entries[bank.indexOf(id)], column),
      problem: `item ${quoted(id)}: ${problem}`,
    });
  const slips = strayScales(bank.items).map(described);
  const suspicious = [
    ...slips.slice(SLIPS_NAMED),
    ...bank.items.flatMap((item) => itemWarnings(item).map((fault) => described({ ...fault, id: item.id }))),
  ];
  const notes = [...drafts.flatMap(({ warnings }) => warnings), ...unused].map(describeFault);
  return {
    bank,
    format: [...new Set(parts.map(({ format }) => format.name))].join(", "),
    population: populationOf(
      bank,
      drafts.flatMap(({ populations }) => populations),
    ),
    warnings: [...slips.slice(0, SLIPS_NAMED), ...notes, ...respelt, ...suspicious],
    suspicious,
  };
}
