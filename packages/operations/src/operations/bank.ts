import { marginalOf } from "@thetakit/estimation/internal";
import { type BankPopulation, bankFormats, writeBank } from "@thetakit/formats/internal";
import {
  type BankSummary,
  type Item,
  ItemBank,
  type PoolSummary,
  summariseBank,
} from "@thetakit/irt-core/internal";
import { bankText, decimal } from "@thetakit/report/internal";
import { bankSettings, readStatedBank, warnOfBank } from "../inputs/bank.js";
import { tableFile } from "../inputs/tables.js";
import { defineOperation, type Files } from "../operation.js";
import { file, wholeNumber } from "../settings/kinds.js";
import { needing } from "../settings/setting.js";

export interface BankOutput {
  readonly items: readonly Item[];
  readonly warnings: readonly string[];
  readonly readAs: string;
  readonly summary: BankSummary;
  readonly population?: BankPopulation;
}

function populationText(population?: BankPopulation): string[] {
  if (!population) return [];
  const { dimensions, mean, covariance } = population;
  const each = dimensions.map(
    (name, k) =>
      `${dimensions.length > 1 ? `${name} ` : ""}mean ${decimal(mean[k], 2)}, SD ${decimal(Math.sqrt(covariance[k][k]), 2)}`,
  );
  return [`The bank states its population, which is the default prior: ${each.join("; ")}.`];
}

/** The mean and SD on each dimension, from a population's file or as the bank states them. */
async function peopleOf(
  bank: ItemBank,
  stated: string | BankPopulation | undefined,
  files: Files,
): Promise<PoolSummary["population"][]> {
  const population =
    typeof stated === "string"
      ? await (await import("../inputs/saved-files.js")).readPopulationFor(bank, stated, files)
      : stated;
  if (!population) return [];
  return bank.dimensions.map((name) => marginalOf(population, name));
}

export default defineOperation({
  settings: {
    ...bankSettings,
    population: file(
      "the people whom it is to measure, in JSON or YAML (default: the bank's own, or N(0, 1))",
    ),
    reserve: wholeNumber(
      1,
      200_000,
      "set so many items aside for verification, and put the rest in the initial pool",
    ),
    ...needing(["reserve"], { blueprint: file("a blueprint whose passages and enemy sets stay whole") }),
  },
  arguments: { bank: "<file>" },
  lists: { Formats: bankFormats },
  about:
    "It reads a bank in any [format](file-formats.md#banks), and prints counts by model and content, the parameters' ranges, test information and suspicious items. It also names the abilities between −3 and 3 at which all the scored items together have information below 10. Its CSV is the plain layout, which reads back to the last digit.",
  fields: {
    items:
      "Each has `id`, `model`, `a`, `b`, `c`, `d`, `thresholds`, `D` and `attributes`. It has `dimension`, `pool`, `slopes`, `parameters` and `se` where they apply.",
    readAs: "The format of the file.",
    population: "The population, if the bank states one.",
    "summary, warnings": "The printed figures, and the warnings.",
  },
  examples: [
    "bank items.xlsx --report bank.html",
    "bank TEST.PAR --scale 1.7 --out bank.csv",
    "bank bank.csv --reserve 100 --out pools.csv",
    "bank NUM=num-prm.txt,VERB=verb-prm.txt --attributes content.csv --out battery.csv",
  ],
  async run(settings, context): Promise<BankOutput> {
    const { bank: stated, format, warnings, population } = await readStatedBank(settings, context.files);
    warnOfBank(warnings, context.warn);
    const { reserve, blueprint: path } = settings;
    const blueprint =
      path === undefined ? undefined : await tableFile("blueprint", path, settings, context.files);
    const bank =
      reserve === undefined
        ? stated
        : await (await import("../inputs/pools.js")).withPools(stated, reserve, blueprint);
    return {
      items: bank.items,
      warnings,
      readAs: format,
      summary: summariseBank(bank, await peopleOf(bank, settings.population ?? population, context.files)),
      population,
    };
  },
  json: (output) => ({
    ...output,
    items: output.items.map((item) => ({ ...item, content: item.attributes.content })),
  }),
  csv: ({ items, population }) => writeBank(ItemBank.of(items), population),
  text: ({ summary, readAs, population }) => [...bankText(summary, readAs), ...populationText(population)],
  report: ({ settings, output: { items, summary, warnings, readAs } }, { bankReport }) => ({
    report: bankReport(ItemBank.of(items), summary, warnings),
    settings: { ...settings, format: readAs },
  }),
});
