import { type Stats, statSync } from "node:fs";
import { type FileHandle, open, stat } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { checkSize, FILE_LIMITS, type InputFile, type InputStream } from "@thetakit/formats/internal";
import { InputError } from "@thetakit/irt-core";
import type { Files } from "@thetakit/operations";
import { systemFailure } from "../failure.js";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder; check the path",
  ENOTDIR: "no such file or folder; check the path",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the file system is read-only",
  EISDIR: "this is a folder; name a file",
  ENAMETOOLONG: "the name is too long",
};

/** Turns the file system's complaint about a path into the user's error, or else a failure. */
export function refusePath(path: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    const problem = CAUSES[error.code ?? ""];
    throw problem ? new InputError({ file: path, problem }) : systemFailure(path, error);
  };
}

const roles = new Map<string, "input" | "output">();

/** Notes that this run reads or replaces a file, and refuses it both, in whichever order they come. */
export function claimFile(path: string, stats: Stats | undefined, role: "input" | "output"): void {
  if (!stats?.isFile()) return;
  const file = `${stats.dev}:${stats.ino}`;
  if ((roles.get(file) ?? role) !== role)
    throw new InputError({ file: path, problem: "this is an input; write to another file" });
  roles.set(file, role);
}

async function openInput(path: string): Promise<{ handle: FileHandle; size: number }> {
  const stats = await stat(path).catch(refusePath(path));
  if (stats.isDirectory()) throw new InputError({ file: path, problem: CAUSES.EISDIR });
  claimFile(path, stats, "input");
  return { handle: await open(path).catch(refusePath(path)), size: stats.size };
}

export async function readInput(path: string): Promise<InputFile> {
  const { handle, size } = await openInput(path);
  try {
    checkSize(path, size, FILE_LIMITS.fileBytes);
    // A pipe or a device states no size, so the read itself is bounded too.
    const chunks = await handle.createReadStream({ end: FILE_LIMITS.fileBytes }).toArray();
    return { name: path, bytes: Buffer.concat(chunks) };
  } finally {
    await handle.close();
  }
}

async function streamInput(path: string): Promise<InputStream> {
  return { name: path, chunks: (await openInput(path)).handle.createReadStream() };
}

export const files: Files = {
  read: readInput,
  stream: streamInput,
  moduleUrl(path): string {
    claimFile(path, statSync(path, { throwIfNoEntry: false }), "input");
    return pathToFileURL(path).href;
  },
};
