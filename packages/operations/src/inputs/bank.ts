import { type BankPart, type BankReading, bankFormats, readBank } from "@thetakit/formats";
import { InputError, mention } from "@thetakit/irt-core";
import type { Reading } from "../operation.js";
import { file, namedValues, positiveNumber, text, toggle } from "../settings/kinds.js";
import { idleWhen, needing, type Setting, type Values } from "../settings/setting.js";
import { tableFile, tableSettings } from "./tables.js";

const WARNINGS_SHOWN = 10;

function dimensionAndPath(subtest: string): [string, string] {
  const at = subtest.indexOf("=");
  return [subtest.slice(0, at), subtest.slice(at + 1)];
}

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
        : bank.map(dimensionAndPath).map(([name, path]) => `${name}=${place(path)}`),
  };
}

const formatNames = bankFormats.map(({ name }) => name).sort();

export const bankReading = {
  scale: positiveNumber("scaling constant, 1 or 1.7, for a bank that does not state it", "D"),
  format: text("name", `of the bank, if its content does not tell: ${formatNames.join(", ")}`),
  model: text("name", "of items whose file names none, such as GRM, GPCM or 1PL"),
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
  ...tableSettings,
};

export async function loadBank(
  values: Values<typeof bankSettings>,
  { files, warn }: Reading,
): Promise<BankReading> {
  const { bank, scale, format, model, prefixIds } = values;
  if (bank === undefined) throw new InputError(`name the item bank with ${mention("bank")} FILE`);
  const attributes =
    values.attributes === undefined
      ? undefined
      : await tableFile("attributes", values.attributes, values, files);
  const parts: BankPart[] = [];
  for (const [dimension, path] of typeof bank === "string" ? [] : bank.map(dimensionAndPath))
    parts.push({ dimension, file: await tableFile("bank", path, values, files) });
  const source = typeof bank === "string" ? await tableFile("bank", bank, values, files) : parts;
  const reading = await readBank(source, { scale, format, model, prefixIds, attributes });
  for (const warning of reading.warnings.slice(0, WARNINGS_SHOWN)) warn(warning, { isSecret: true });
  const rest = reading.warnings.length - WARNINGS_SHOWN;
  if (rest > 0) warn(`… and ${rest} more, which \`thetakit bank --json\` lists`, { isSecret: true });
  return reading;
}
