import { checkSize, FILE_LIMITS, type InputFile, type InputStream } from "@thetakit/formats/internal";
import { InputError, kebabCase } from "@thetakit/irt-core/internal";
import {
  type Files,
  type Host,
  type Operation,
  parseSettings,
  perform,
  type Result,
  type Settings,
  type Values,
} from "@thetakit/operations";
import type { Entries, Upload } from "../forms/entries.js";

const PIECE_BYTES = 1 << 18;

async function bytesOf(blob: Blob, file: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    // A browser refuses to read a file that was saved again after it was chosen.
    throw new InputError({ file, problem: "it has changed or moved since it was chosen; choose it again" });
  }
}

export function wholeOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  checkSize(file.name, file.size, FILE_LIMITS.fileBytes);
  return bytesOf(file, file.name);
}

/** Text made here, in the place of a file that the user chose. */
export function madeUpload(name: string, text: string): Upload {
  return { files: [new File([text], name)] };
}

/** A bare name with = in it would be read as NAME=path. */
function pathOf({ name }: File): string {
  return name.includes("=") ? `./${name}` : name;
}

export function filesOf({ uploads }: Entries, work?: Host["work"]): Files {
  const find = (path: string, setting: string): File =>
    uploads[setting]?.files.find((file) => pathOf(file) === path) as File;
  async function* chunksOf(file: File): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < file.size; at += PIECE_BYTES) {
      work?.onProgress?.("reading the file", at, file.size);
      yield await bytesOf(file.slice(at, at + PIECE_BYTES), file.name);
    }
  }
  return {
    read: async (name, setting): Promise<InputFile> => ({ name, bytes: await wholeOf(find(name, setting)) }),
    stream: async (name, setting): Promise<InputStream> => ({ name, chunks: chunksOf(find(name, setting)) }),
  };
}

/** A form's entries as a study file would state them. A battery's files go by the dimensions typed for them. */
export function statedIn({ texts, uploads }: Entries): Values {
  const chosen = Object.entries(uploads).flatMap(([name, upload]) => (upload ? [{ name, ...upload }] : []));
  const byTable = (option: "encoding" | "sheet"): object | undefined => {
    const pairs = chosen.filter((one) => one[option]).map((one) => [kebabCase(one.name), one[option]]);
    return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
  };
  const named = (files: readonly File[]): unknown =>
    files.length === 1
      ? pathOf(files[0])
      : Object.fromEntries(files.map((file, k) => [texts[`dimension${k}`]?.trim(), pathOf(file)]));
  const typed = Object.entries(texts).flatMap(([name, text]) => (text?.trim() ? [[name, text.trim()]] : []));
  // A field such as scale0 is for the first file of a battery, and outranks the one for all.
  const subtests = (uploads.bank?.files.length ?? 0) > 1 ? [...(uploads.bank as Upload).files.keys()] : [];
  const bySubtest = (name: string, shared?: string): object | undefined => {
    if (!subtests.some((k) => texts[name + k])) return undefined;
    const pairs = subtests.map((k) => [texts[`dimension${k}`]?.trim(), texts[name + k] || shared]);
    return Object.fromEntries(pairs.filter(([, value]) => value));
  };
  const encodings = [byTable("encoding"), bySubtest("encoding")];
  const ofFiles = ["scale", "format"].map((name) => [name, bySubtest(name, texts[name])]);
  return {
    ...Object.fromEntries(chosen.map(({ name, files }) => [name, named(files)])),
    encoding: encodings.some(Boolean) ? Object.assign({}, ...encodings) : undefined,
    sheet: byTable("sheet"),
    ...Object.fromEntries([...typed, ...ofFiles.filter(([, values]) => values)]),
  };
}

/** Runs an operation on a form's entries, or on what `stated` makes of them. */
export function operate<Of extends Settings, Output>(
  operation: Operation<Of, Output>,
  entries: Entries,
  host: Partial<Host> = {},
  stated = statedIn(entries),
): Promise<Result<Of, Output>> {
  const settings = parseSettings(operation.settings, stated);
  const takeRows = (): never => {
    throw new Error("this task takes no rows");
  };
  return perform(operation, [{ name: "", settings }], {
    files: filesOf(entries, host.work),
    takeRows,
    ...host,
  });
}
