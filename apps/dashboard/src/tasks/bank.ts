import type { Population } from "@thetakit/detection";
import { writeBank } from "@thetakit/formats/internal";
import { InputError, type Item, ItemBank } from "@thetakit/irt-core/internal";
import { bankOperation, type ResultOf, readPopulationFor } from "@thetakit/operations/internal";
import { paperBank } from "@thetakit/sim";
import { type Entries, joined, type Upload } from "../forms/entries.js";
import { BUILT_IN_BANK } from "./built-in.js";
import { filesOf, madeUpload, operate, statedIn, wholeOf } from "./operate.js";
import { pager, type RowPage, type RowQuery } from "./row-page.js";

/** The user's bank, as it goes from page to page. */
export interface OwnBank {
  readonly name: string;
  /** Tells this reading from any other. */
  readonly reading: number;
  readonly items: readonly Item[];
  readonly dimensions: readonly string[];
  readonly population?: Population;
  /** Its form, with the files as they were when it was read. */
  readonly entries: Entries;
}

/** A page's form, and the bank that it is about: the built-in data if there is none. */
export interface BankRequest {
  readonly own: OwnBank | undefined;
  readonly entries: Entries;
}

export interface OpenedBank extends ResultOf<typeof bankOperation> {
  readonly own?: OwnBank;
}

export type ItemRow = Item & { readonly content?: string };

export function builtInBankCsv(): string {
  return writeBank(paperBank(BUILT_IN_BANK.name));
}

export function bankEntries(own: OwnBank | undefined): Entries {
  return own?.entries ?? joined({ uploads: { bank: madeUpload(BUILT_IN_BANK.file, builtInBankCsv()) } });
}

function checkSubtests({ files }: Upload, { texts }: Entries): void {
  const dimensions = files.map((_, k) => texts[`dimension${k}`]?.trim());
  for (const [k, { name: file }] of files.entries()) {
    if (!dimensions[k]) throw new InputError({ file, problem: "name the dimension that this file measures" });
    if (dimensions.indexOf(dimensions[k]) < k)
      throw new InputError({ file, problem: `another file is already the dimension "${dimensions[k]}"` });
    if (files.findIndex(({ name }) => name === file) < k)
      throw new InputError({ file, problem: "another file has this name" });
  }
}

/** Copies of the files, which last when those on disk are saved again. */
async function copied({ texts, uploads }: Entries): Promise<Entries> {
  const copy = async (file: File): Promise<File> => new File([await wholeOf(file)], file.name);
  const copies: Record<string, Upload> = {};
  for (const [name, upload] of Object.entries(uploads))
    if (upload) copies[name] = { ...upload, files: await Promise.all(upload.files.map(copy)) };
  return { texts, uploads: copies };
}

let itemPages: (query: RowQuery) => RowPage<ItemRow>;

export async function openBank(form: Entries): Promise<OpenedBank> {
  const upload = form.uploads.bank;
  if (upload && upload.files.length > 1) checkSubtests(upload, form);
  const entries = upload ? await copied(form) : bankEntries(undefined);
  const result = await operate(bankOperation, entries);
  const { items } = result.output;
  itemPages = pager(
    items.map((item) => ({ ...item, ...item.parameters, content: item.attributes.content })),
    ({ id }) => id,
  );
  if (!upload) return result;
  const bank = ItemBank.of(items);
  const wholePopulation = result.output.population?.lacksCovariances ? undefined : result.output.population;
  const path = statedIn(entries).population as string | undefined;
  const population =
    path === undefined ? wholePopulation : await readPopulationFor(bank, path, filesOf(entries));
  const name = upload.files.map((file) => file.name).join(", ");
  return {
    ...result,
    own: { name, reading: Date.now(), items, dimensions: bank.dimensions, population, entries },
  };
}

/** Of the bank that this worker opened. */
export function itemPage(query: RowQuery): RowPage<ItemRow> {
  return itemPages(query);
}
