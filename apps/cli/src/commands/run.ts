import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import {
  type InputFile,
  type InputStream,
  readWorkspace,
  type SavedResult,
} from "@thetakit/formats/internal";
import { InputError, lookUp, mention, quoted } from "@thetakit/irt-core/internal";
import {
  defineOperation,
  type Files,
  file,
  type Operation,
  operations,
  pick,
  readStudy,
  toggle,
  type Values,
  wholeNumber,
} from "@thetakit/operations/internal";
import { deliver, deliveryOf } from "../delivery.js";
import { refusePath } from "../input/files.js";

/** A workspace reaches no file but its own, and runs no code. */
function filesIn(workspace: string, contents: ReadonlyMap<string, Uint8Array>): Files {
  async function read(name: string): Promise<InputFile> {
    const bytes = contents.get(name);
    if (!bytes) throw new InputError({ file: workspace, problem: `it holds no file ${quoted(name)}` });
    return { name, bytes };
  }
  async function* chunksOf(name: string): AsyncGenerator<Uint8Array> {
    yield (await read(name)).bytes;
  }
  return {
    read,
    stream: async (name): Promise<InputStream> => ({ name, chunks: chunksOf(name) }),
    moduleUrl(): never {
      throw new InputError({ file: workspace, problem: "a workspace cannot name a rule of your own" });
    },
  };
}

/** Where in `folder` a result goes: its figures or its own file, and its report. */
function destinations(operation: Operation, { name, made }: SavedResult, folder: string): Values {
  const isTable = operation.outputs?.out ? made.out?.endsWith(".csv") : (operation.hasRows ?? made.csv);
  return { out: join(folder, `${name}.${isTable ? "csv" : "json"}`), report: join(folder, `${name}.html`) };
}

export default defineOperation({
  settings: {
    workspace: file("a file that the dashboard saved"),
    results: {
      description: "which of its results, as in compare plan (default: all)",
      parse: (names): string[] => [names].flat().map(String),
    },
    out: { ...file("write each result and its report into this folder"), value: "folder" },
    json: toggle("print one result as JSON"),
    workers: wholeNumber(1, 256, "threads to use; results do not depend on it (default: all cores)"),
  },
  arguments: { workspace: "<workspace>", results: "[results...]" },
  examples: ["run workspace.zip --out results", "run workspace.zip compare --json"],
  about:
    "Computes each result of a [workspace](dashboard.md#the-workspace) again, from the files and settings that made it. A result has the name of its page, and `--json` prints what its own command would.",
  async run({ workspace = "", results: names = [], out, json, workers }, context): Promise<void> {
    const { index, files: contents } = await readWorkspace(await context.files.read(workspace, "workspace"));
    const files = filesIn(workspace, contents);
    const runnable = index.results.filter(({ study }) => study !== undefined);
    if (runnable.length === 0)
      throw new InputError({ file: workspace, problem: "it holds no result to run" });
    const chosen = names.length > 0 ? names.map((name) => lookUp(runnable, name, "result")) : runnable;
    if (json && out !== undefined)
      throw new InputError(`give either ${mention("json")} or ${mention("out")}`);
    if (json && chosen.length > 1)
      throw new InputError({
        setting: "json",
        problem: `prints one result: name one of ${runnable.map(({ name }) => name).join(", ")}`,
      });
    if (out !== undefined) await mkdir(out, { recursive: true }).catch(refusePath(out));
    for (const result of chosen) {
      const operation = (await lookUp(operations, result.command, "command").load()).default;
      const delivery = deliveryOf(operation);
      if (json && !delivery.json)
        throw new InputError({
          setting: "json",
          problem: `has no effect on ${result.name}, which is a file: write it with ${mention("out")}`,
        });
      const study = await files.read(result.study as string, "study");
      const conditions = await readStudy(study, operation.settings, {}, (path) => path);
      const flags = { json, workers, ...(out !== undefined && destinations(operation, result, out)) };
      console.error(`${result.name}: thetakit ${result.command}`);
      await deliver(operation, conditions, pick(flags, delivery), files);
    }
  },
});
