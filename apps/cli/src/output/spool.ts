import { type FileHandle, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { refusePath } from "../input/files.js";
import type { Write } from "./atomic-file.js";
import { writeStdout } from "./results.js";

const HELD_CHARACTERS = 1 << 20;

/** A private file with no name, which vanishes however the program ends. */
async function namelessFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `thetakit-${crypto.randomUUID()}`);
  const handle = await open(path, "wx+", 0o600).catch(refusePath(tmpdir()));
  await rm(path);
  return handle;
}

/** Prints what `produce` writes, but only once it has succeeded. Long output waits on disk, not in memory. */
export async function printWhenDone(produce: (write: Write) => Promise<void>): Promise<void> {
  let held = "";
  let file: FileHandle | undefined;
  try {
    await produce(async (text) => {
      held += text;
      if (held.length < HELD_CHARACTERS) return;
      file ??= await namelessFile();
      await file.writeFile(held).catch(refusePath(tmpdir()));
      held = "";
    });
    const earlier = file?.createReadStream({ start: 0, encoding: "utf8", autoClose: false }) ?? [];
    for await (const text of earlier) await writeStdout(text);
    await writeStdout(held);
  } finally {
    await file?.close();
  }
}
