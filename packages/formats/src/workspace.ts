import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { savedFileSchema } from "@thetakit/engine/internal";
import { InputError } from "@thetakit/irt-core";
import { strToU8, type Unzipped, unzipSync, zipSync } from "fflate";
import * as z from "zod";
import { readDocument } from "./document/read-document.js";
import { checkSize, FILE_LIMITS, type InputFile } from "./input.js";
import { quoted } from "./names.js";

const FORMAT = "thetakit-workspace";
const VERSION = 1;
export const WORKSPACE_INDEX = "workspace.json";
/** Quick, and enough for tables of digits. */
const COMPRESSION = 3;

const path = z.string();
/** It becomes part of the names of the files that `thetakit run` writes. */
const resultName = z.string().regex(/^[a-z][a-z-]*$/, "must be lower-case letters and hyphens");

/** What was typed and chosen in a form, by the names of its settings. */
const entriesSchema = z.strictObject({
  texts: z.record(z.string(), z.string()),
  uploads: z.record(
    z.string(),
    z.strictObject({
      files: z.array(path).min(1),
      encoding: z.string().optional(),
      sheet: z.string().optional(),
    }),
  ),
});

const resultSchema = z.strictObject({
  name: resultName,
  command: z.string(),
  /** The study file from which the command gives this result. A plan that was only opened has none. */
  study: path.optional(),
  /** What the user gave, and any built-in data that stood in for the rest. */
  asked: entriesSchema,
  example: entriesSchema.optional(),
  /** A page ran it on opening. */
  isUnasked: z.boolean().optional(),
  /** The files that it wrote, by the setting that names each. */
  made: z.record(z.string(), path),
  /** Its table of people or items. */
  rows: path.optional(),
  /** Its output, which only the same `build` reads. */
  figures: path.optional(),
});

const contents = {
  /** The version of thetakit that saved it. */
  savedBy: z.string(),
  build: z.string(),
  forms: z.record(z.string(), entriesSchema),
  results: z.array(resultSchema),
};

const indexSchema = savedFileSchema(FORMAT, VERSION, { ...contents, sha256: z.record(path, z.string()) });

export type SavedEntries = z.output<typeof entriesSchema>;
export type SavedResult = z.output<typeof resultSchema>;
export type WorkspaceIndex = z.output<z.ZodObject<typeof contents>>;

/** A zip of files, by their paths, and the index that says what each is for. */
export interface Workspace {
  readonly index: WorkspaceIndex;
  readonly files: ReadonlyMap<string, Uint8Array>;
}

function checkUnpacked(file: string, bytes: number): void {
  checkSize(file, bytes, FILE_LIMITS.unpackedWorkspaceBytes, "unpacked, the workspace");
}

/** @throws InputError if it is too large to be opened again. */
export function writeWorkspace(name: string, { index, files }: Workspace): Uint8Array<ArrayBuffer> {
  const hashes = [...files].map(([at, bytes]) => [at, bytesToHex(sha256(bytes))]);
  const whole = { format: FORMAT, version: VERSION, ...index, sha256: Object.fromEntries(hashes) };
  const parts = {
    [WORKSPACE_INDEX]: strToU8(`${JSON.stringify(whole, null, 2)}\n`),
    ...Object.fromEntries(files),
  };
  checkUnpacked(
    name,
    Object.values(parts).reduce((sum, { length }) => sum + length, 0),
  );
  const zip = zipSync(parts, { level: COMPRESSION }) as Uint8Array<ArrayBuffer>;
  checkSize(name, zip.length, FILE_LIMITS.fileBytes, "the workspace");
  return zip;
}

function unpacked({ name: file, bytes }: InputFile): Unzipped {
  let total = 0;
  try {
    return unzipSync(bytes, {
      filter({ size, originalSize }): boolean {
        total += Math.max(size, originalSize);
        checkUnpacked(file, total);
        return true;
      },
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError({ file, problem: "this is not a workspace, or it is damaged or cut short" });
  }
}

function pathsIn({ forms, results }: WorkspaceIndex): string[] {
  const entries = [
    ...Object.values(forms),
    ...results.flatMap(({ asked, example }) => [asked, example ?? []].flat()),
  ];
  return [
    ...entries.flatMap(({ uploads }) => Object.values(uploads).flatMap(({ files }) => files)),
    ...results.flatMap(({ study, rows, figures, made }) =>
      [study ?? [], rows ?? [], figures ?? [], Object.values(made)].flat(),
    ),
  ];
}

/** @throws InputError unless every file that the index names is there as it was saved. */
export async function readWorkspace(zip: InputFile): Promise<Workspace> {
  const file = zip.name;
  const files = new Map(Object.entries(unpacked(zip)));
  const bytes = files.get(WORKSPACE_INDEX);
  if (!bytes)
    throw new InputError({ file, problem: `this is not a workspace: it holds no ${WORKSPACE_INDEX}` });
  files.delete(WORKSPACE_INDEX);
  const index = await readDocument({ name: `${file}/${WORKSPACE_INDEX}`, bytes }, indexSchema);
  const faults = [...new Set(pathsIn(index))].flatMap((at) => {
    const found = files.get(at);
    if (found && bytesToHex(sha256(found)) === index.sha256[at]) return [];
    return {
      file,
      problem: `${quoted(at)} ${found ? "has changed since it was saved" : "is missing from it"}`,
    };
  });
  const names = index.results.map(({ name }) => name);
  const repeated = names.find((name, k) => names.indexOf(name) < k);
  if (repeated) faults.push({ file, problem: `two results are named ${quoted(repeated)}` });
  if (faults.length > 0) throw new InputError(faults);
  return { index, files };
}
