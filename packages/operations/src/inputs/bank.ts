import {
  type BankFileOptions,
  type BankPart,
  type BankReading,
  bankFormats,
  readBank,
  STEP_FORMS,
} from "@thetakit/formats/internal";
import { InputError, ItemBank, mention } from "@thetakit/irt-core/internal";
import type { Files, Reading } from "../operation.js";
import { choice, file, list, namedValues, positiveNumber, text, toggle } from "../settings/kinds.js";
import { idleWhen, needing, type Setting, type Values } from "../settings/setting.js";
import { byFile, statedFor, subtestFiles } from "./by-file.js";
import { tableFile, tableSettings } from "./tables.js";

const NOTES_SHOWN = 10;

/** One file, or a list of `DIMENSION=file`. */
export function bankFiles(description: string): Setting<string | string[]> {
  return {
    value: "files",
    description,
    isList: true,
    parse: (stated) => namedValues(stated)?.map((pair) => pair.join("=")) ?? String(stated),
    locate: (bank, place) =>
      typeof bank === "string"
        ? place(bank)
        : subtestFiles(bank).map(([name, path]) => `${name}=${place(path)}`),
  };
}

const formatNames = bankFormats.map(({ name }) => name).sort();

/** Only `ignore` can have several headings. */
const columns: Setting<Record<string, string | string[]>> = {
  value: "list",
  description:
    "which of the bank's headings holds which field, and which to pass over: id=label,a=Slope,ignore=S",
  isList: true,
  parse(stated): Record<string, string | string[]> {
    const parts = [stated]
      .flat()
      .flatMap((part) =>
        typeof part === "string"
          ? part.split(",")
          : Object.entries(Object(part)).flatMap(([name, headings]) =>
              [headings].flat().map((heading) => `${name}=${heading}`),
            ),
      );
    const pairs = parts.map(
      (part) =>
        /^([^=]+)=(.+)$/
          .exec(part)
          ?.slice(1)
          .map((word) => word.trim()) ?? [],
    );
    const ignore = pairs.filter(([name]) => name === "ignore").map(([, heading]) => heading);
    const fields = pairs.filter(([name]) => name !== "ignore");
    if (
      pairs.length === 0 ||
      pairs.some((pair) => pair.length === 0) ||
      new Map(fields as [string, string][]).size < fields.length
    )
      throw new InputError("must give one heading for each field, as in id=label,a=Slope");
    return { ...Object.fromEntries(fields), ...(ignore.length > 0 && { ignore }) };
  },
};

export const bankReading = {
  scale: byFile(
    "scale",
    positiveNumber(
      "scaling constant, 1 or 1.7, for a bank that does not state it; or by subtest, NUM=1.7,VERB=1",
      "D",
    ),
  ),
  format: byFile(
    "format",
    text("name", `of the bank, if its content does not tell: ${formatNames.join(", ")}`),
  ),
  model: byFile("model", text("name", "of items whose file names none, such as GRM, GPCM or 1PL")),
  steps: byFile(
    "steps",
    choice(STEP_FORMS, "whether steps are added to the location b, subtracted from it, or locations"),
  ),
  columns,
  drop: list("ids", "leave these items out of the bank and the answers"),
  ignoreSe: toggle("pass over the bank's standard errors, and take its parameters to be exact"),
  attributes: file("table of the items' content, pool and other columns, joined by id"),
  ...idleWhen(
    ({ bank, smallBank, largeBank }) =>
      ![bank, smallBank, largeBank].some(Array.isArray) && "has no effect without a file for each subtest",
    { prefixIds: toggle("with a file for each subtest, start each id with its dimension, as NUM-1") },
  ),
};

export const bankSettings = {
  bank: bankFiles("item bank, or one for each subtest: NUM=a.txt,VERB=b.txt"),
  ...needing(["bank"], bankReading),
  ...needing(["bank", "responses", "pilot"], { drop: bankReading.drop }),
  ...tableSettings,
};

/** Reads the bank, and warns of nothing. */
export async function readStatedBank(
  values: Values<typeof bankSettings>,
  files: Files,
): Promise<BankReading> {
  const { bank, prefixIds, drop } = values;
  if (bank === undefined) throw new InputError(`name the item bank with ${mention("bank")} FILE`);
  const attributes =
    values.attributes === undefined
      ? undefined
      : await tableFile("attributes", values.attributes, values, files);
  const optionsFor = (dimension?: string): BankFileOptions => ({
    scale: statedFor(values.scale, dimension),
    format: statedFor(values.format, dimension),
    model: statedFor(values.model, dimension),
    steps: statedFor(values.steps, dimension),
  });
  const parts: BankPart[] = [];
  for (const [dimension, path] of subtestFiles(bank))
    parts.push({
      ...optionsFor(dimension),
      dimension,
      file: await tableFile("bank", path, values, files, dimension),
    });
  const source = typeof bank === "string" ? await tableFile("bank", bank, values, files) : parts;
  const reading = await readBank(source, {
    ...optionsFor(),
    prefixIds,
    attributes,
    drop,
    columns: values.columns,
  });
  if (!values.ignoreSe) return reading;
  return { ...reading, bank: new ItemBank(reading.bank.items.map((item) => ({ ...item, se: undefined }))) };
}

/** Warns of the first few, which may give an item's parameters. */
export function warnOfBank(warnings: readonly string[], warn: Reading["warn"]): void {
  for (const warning of warnings.slice(0, NOTES_SHOWN)) warn(warning, { isSecret: true });
  const rest = warnings.length - NOTES_SHOWN;
  if (rest > 0) warn(`… and ${rest} more, which \`thetakit bank --json\` lists`, { isSecret: true });
}

/** Reads the bank, and tells what was assumed. Several suspicious items take one line. */
export async function loadBank(
  values: Values<typeof bankSettings>,
  { files, warn }: Reading,
): Promise<BankReading> {
  const reading = await readStatedBank(values, files);
  const { warnings, suspicious } = reading;
  warnOfBank(warnings.slice(0, warnings.length - suspicious.length), warn);
  const line = `${suspicious.length} item parameters look suspicious; \`thetakit bank\` lists them`;
  if (suspicious.length > 0) warn(suspicious.length > 1 ? line : suspicious[0], { isSecret: true });
  return reading;
}
