import { setImmediate } from "node:timers/promises";
import { type FitOptions, fitPopulation, type PopulationFit, resolveAbilities } from "@thetakit/detection";
import { createScorer, designScorer, parseDesign, type Scorer, weightsOf } from "@thetakit/engine";
import { savedJson } from "@thetakit/formats";
import type { BothOccasions } from "@thetakit/irt-core";
import { passesOn } from "@thetakit/sim";
import type { Command } from "commander";
import { anyNumber } from "../input/arguments.js";
import { addRecordOptions, type ResponseFlags, streamRecords } from "../input/responses.js";
import { addSourceOptions, loadSource, type Source, type SourceFlags } from "../input/source.js";
import { addWorkerOption, longWork, type WorkerFlags } from "../long-work.js";
import { optionalFile } from "../output/atomic-file.js";
import { addExamples } from "../output/help.js";
import { type OutputFlags, publish } from "../output/results.js";
import { fixed, sections } from "../output/table.js";
import { warn } from "../output/warnings.js";

interface Flags extends SourceFlags, ResponseFlags, OutputFlags, WorkerFlags {
  readonly honest?: boolean;
  readonly verifyAbove?: number;
}

/** How many passes a fit needs is not known beforehand, so the bar always shows this many still to go. */
const PASSES_AHEAD = 4;

/** The score that the test reports. The population that a cut refers to must weigh the dimensions as that score does. */
function scoring(
  { bank, population, test }: Source,
  flags: Flags,
): Pick<FitOptions, "scoreOf" | "population"> {
  const { dimensions } = bank;
  const isBattery = dimensions.length > 1;
  if (test) {
    const score = designScorer(bank, parseDesign(test.design));
    const weights = test.design.weights ?? dimensions.map(() => 1);
    const isReweighted = isBattery && population && flags.verifyAbove !== undefined;
    return {
      scoreOf: (initial) => score(initial).theta,
      population: isReweighted ? { ...population, weights } : population,
    };
  }
  const weights =
    isBattery && population ? weightsOf(resolveAbilities(bank, population, flags.population)) : undefined;
  let score: Scorer;
  return {
    scoreOf(initial): number | null {
      // Made late, so that a bank which cannot be fitted is refused for that reason.
      score ??= createScorer(bank, { weights });
      const { composite, theta } = score(initial);
      return composite ? composite.theta : (theta as number | null);
    },
    population,
  };
}

async function fit(flags: Flags): Promise<PopulationFit> {
  const source = await loadSource(flags);
  const { bank, test } = source;
  const people: BothOccasions[] = [];
  for await (const batch of streamRecords(flags, bank, test?.design)) {
    for (const { initial, verification } of batch) people.push({ initial, verification });
  }
  return longWork(flags, ({ runner, onProgress }) =>
    fitPopulation(bank, people, {
      ...scoring(source, flags),
      populationFile: flags.population,
      honest: flags.honest,
      verifyAbove: flags.verifyAbove,
      runPass: passesOn(runner, bank),
      onPass(passes): Promise<void> {
        onProgress(`fitting, pass ${passes}`, passes, passes + PASSES_AHEAD);
        // Lets an interrupt through.
        return setImmediate();
      },
    }),
  );
}

function describe(result: PopulationFit): string {
  const { dimensions, mean, covariance } = result.population;
  const figures: [string, number | null, number | null][] = [
    ["base rate", result.baseRate, result.baseRateSe],
    ["mean gain", result.meanGain, result.meanGainSe],
    ["day-to-day change (occasionSd)", result.occasionSd, result.occasionSdSe],
    ["shift under a proctor (occasionMean)", result.occasionMean, result.occasionMeanSe],
  ];
  const gains = result.meanGainByDimension;
  const shown = (value: number | null): string | undefined =>
    value === null && result.withheld ? "withheld" : fixed(value, 4);
  return sections([
    [
      `Fitted to ${result.people} people, ${result.verified} of them verified`,
      figures.map(([figure, value, se]) => ({ figure, estimate: shown(value), SE: fixed(se, 4) })),
    ],
    [
      "Abilities",
      dimensions.map((dimension, k) => ({
        dimension,
        mean: fixed(mean[k], 3),
        SD: fixed(Math.sqrt(covariance[k][k]), 3),
        "mean gain": gains ? fixed(gains[dimension], 3) : undefined,
      })),
    ],
  ]);
}

export function configure(command: Command): void {
  addRecordOptions(addSourceOptions(command), "everyone's initial answers, and any verification answers")
    .option("--honest", "nobody in the file had help, as in a pilot")
    .option(
      "--verify-above <score>",
      "the reported initial score above which people were invited; needed if the file holds only them",
      anyNumber,
    )
    .option("--out <file>", "write the fitted population, as JSON, for plan and verify")
    .option("--json", "print JSON");
  addWorkerOption(command);
  addExamples(command, [
    "fit --bank bank.csv --responses cohort.csv --out population.json",
    "fit --bank bank.csv --responses pilot.csv --honest --out population.json",
    "fit --bank bank.csv --responses invited.csv --population norms.json --verify-above 0.5 --out fitted.json",
  ]);
  command.action((flags: Flags) =>
    publish({ json: flags.json }, async () => {
      const result = await optionalFile(flags.out, async (write) => {
        const fitted = await fit(flags);
        await write?.(savedJson(fitted.population));
        return fitted;
      });
      for (const warning of result.warnings) warn(warning);
      return { json: result, text: (): string => describe(result) };
    }),
  );
}
