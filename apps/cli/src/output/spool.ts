import { type FileHandle, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { refusePath } from "../input/files.js";
import type { Write } from "./atomic-file.js";
import { printableLines } from "./printable.js";

const HELD_CHARACTERS = 1 << 20;

/** False if stdout takes no more. The program's listener on the stream reports why. */
function writeStdout(text: string): Promise<boolean> {
  const { stdout } = process;
  return new Promise((resolve) =>
    stdout.write(stdout.isTTY ? printableLines(text) : text, (error) => resolve(!error)),
  );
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
    for await (const text of earlier) if (!(await writeStdout(text))) return result;
    await writeStdout(held);
    return result;
  } finally {
    await file?.close();
  }
}
