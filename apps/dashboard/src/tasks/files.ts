import { checkSize, FILE_LIMITS, type InputFile, type InputStream } from "@thetakit/formats/internal";
import { InputError, kebabCase } from "@thetakit/irt-core/internal";
import type { Files, Host } from "@thetakit/operations";
import { type Entries, uploadsIn } from "../forms/entries.js";

const PIECE_BYTES = 1 << 18;

export async function bytesOf(blob: Blob, file: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new InputError({ file, problem: "it has changed or moved since it was chosen; choose it again" });
  }
}

export async function wholeOf(file: File, name = file.name): Promise<InputFile> {
  checkSize(name, file.size, FILE_LIMITS.fileBytes);
  return { name, bytes: await bytesOf(file, name) };
}

/** Gives each file a path of its own: its name or, if another file has that, its name in a folder. */
export class Paths {
  readonly byFile = new Map<File, string>();
  private readonly taken: Set<string>;

  constructor(reserved: readonly string[] = []) {
    this.taken = new Set(reserved);
  }

  static of(entries: Entries): Paths {
    const paths = new Paths();
    for (const [setting, { files }] of uploadsIn(entries))
      for (const file of files) paths.place(file, setting);
    return paths;
  }

  /** `purpose` names the folder. */
  place(file: File, purpose: string): string {
    const known = this.byFile.get(file);
    if (known !== undefined) return known;
    // A bare name with = in it would be read as NAME=path.
    let path = file.name.includes("=") ? `files/${file.name}` : file.name;
    for (let k = 1; this.taken.has(path.toLowerCase()); k++)
      path = `${kebabCase(purpose)}${k > 1 ? `-${k}` : ""}/${file.name}`;
    this.taken.add(path.toLowerCase());
    this.byFile.set(file, path);
    return path;
  }
}

export function filesAt(paths: Paths, work?: Host["work"]): Files {
  const byPath = new Map([...paths.byFile].map(([file, path]) => [path, file]));
  function find(path: string, setting: string): File {
    const file = byPath.get(path);
    if (!file)
      throw new InputError({ setting, problem: `names "${path}", which is not among the files chosen` });
    return file;
  }
  async function* chunksOf(file: File): AsyncGenerator<Uint8Array> {
    for (let at = 0; at < file.size; at += PIECE_BYTES) {
      work?.onProgress?.("reading the file", at, file.size);
      yield await bytesOf(file.slice(at, at + PIECE_BYTES), file.name);
    }
  }
  return {
    read: async (name, setting): Promise<InputFile> => wholeOf(find(name, setting), name),
    stream: async (name, setting): Promise<InputStream> => ({ name, chunks: chunksOf(find(name, setting)) }),
  };
}

/** Outputs that keep what an operation writes, given the name of each one's file. */
export function keptOutputs(names: Readonly<Record<string, string>>): {
  outputs: NonNullable<Host["outputs"]>;
  files(): Record<string, File>;
} {
  const kept = Object.entries(names).map(([output, name]) => ({ output, name, parts: [] as string[] }));
  const outputs = kept.map(({ output, name, parts }) => [
    output,
    { name, write: async (text: string): Promise<void> => void parts.push(text) },
  ]);
  return {
    outputs: Object.fromEntries(outputs),
    files: () => Object.fromEntries(kept.map(({ output, name, parts }) => [output, new File(parts, name)])),
  };
}
