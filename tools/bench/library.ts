import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { build } from "rolldown";
import type { Spell, Work } from "./library-work.js";
import { beside, onCore } from "./programs.js";
import { interleaved } from "./suite.js";

/** From here the bundle finds the solver, as the CLI does. */
const FOLDER = beside(`../../apps/cli/node_modules/.cache/bench-${process.pid}`);
process.once("exit", () => rmSync(FOLDER, { recursive: true, force: true }));

let bundled: Promise<unknown> | undefined;

/** Bundled, since the loader that runs this file would slow the packages. */
function bundle(): Promise<unknown> {
  bundled ??= build({
    input: beside("library-work.ts"),
    platform: "node",
    tsconfig: beside("../../tsconfig.base.json"),
    transform: { target: "node20" },
    external: ["highs"],
    output: { dir: FOLDER, format: "esm", entryFileNames: "[name].mjs", chunkFileNames: "[name]-[hash].mjs" },
  });
  return bundled;
}

/** One piece of work, in a process of its own on one core. It rests between spells. */
export class LibraryWork {
  private constructor(private readonly child: ChildProcess) {}

  static async start(work: Work): Promise<LibraryWork> {
    await bundle();
    const [program, ...args] = onCore(0, [
      process.execPath,
      `${FOLDER}/library-work.mjs`,
      JSON.stringify(work),
    ]);
    const child = spawn(program, args, { stdio: ["ignore", "ignore", "inherit", "ipc"] });
    child.once("exit", (code) => code && child.emit("error", new Error(`${JSON.stringify(work)} failed`)));
    return new LibraryWork(child);
  }

  async spell(seconds: number): Promise<Spell> {
    this.child.send(seconds);
    return (await once(this.child, "message"))[0];
  }

  stop(): void {
    this.child.kill();
  }
}

/** The median rate of each piece of work over five spells, after a longer one in which tables fill. */
export async function libraryRates<Name extends string>(
  works: Record<Name, Work>,
): Promise<Record<Name, number>> {
  const started: LibraryWork[] = [];
  const measures = {} as Record<Name, () => Promise<number>>;
  try {
    for (const name of Object.keys(works) as Name[]) {
      const work = await LibraryWork.start(works[name]);
      started.push(work);
      await work.spell(1.5);
      measures[name] = async (): Promise<number> => (await work.spell(0.25)).rate;
    }
    return await interleaved(5, measures);
  } finally {
    for (const work of started) work.stop();
  }
}
