import { writeDocument } from "@thetakit/formats/internal";
import { kebabCase, lookUp } from "@thetakit/irt-core/internal";
import {
  type Host,
  type Operation,
  operations,
  parseSettings,
  perform,
  type Result,
  type Settings,
  type Values,
} from "@thetakit/operations";
import { type Entries, uploadsIn } from "../forms/entries.js";
import { filesAt, Paths } from "./files.js";

/** Settings whose files go by another table's name where an encoding or a sheet is stated. */
const TABLE_OF = new Map([
  ["pilot", "responses"],
  ["smallBank", "bank"],
  ["largeBank", "bank"],
]);

const WITH_THOUSANDS = /^[1-9]\d{0,2}(,\d{3})+$/;

export async function loadOperation(command: string): Promise<Operation> {
  return (await lookUp(operations, command, "command").load()).default;
}

/** A form's entries as a study file would state them. A battery's files go by the dimensions typed for them. */
function statedIn(entries: Entries, settings: Settings, paths: Paths): Values {
  const { texts } = entries;
  const chosen = uploadsIn(entries).filter(([name]) => name in settings);
  const dimension = (k: number): string | undefined => texts[`dimension${k}`]?.trim();
  const byTable = (option: "encoding" | "sheet"): object | undefined => {
    const pairs = chosen
      .filter(([, upload]) => upload[option])
      .map(([name, upload]) => [kebabCase(TABLE_OF.get(name) ?? name), upload[option]]);
    return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
  };
  const named = chosen.map(([name, { files }]) => {
    const placed = files.map((file, k) => [dimension(k), paths.place(file, name)]);
    return [name, files.length === 1 ? placed[0][1] : Object.fromEntries(placed)];
  });
  const typed = Object.entries(texts).flatMap(([name, untrimmed = ""]) => {
    const text = untrimmed.trim();
    const isCount = settings[name]?.value === "count" && WITH_THOUSANDS.test(text);
    return text ? [[name, isCount ? text.replaceAll(",", "") : text]] : [];
  });
  // A field such as scale0 is for the first file of a battery, and outranks the one for all.
  const subtests = [...(chosen.find(([, { files }]) => files.length > 1)?.[1].files.keys() ?? [])];
  const bySubtest = (name: string, shared?: string): object | undefined => {
    if (!subtests.some((k) => texts[name + k])) return undefined;
    const pairs = subtests.map((k) => [dimension(k), texts[name + k] || shared]);
    return Object.fromEntries(pairs.filter(([, value]) => value));
  };
  const encodings = [byTable("encoding"), bySubtest("encoding")];
  const ofFiles = ["scale", "format"].map((name) => [name, bySubtest(name, texts[name])]);
  return {
    ...Object.fromEntries(named),
    encoding: encodings.some(Boolean) ? Object.assign({}, ...encodings) : undefined,
    sheet: byTable("sheet"),
    ...Object.fromEntries([...typed, ...ofFiles.filter(([, values]) => values)]),
  };
}

export function settingsIn<Of extends Settings>(entries: Entries, settings: Of, paths: Paths): Values<Of> {
  return parseSettings(settings, statedIn(entries, settings, paths));
}

/** Runs an operation on a form's entries. */
export function operate<Of extends Settings, Output>(
  operation: Operation<Of, Output>,
  entries: Entries,
  host: Partial<Host> = {},
): Promise<Result<Of, Output>> {
  const paths = Paths.of(entries);
  const settings = settingsIn(entries, operation.settings, paths);
  const takeRows = (): never => {
    throw new Error("this task takes no rows");
  };
  return perform(operation, [{ name: "", settings }], {
    files: filesAt(paths, host.work),
    takeRows,
    ...host,
  });
}

/** The entries as a file from which the command gives the same figures. */
export async function studyOf(command: string, entries: Entries, paths = Paths.of(entries)): Promise<string> {
  const { settings } = await loadOperation(command);
  const note = `# A study file for thetakit ${command}. The paths of its files start from its own folder.\n`;
  return note + (await writeDocument(settingsIn(entries, settings, paths)));
}

export function studyFile({ command, entries }: { command: string; entries: Entries }): Promise<string> {
  return studyOf(command, entries);
}
