import {
  readWorkspace,
  type SavedEntries,
  type SavedResult,
  WORKSPACE_INDEX,
  writeWorkspace,
} from "@thetakit/formats/internal";
import { parse, stringify } from "devalue";
import { type Entries, joined } from "../forms/entries.js";
import { inPieces, reassembled } from "../work/pieces.js";
import type { StepResult, Workspace } from "../workspace/workspace.js";
import { bytesOf, Paths, wholeOf } from "./files.js";
import { studyOf } from "./operate.js";

function mapped<From, To>(
  record: Readonly<Record<string, From | undefined>>,
  convert: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(record).flatMap(([name, value]) =>
      value === undefined ? [] : [[name, convert(value, name)]],
    ),
  );
}

interface Packing {
  readonly contents: Workspace;
  readonly file: string;
  readonly savedBy: string;
  readonly build: string;
}

/** Unpacked, it is a folder in which each result's study file runs. */
export async function packWorkspace({ contents, file, savedBy, build }: Packing): Promise<Blob> {
  const paths = new Paths([WORKSPACE_INDEX, ...Object.keys(contents.results).map((name) => `${name}.yaml`)]);
  const files = new Map<string, Uint8Array>();
  const add = (path: string, text: string): string => {
    files.set(path, new TextEncoder().encode(text));
    return path;
  };
  const saved = ({ texts, uploads }: Entries, step: string): SavedEntries => ({
    texts: mapped(texts, String),
    uploads: mapped(uploads, (upload) => ({
      ...upload,
      files: upload.files.map((one) => paths.place(one, step)),
    })),
  });
  const forms = mapped(contents.forms, saved);
  const results: SavedResult[] = [];
  for (const [name, result] of Object.entries(contents.results)) {
    const { command, asked, example, isUnasked, isOpened, made, rows, figures } = await reassembled(
      result as StepResult,
    );
    results.push({
      ...{ name, command, isUnasked },
      asked: saved(asked, name),
      example: example && saved(example, name),
      made: mapped(made, (one) => paths.place(one, name)),
      study: isOpened
        ? undefined
        : add(`${name}.yaml`, await studyOf(command, joined(asked, example), paths)),
      rows: rows && add(`results/${name}-rows.json`, await rows.text()),
      figures: figures && add(`results/${name}.json`, stringify(figures)),
    });
  }
  for (const [one, path] of paths.byFile) files.set(path, await bytesOf(one, one.name));
  return new Blob([writeWorkspace(file, { index: { savedBy, build, forms, results }, files })]);
}

export async function unpackWorkspace({ file, build }: { file: File; build: string }): Promise<Workspace> {
  const { index, files } = await readWorkspace(await wholeOf(file));
  // One path gives one file, by which a result knows that its inputs are unchanged.
  const byPath = new Map(
    [...files].map(([path, bytes]) => [
      path,
      new File([bytes as BlobPart], path.slice(path.lastIndexOf("/") + 1)),
    ]),
  );
  const fileAt = (path: string): File => byPath.get(path) as File;
  const opened = ({ texts, uploads }: SavedEntries): Entries => ({
    texts,
    uploads: mapped(uploads, (upload) => ({ ...upload, files: upload.files.map(fileAt) })),
  });
  const results = index.results.map(
    ({ name, command, isUnasked, asked, example, made, study, rows, figures }) => [
      name,
      {
        ...{ command, isUnasked, isOpened: study === undefined },
        asked: opened(asked),
        example: example && opened(example),
        made: mapped(made, fileAt),
        rows: rows === undefined ? undefined : fileAt(rows),
        figures:
          figures && index.build === build ? parse(new TextDecoder().decode(files.get(figures))) : undefined,
      },
    ],
  );
  return {
    forms: mapped(index.forms, opened),
    results: mapped<StepResult, StepResult>(Object.fromEntries(results), inPieces),
  };
}
