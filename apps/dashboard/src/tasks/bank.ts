import { type Population, resolveAbilities } from "@thetakit/detection";
import { type BankPart, readBank, readPopulation } from "@thetakit/formats";
import { type BankSummary, InputError, type Item, ItemBank, summariseBank } from "@thetakit/irt-core";
import { paperBank } from "@thetakit/sim";
import { type Entries, TICKED, type Upload } from "../forms/entries.js";
import { BUILT_IN_BANK } from "./built-in.js";
import { fileSettings, readUpload } from "./inputs.js";
import { pager, type RowPage, type RowQuery } from "./row-page.js";

/** The user's bank, as it goes from page to page. */
export interface OwnBank {
  readonly name: string;
  /** Tells this reading from any other. */
  readonly reading: number;
  readonly items: readonly Item[];
  readonly dimensions: readonly string[];
  readonly population?: Population;
  /** Its files, and how they were read, as a study file says it. */
  readonly uploads: Entries["uploads"];
  readonly options: object;
}

/** A page's form, and the bank that it is about: the built-in data if there is none. */
export interface BankRequest {
  readonly own: OwnBank | undefined;
  readonly entries: Entries;
}

export interface BankOutput {
  readonly own?: OwnBank;
  readonly items: readonly Item[];
  readonly summary: BankSummary;
  readonly format?: string;
  readonly warnings: readonly string[];
  readonly settings: object;
}

type Reading = Omit<BankOutput, "summary" | "settings">;

export type ItemRow = Item & { readonly content?: string };

export function bankInUse(own: OwnBank | undefined): ItemBank {
  return own ? ItemBank.of(own.items) : paperBank(BUILT_IN_BANK.name);
}

/** A study file's entries for the bank, and for any further files. */
export function sourceSettings(own: OwnBank | undefined, uploads: Entries["uploads"] = {}): object {
  return { bank: BUILT_IN_BANK.file, ...fileSettings({ ...own?.uploads, ...uploads }), ...own?.options };
}

async function subtests(upload: Upload, { texts }: Entries): Promise<BankPart[]> {
  const parts: BankPart[] = [];
  for (const [k, { name }] of upload.files.entries()) {
    const dimension = texts[`dimension${k}`]?.trim();
    if (!dimension)
      throw new InputError({ file: name, problem: "name the dimension that this file measures" });
    if (parts.some((part) => part.dimension === dimension))
      throw new InputError({ file: name, problem: `another file is already the dimension "${dimension}"` });
    parts.push({ dimension, file: await readUpload(upload, k) });
  }
  return parts;
}

async function readOwn(upload: Upload, entries: Entries): Promise<Reading> {
  const { texts, uploads } = entries;
  const parts = upload.files.length > 1 ? await subtests(upload, entries) : undefined;
  const options = {
    scale: texts.scale ? Number(texts.scale) : undefined,
    format: texts.format || undefined,
    model: texts.model || undefined,
    prefixIds: texts.prefixIds === TICKED || undefined,
  };
  const { bank, format, warnings } = await readBank(parts ?? (await readUpload(upload)), {
    ...options,
    attributes: uploads.attributes && (await readUpload(uploads.attributes)),
  });
  const population = uploads.population && (await readPopulation(await readUpload(uploads.population)));
  // Checks the population against the bank, while its file can still be named.
  if (population) resolveAbilities(bank, population, uploads.population?.files[0].name);
  const files = parts && {
    bank: Object.fromEntries(parts.map(({ dimension, file }) => [dimension, file.name])),
  };
  const { items, dimensions } = bank;
  const name = upload.files.map((file) => file.name).join(", ");
  const own = {
    name,
    reading: Date.now(),
    items,
    dimensions,
    population,
    uploads,
    options: { ...files, ...options },
  };
  return { own, items, format, warnings };
}

let itemPages: (query: RowQuery) => RowPage<ItemRow>;

export async function openBank(entries: Entries): Promise<BankOutput> {
  const upload = entries.uploads.bank;
  const read: Reading = upload
    ? await readOwn(upload, entries)
    : { items: bankInUse(undefined).items, warnings: [] };
  const rows = read.items.map((item) => ({ ...item, ...item.parameters, content: item.attributes.content }));
  itemPages = pager(rows, ({ id }) => id);
  return { ...read, summary: summariseBank(ItemBank.of(read.items)), settings: sourceSettings(read.own) };
}

/** Of the bank that this worker opened. */
export function itemPage(query: RowQuery): RowPage<ItemRow> {
  return itemPages(query);
}
