import {
  checkSize,
  FILE_LIMITS,
  type InputFile,
  type InputStream,
  type ResponseOptions,
} from "@thetakit/formats";
import { InputError, kebabCase } from "@thetakit/irt-core";
import type * as z from "zod";
import { type Entries, TICKED, type Upload } from "../forms/entries.js";

async function bytesOf(blob: Blob, file: string): Promise<Uint8Array> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    // A browser refuses to read a file that was saved again after it was chosen.
    throw new InputError({ file, problem: "it has changed or moved since it was chosen; choose it again" });
  }
}

export async function readUpload({ files, encoding, sheet }: Upload, index = 0): Promise<InputFile> {
  const file = files[index];
  checkSize(file.name, file.size, FILE_LIMITS.fileBytes);
  return { name: file.name, bytes: await bytesOf(file, file.name), encoding, sheet };
}

const PIECE_BYTES = 1 << 18;

/** `onRead` hears what share of the file has been read. */
export function streamUpload(
  { files: [file], encoding, sheet }: Upload,
  onRead?: (share: number) => void,
): InputStream {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < file.size; at += PIECE_BYTES) {
      yield await bytesOf(file.slice(at, at + PIECE_BYTES), file.name);
      onRead?.(Math.min((at + PIECE_BYTES) / file.size, 1));
    }
  }
  return { name: file.name, chunks: chunks(), encoding, sheet };
}

/** The form's texts that are settings of the schema. @throws InputError that names each field at fault. */
export function settingsOf<Schema extends z.ZodObject>(schema: Schema, { texts }: Entries): z.output<Schema> {
  const stated = Object.entries(texts).flatMap(([name, text = ""]) => {
    if (!(name in schema.shape) || text.trim() === "") return [];
    return [[name, text === TICKED && schema.shape[name].safeParse(true).success ? true : text.trim()]];
  });
  const { data, error } = schema.safeParse(Object.fromEntries(stated));
  if (!error) return data;
  throw new InputError(
    error.issues.map(({ path: [name], message }) => {
      const found = texts[String(name)] ? `, found "${texts[String(name)]}"` : "";
      return { problem: name === undefined ? message : `--${kebabCase(String(name))} ${message}${found}` };
    }),
  );
}

/** How the form says to read responses, but for the key, which is a file. */
export function responseSettings({ texts }: Entries): Omit<ResponseOptions, "key"> {
  const list = (text?: string): string[] | undefined =>
    text?.trim() ? text.split(",").map((part) => part.trim()) : undefined;
  return {
    omitted: list(texts.omitted),
    notGiven: list(texts.notGiven),
    extra: list(texts.extra),
    personColumn: texts.personColumn?.trim() || undefined,
  };
}

export async function responseOptions(entries: Entries): Promise<ResponseOptions> {
  const { key } = entries.uploads;
  return { ...responseSettings(entries), key: key && (await readUpload(key)) };
}

/** Uploads as a study file names them: each file's name, and the encodings and sheets by table. */
export function fileSettings(uploads: Entries["uploads"]): Record<string, unknown> {
  const chosen = Object.entries(uploads).flatMap(([name, upload]) => (upload ? [{ name, ...upload }] : []));
  const byTable = (option: "encoding" | "sheet"): object | undefined => {
    const pairs = chosen.filter((one) => one[option]).map((one) => [kebabCase(one.name), one[option]]);
    return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
  };
  return {
    // A bare name with = in it would be read as NAME=path.
    ...Object.fromEntries(
      chosen.map(({ name, files: [file] }) => [name, file.name.replace(/^(?=.*=)/, "./")]),
    ),
    encoding: byTable("encoding"),
    sheet: byTable("sheet"),
  };
}
