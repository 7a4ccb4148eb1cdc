import { ItemBank, NO_ANSWERS } from "@thetakit/irt-core/internal";
import { expect, test } from "vitest";
import { AveragedEvidence, CompositeCurves, resolvePopulation, ScoreEvidence } from "../src/internal.js";

const dimensions = ["X", "Y", "Z"];
const bank = new ItemBank(
  Array.from({ length: 12 }, (_, k) => ({
    id: `i${k}`,
    a: 1.2,
    b: k / 4 - 1,
    c: 0.15,
    D: 1.7,
    dimension: dimensions[k % 3],
  })),
);
const square = (diagonal, rest) =>
  dimensions.map((_, i) => dimensions.map((_, j) => (i === j ? diagonal : rest)));
const gain = { link: "sqrt", mean: [1, 1, 1], covariance: square(0.1, 0), crossCovariance: square(0, 0) };
const population = { dimensions, mean: [0, 0, 0], covariance: square(1, 0.6), key: ["X", "Y"], gain };
const curves = new CompositeCurves(bank, resolvePopulation(bank, population));
const regression = { intercept: 0, slope: 0.9, sd: 0.3 };
const answers = [0, 1, 3, 4, 6, 7, 9, 10].map((item, k) => [item, Number(k < 3 || k === 5)]);

function weigh(evidence, score, given) {
  evidence.start(NO_ANSWERS, score);
  for (const [item, response] of given) evidence.add(item, response);
  return evidence.logBayesFactor;
}

/** A plain second formula: sums on a dense grid. Given the composite c, X and Y are each N(c, 0.2). */
function plainEvidence(mean, sd, from = -6, to = 6) {
  const average = (value, centre, spread, low, high, points) => {
    const nodes = Array.from({ length: points }, (_, k) => low + ((high - low) * (k + 0.5)) / points);
    const density = (x) => Math.exp(-(((x - centre) / spread) ** 2) / 2);
    return (
      nodes.reduce((sum, x) => sum + density(x) * value(x), 0) / nodes.reduce((sum, x) => sum + density(x), 0)
    );
  };
  const chance = (c, [item, response]) =>
    average((theta) => bank.curves[item].probability(theta, response), c, Math.sqrt(0.2), c - 3, c + 3, 60);
  return Math.log(
    average((c) => answers.reduce((product, each) => product * chance(c, each), 1), mean, sd, from, to, 400),
  );
}

const sd = Math.sqrt(0.8);

test("an overstated score is weighed against an honest one as by dense quadrature", () => {
  const expected = plainEvidence(0.45 - 1.25 * sd, Math.hypot(0.3, 0.2 * sd)) - plainEvidence(0.45, 0.3);
  expect(weigh(new ScoreEvidence(curves, regression, null), 0.5, answers)).toBeCloseTo(expected, 1.7);
});

test("so is an ability below a cut against one above it", () => {
  const expected = plainEvidence(0, sd, -6, 0.2) - plainEvidence(0.45, 0.3, 0.2, 6);
  expect(weigh(new ScoreEvidence(curves, regression, 0.2), 0.5, answers)).toBeCloseTo(expected, 1.5);
});

test("answers on a subtest that does not count change nothing", () => {
  const evidence = new ScoreEvidence(curves, regression, null);
  expect(weigh(evidence, 1, [[2, 1], ...answers, [5, 0]])).toBe(weigh(evidence, 1, answers));
});

test("however the other Bayes factor is steered, the mean keeps a third of the score's, and starts at 20 or less", () => {
  const ofScore = new ScoreEvidence(curves, regression, null);
  const averaged = (logBayesFactor) =>
    new AveragedEvidence(bank, { start() {}, add() {}, logBayesFactor }, ofScore);
  expect(weigh(averaged(-300), 0.5, answers)).toBeCloseTo(weigh(ofScore, 0.5, answers) - Math.log(3), 10);
  expect(weigh(averaged(300), 4, [])).toBeCloseTo(Math.log(20), 10);
});
