import type { Population } from "@thetakit/detection";
import type { FrozenTest } from "@thetakit/engine/internal";
import type { BankPopulation } from "@thetakit/formats/internal";
import { InputError, ItemBank, mention, quoted, suggestion } from "@thetakit/irt-core/internal";
import type { Files, Reading } from "../operation.js";
import { file } from "../settings/kinds.js";
import type { Values } from "../settings/setting.js";
import { bankSettings, loadBank } from "./bank.js";
import { requireScale } from "./stated-scale.js";

export const populationFile = file("means and covariance of the abilities, in JSON or YAML");

export const sourceSettings = {
  ...bankSettings,
  test: file("a frozen test from `thetakit build`, in place of the bank"),
  population: populationFile,
};

/** The items, and the people whom they are for. */
export interface Source {
  readonly bank: ItemBank;
  readonly test?: FrozenTest;
  /** The user's, or else the test's, or else the bank's if that is whole. */
  readonly population?: Population;
  readonly bankPopulation?: BankPopulation;
}

export async function loadTestFile(path: string, files: Files): Promise<Source & { test: FrozenTest }> {
  const test = await (await import("./saved-files.js")).readTest(path, files);
  return { bank: new ItemBank(test.items, () => ({ file: path })), test, population: test.population };
}

async function loadBankSource(values: Values<typeof sourceSettings>, context: Reading): Promise<Source> {
  const { bank, population } = await loadBank(values, context);
  if (!population && values.population === undefined) requireScale(bank, values);
  return {
    bank,
    bankPopulation: population,
    population: population?.lacksCovariances ? undefined : population,
  };
}

/** `builtIn` stands for a bank or a test. */
export async function loadSource(
  values: Values<typeof sourceSettings>,
  context: Reading,
  builtIn?: Source,
): Promise<Source> {
  const { bank, test, population } = values;
  const named = Object.entries({ bank, test, standIn: builtIn }).flatMap(([name, value]) =>
    value === undefined ? [] : mention(name),
  );
  if (named.length > 1) throw new InputError(`give only one of ${named.join(" and ")}: each holds the items`);
  const source =
    builtIn ??
    (test === undefined ? await loadBankSource(values, context) : await loadTestFile(test, context.files));
  // A frozen test keeps its items, and only the answers to them are dropped.
  const stray = test === undefined ? undefined : values.drop?.find((id) => source.bank.indexOf(id) < 0);
  if (stray !== undefined) {
    const hint = suggestion(
      stray,
      source.bank.items.map(({ id }) => id),
    );
    throw new InputError({
      setting: "drop",
      problem: `names ${quoted(stray)}, which is not in the test${hint}`,
    });
  }
  if (population === undefined) return source;
  const { readPopulationFor } = await import("./saved-files.js");
  return { ...source, population: await readPopulationFor(source.bank, population, context.files) };
}

export const ruleModule = file("JavaScript module whose default export is your own rule");

/** As URLs, which workers can import. */
export function ruleModules(
  { ruleModule: path }: { readonly ruleModule?: string },
  { moduleUrl }: Files,
): string[] | undefined {
  return path === undefined ? undefined : [moduleUrl?.(path) ?? path];
}
