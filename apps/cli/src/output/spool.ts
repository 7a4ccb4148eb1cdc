import { once } from "node:events";
import { type FileHandle, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { refusePath } from "../input/files.js";
import type { Write } from "./atomic-file.js";

const HELD_CHARACTERS = 1 << 20;

async function writeStdout(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** A private file with no name, which vanishes however the program ends. */
async function namelessFile(): Promise<FileHandle> {
  const path = join(tmpdir(), `thetakit-${crypto.randomUUID()}`);
  const handle = await open(path, "wx+", 0o600).catch(refusePath(tmpdir()));
  await rm(path);
  return handle;
}

/** Prints what `produce` writes, but only once it has succeeded. Long output waits on disk, not in memory. */
export async function printWhenDone<Result>(produce: (write: Write) => Promise<Result>): Promise<Result> {
  let held = "";
  let file: FileHandle | undefined;
  try {
    const result = await produce(async (text) => {
      if (held.length >= HELD_CHARACTERS) {
        file ??= await namelessFile();
        await file.writeFile(held).catch(refusePath(tmpdir()));
        held = "";
      }
      held += text;
    });
    const earlier = file?.createReadStream({ start: 0, encoding: "utf8", autoClose: false }) ?? [];
    for await (const text of earlier) await writeStdout(text);
    await writeStdout(held);
    return result;
  } finally {
    await file?.close();
  }
}
