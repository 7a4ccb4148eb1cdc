// Expected values: the two models' definitions (docs/evidence.md), summed plainly over a fine grid of θ and η.
import { PoolRows } from "@thetakit/estimation/internal";
import { AnswerList, drawResponse, evenGrid, ItemBank, Random, sum } from "@thetakit/irt-core/internal";
import { expect, test } from "vitest";
import { createEvidenceTracker, resolvePopulation } from "../src/index.js";

const INITIAL = 20;
const GRID = evenGrid(-6, 6, 121);
const [OCCASION_SD, OCCASION_MEAN] = [0.25, 0.1];
const gain = { link: "sqrt", mean: [0.9], covariance: [[0.16]], crossCovariance: [[0]] };

function mixedBank(random, steepest) {
  return new ItemBank(
    Array.from({ length: 50 }, (_, k) => {
      const b = random.normal();
      const shape = k % 3 ? { b, c: 0.2 } : { model: "GRM", thresholds: [b - 0.5, b + 0.5] };
      const pool = k < INITIAL ? "initial" : "verification";
      return { id: `i${k}`, D: 1, a: steepest * (0.3 + 0.7 * random.uniform()), pool, ...shape };
    }),
  );
}

/** By θ, its prior times the chance of the initial answers, when these are given at θ + change(z), z ~ N(0, 1). */
function afterInitial(bank, { items, responses, length }, change) {
  return GRID.map((theta) =>
    sum(
      GRID.map((z) => {
        let weight = Math.exp(-(theta ** 2 + z ** 2) / 2);
        for (let k = 0; k < length; k++)
          weight *= bank.curves[items[k]].probability(theta + change(z), responses[k]);
        return weight;
      }),
    ),
  );
}

test.each([
  { steepest: 2, atHome: 0, proctored: 0 },
  { steepest: 2, atHome: 2.5, proctored: -1.5 },
  { steepest: 2, atHome: -2, proctored: 2 },
  { steepest: 4, atHome: 1, proctored: 0 },
])(
  "quick evidence follows 30 answers: $atHome at home, $proctored proctored, slopes to $steepest",
  ({ steepest, atHome, proctored }) => {
    const random = new Random(1, "quick");
    const bank = mixedBank(random, steepest);
    const stated = { dimensions: bank.dimensions, mean: [0], covariance: [[1]], gain };
    const population = resolvePopulation(bank, {
      ...stated,
      occasionSd: OCCASION_SD,
      occasionMean: OCCASION_MEAN,
    });
    const tracker = createEvidenceTracker(bank, population, { quick: true });
    const initial = new AnswerList();
    for (let item = 0; item < INITIAL; item++)
      initial.push(item, drawResponse(bank.curves[item], atHome, random.uniform()));
    let posteriors = [(z) => OCCASION_SD * z, (z) => Math.max(0.9 + 0.4 * z, 0) ** 2].map((change) =>
      afterInitial(bank, initial, change),
    );
    const { firstRows, height } = new PoolRows(bank);
    const forecasts = [new Float64Array(height), new Float64Array(height)];
    tracker.start(initial);
    for (const item of bank.pool("verification")) {
      const response = drawResponse(bank.curves[item], proctored, random.uniform());
      const next = posteriors.map((weights) =>
        weights.map((weight, g) => weight * bank.curves[item].probability(GRID[g] + OCCASION_MEAN, response)),
      );
      tracker.forecastPool(forecasts[0], forecasts[1]);
      for (const model of [0, 1])
        expect(forecasts[model][firstRows[item] + response]).toBeCloseTo(
          sum(next[model]) / sum(posteriors[model]),
          1,
        );
      tracker.add(item, response);
      posteriors = next;
      expect(tracker.logBayesFactor).toBeCloseTo(Math.log(sum(next[1]) / sum(next[0])), 1);
    }
  },
);
