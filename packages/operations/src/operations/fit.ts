import { type FitOptions, fitPopulation, type PopulationFit } from "@thetakit/detection/internal";
import { initialScorer, savedDesign } from "@thetakit/engine/internal";
import { savedJson } from "@thetakit/formats/internal";
import type { BothOccasions } from "@thetakit/irt-core/internal";
import { pause, Runner } from "@thetakit/jobs/internal";
import { decimal, type TextBlock } from "@thetakit/report/internal";
import { passesOn } from "@thetakit/sim/internal";
import { recordSettings, streamRecords } from "../inputs/responses.js";
import { loadSource, type Source, sourceSettings } from "../inputs/source.js";
import { defineOperation } from "../operation.js";
import { anyNumber, file, toggle } from "../settings/kinds.js";

/** How many passes a fit needs is not known beforehand, so the bar always shows this many still to go. */
const PASSES_AHEAD = 4;

/** The population that a cut refers to must weigh the dimensions as the test's score does. */
function statedPopulation(
  { bank, population, test }: Source,
  verifyAbove?: number,
): FitOptions["population"] {
  if (!test || !population || bank.dimensions.length === 1 || verifyAbove === undefined) return population;
  return { ...population, weights: test.design.weights ?? bank.dimensions.map(() => 1) };
}

function fitText(result: PopulationFit): TextBlock[] {
  const { dimensions, mean, covariance } = result.population;
  const figures: [string, number | null, number | null][] = [
    ["base rate", result.baseRate, result.baseRateSe],
    ["mean gain", result.meanGain, result.meanGainSe],
    ["day-to-day change (occasionSd)", result.occasionSd, result.occasionSdSe],
    ["shift under a proctor (occasionMean)", result.occasionMean, result.occasionMeanSe],
  ];
  const gains = result.meanGainByDimension;
  const shown = (value: number | null): string | undefined =>
    value === null && result.withheld ? "withheld" : decimal(value, 4);
  const estimates = figures.map(([figure, value, se]) => ({
    figure,
    estimate: shown(value),
    SE: decimal(se, 4),
  }));
  const abilities = dimensions.map((dimension, k) => ({
    dimension,
    mean: decimal(mean[k], 3),
    SD: decimal(Math.sqrt(covariance[k][k]), 3),
    "mean gain": gains ? decimal(gains[dimension], 3) : undefined,
  }));
  return [
    { title: `Fitted to ${result.people} people, ${result.verified} of them verified`, rows: estimates },
    { title: "Abilities", rows: abilities },
  ];
}

export default defineOperation({
  settings: {
    ...sourceSettings,
    ...recordSettings,
    responses: file("everyone's initial answers, and any verification answers"),
    honest: toggle("nobody in the file had help, as in a pilot"),
    verifyAbove: anyNumber(
      "the reported initial score above which people were invited; needed if the file holds only them",
      "score",
    ),
  },
  outputs: { out: file("write the fitted population, as JSON, for plan and verify") },
  about:
    "It [estimates a population](evidence.md#fitting-a-population) from people's answers on both occasions.",
  fields: {
    "occasionSd, occasionMean": "How ability changes from one occasion to the other, without help.",
    "baseRate, meanGain, meanGainByDimension": "The share of people with help, and what it added.",
    withheld: "Null, or the reason why `baseRate` and the gains are null.",
    "people, verified": "How many people the file has, and how many have verification answers.",
    population: "What `--out` writes.",
    "converged, warnings": "Whether the estimates settled, and what to know about them.",
  },
  examples: [
    "fit --bank bank.csv --responses cohort.csv --out population.json",
    "fit --bank bank.csv --responses pilot.csv --honest --out population.json",
    "fit --bank bank.csv --responses invited.csv --population norms.json --verify-above 0.5 --out fitted.json",
  ],
  isLong: true,
  async run(settings, context): Promise<PopulationFit> {
    const { honest, verifyAbove } = settings;
    const { runner = new Runner(), onProgress } = context.work ?? {};
    const source = await loadSource(settings, context);
    const { bank, test } = source;
    const people: BothOccasions[] = [];
    for await (const batch of streamRecords(settings, context, bank, test?.design))
      for (const { initial, verification } of batch) people.push({ initial, verification });
    const fit = await fitPopulation(bank, people, {
      population: statedPopulation(source, verifyAbove),
      scorerFor: (population) => initialScorer(bank, { population, design: test && savedDesign(test) }),
      populationFile: settings.population,
      honest,
      verifyAbove,
      runPass: passesOn(runner, bank),
      onPass(passes): Promise<void> {
        onProgress?.(`fitting, pass ${passes}`, passes, passes + PASSES_AHEAD);
        return pause();
      },
    });
    await context.outputs?.out?.write(savedJson(fit.population));
    return fit;
  },
  warnings: ({ warnings }) => warnings,
  json: (fit) => fit,
  text: fitText,
});
