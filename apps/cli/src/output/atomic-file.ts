import { rmSync } from "node:fs";
import { open, realpath, rename, stat } from "node:fs/promises";
import { InputError } from "@thetakit/irt-core";
import type { OutputFile } from "@thetakit/operations";
import { claimFile, refusePath } from "../input/files.js";

export type Write = (text: string) => Promise<void>;

const unfinished = new Set<string>();

function removeUnfinished(): void {
  for (const path of unfinished) rmSync(path, { force: true });
}

let guarding = false;

/** Leaves no draft behind when the program is interrupted. */
function guardDrafts(): void {
  if (guarding) return;
  guarding = true;
  process.once("exit", removeUnfinished);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => {
      removeUnfinished();
      process.kill(process.pid, signal);
    });
  }
}

/**
 * Writes a file whole or not at all: `produce` fills a draft beside it, which then takes its place.
 * The draft is opened first, so a bad path is refused before any long work inside `produce`.
 */
export async function writeAtomically<Result>(
  path: string,
  produce: (write: Write) => Promise<Result>,
): Promise<Result> {
  const existing = await stat(path).catch(() => undefined);
  claimFile(path, existing, "output");
  // A device or a pipe cannot be replaced, and is written to as it is.
  const replaceable = existing === undefined || existing.isFile();
  const target = existing?.isFile() ? await realpath(path) : path;
  const draft = replaceable ? `${target}.${process.pid}.tmp` : path;
  const handle = await open(draft, replaceable ? "wx" : "w", existing?.mode).catch((error) => {
    if (error.code !== "EEXIST") return refusePath(path)(error);
    throw new InputError({ file: path, problem: "two outputs have this name; they need a file each" });
  });
  guardDrafts();
  if (replaceable) unfinished.add(draft);
  try {
    const result = await produce((text) => handle.writeFile(text).catch(refusePath(path)));
    await handle.close();
    if (replaceable) await rename(draft, target).catch(refusePath(path));
    return result;
  } finally {
    await handle.close();
    if (unfinished.delete(draft)) rmSync(draft, { force: true });
  }
}

/** `writeAtomically`, for each of these paths that was given. */
export function withFiles<Value>(
  paths: Readonly<Record<string, string | undefined>>,
  produce: (opened: Record<string, OutputFile | undefined>) => Promise<Value>,
): Promise<Value> {
  const [first, ...rest] = Object.entries(paths).filter(([, path]) => path !== undefined);
  if (!first) return produce({});
  const [key, name = ""] = first;
  return writeAtomically(name, (write) =>
    withFiles(Object.fromEntries(rest), (others) => produce({ ...others, [key]: { name, write } })),
  );
}
