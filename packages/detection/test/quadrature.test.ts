import { AnswerList, drawResponse, ItemBank, type ItemInput, Random } from "@thetakit/irt-core/internal";
import { describe, expect, test } from "vitest";
import { createEvidenceTracker, PeopleSampler, type Population, resolvePopulation } from "../src/internal.js";
import { answersOf, replay } from "./stand-in.js";

const GAINS = {
  log: { link: "log", mean: [-0.4], covariance: [[1.2]], crossCovariance: [[-0.45]] },
  sqrt: { link: "sqrt", mean: [0.9], covariance: [[0.17]], crossCovariance: [[-0.2]] },
} as const;

const standard = (link: "log" | "sqrt", occasionSd: number, occasionMean = 0): Population => ({
  ...{ dimensions: ["theta"], mean: [0], covariance: [[1]] },
  ...{ occasionSd, occasionMean, gain: GAINS[link] },
});

function logLikelihood(bank: ItemBank, { length, items, responses }: AnswerList, theta: number) {
  let sum = 0;
  for (let k = 0; k < length; k++) sum += bank.curves[items[k]].logProbability(theta, responses[k]);
  return sum;
}

/** The two double integrals as they are defined, on a dense grid. */
function bruteForce(bank: ItemBank, population: Population, initial: AnswerList, verification: AnswerList) {
  const { occasionSd = 0, occasionMean = 0, gain = GAINS.log } = population;
  const fine = Float64Array.from({ length: 3202 }, (_, g) => logLikelihood(bank, initial, g / 200 - 8));
  const ofInitial = (theta: number) => {
    const at = (Math.max(-8, Math.min(8, theta)) + 8) * 200;
    const g = Math.floor(at);
    return fine[g] + (at - g) * (fine[g + 1] - fine[g]);
  };
  const slope = gain.crossCovariance[0][0];
  const residual = Math.sqrt(gain.covariance[0][0] - slope ** 2);
  const step = 0.02;
  const sums = [0, 0];
  const offset = Math.max(...fine) - 0.6 * verification.length;
  for (let theta = -6.001; theta < 6; theta += step) {
    const base = logLikelihood(bank, verification, theta + occasionMean) - theta ** 2 / 2 - offset;
    for (let z = -9; z < 9; z += 0.043) {
      const eta = gain.mean[0] + slope * theta + residual * z;
      const gained = gain.link === "log" ? Math.exp(eta) : Math.max(eta, 0) ** 2;
      sums[0] += Math.exp(base - z ** 2 / 2 + ofInitial(theta + occasionSd * z));
      sums[1] += Math.exp(base - z ** 2 / 2 + ofInitial(theta + gained));
    }
  }
  return sums.map((sum) => Math.log((sum * step * 0.043) / (2 * Math.PI)) + offset);
}

function bankOf(size: number, item: (b: number, k: number) => Partial<ItemInput>) {
  const random = new Random(3, "bank");
  return new ItemBank(
    Array.from({ length: size }, (_, k) => ({ id: `i${k}`, D: 1.7, ...item(1.2 * random.normal(), k) })),
  );
}

function sit(bank: ItemBank, from: number, to: number, abilities: ArrayLike<number>, random: Random) {
  const answers = new AnswerList();
  for (let item = from; item < to; item++) {
    answers.push(item, drawResponse(bank.curves[item], bank.abilityAlong(item, abilities), random.uniform()));
  }
  return answers;
}

const guessed = (b: number, k: number) => ({ a: 0.8 + (k % 5) * 0.3, b, c: 0.2 });
const mixed = (b: number, k: number) =>
  k % 3 === 0
    ? { a: 1.3, b, c: 0.1, d: 0.95 }
    : { model: k % 3 === 1 ? "GRM" : "GPCM", a: 1.2, thresholds: [b - 0.8, b, b + 0.9] };

describe.each([
  { name: "30 and 10 items", bank: bankOf(40, guessed), split: 30, tolerance: 0.01 },
  { name: "no verification items", bank: bankOf(30, guessed), split: 30, tolerance: 0.01 },
  { name: "polytomous items", bank: bankOf(24, mixed), split: 15, tolerance: 0.01 },
  { name: "600 and 100 items", bank: bankOf(700, guessed), split: 600, tolerance: 0.01 },
  { name: "steep items", bank: bankOf(20, (b) => ({ a: 15, b, c: 0.2 })), split: 12, tolerance: 0.03 },
])("one dimension, $name", ({ bank, split, tolerance }) => {
  test.each([
    ["sqrt", 0.25, 0],
    ["sqrt", 0, 0],
    ["log", 0.5, -0.2],
  ] as const)("ep agrees with quadrature: %s link, occasionSd %d, occasionMean %d", (link, sd, mean) => {
    const population = standard(link, sd, mean);
    const tracker = createEvidenceTracker(bank, resolvePopulation(bank, population));
    const random = new Random(1, link);
    for (const [first, second] of [
      [0.4, 0.4],
      [1.8, -0.5],
      [-1, 0],
    ]) {
      const initial = sit(bank, 0, split, [first], random);
      const verification = sit(bank, split, bank.size, [second], random);
      const [authentic, enhanced] = bruteForce(bank, population, initial, verification);
      replay(tracker, initial, verification);
      expect(Math.abs(tracker.logAuthentic - authentic)).toBeLessThan(tolerance);
      expect(Math.abs(tracker.logEnhanced - enhanced)).toBeLessThan(tolerance);
    }
  });
});

test.each([
  [1, 1],
  [1, 0],
  [0, 1],
  [0, 0],
])("all %i, then all %i, agrees with quadrature", (first, second) => {
  const bank = bankOf(40, guessed);
  const population = standard("sqrt", 0.25);
  const initial = answersOf(Array.from({ length: 30 }, (_, k) => [k, first]));
  const verification = answersOf(Array.from({ length: 10 }, (_, k) => [30 + k, second]));
  const [authentic, enhanced] = bruteForce(bank, population, initial, verification);
  const tracker = createEvidenceTracker(bank, resolvePopulation(bank, population));
  expect(Math.abs(replay(tracker, initial, verification) - (enhanced - authentic))).toBeLessThan(0.03);
});

test("the scale of abilities does not matter", () => {
  const [plain, scaled] = [
    [0, 1],
    [500, 100],
  ].map(([mean, sd]) => {
    const bank = bankOf(40, (b) => ({ a: 1.3 / sd, b: mean + sd * b, c: 0.2 }));
    const population = { dimensions: ["theta"], mean: [mean], covariance: [[sd * sd]] };
    const random = new Random(5, "scale");
    const tracker = createEvidenceTracker(bank, resolvePopulation(bank, population));
    return replay(tracker, sit(bank, 0, 30, [mean + sd], random), sit(bank, 30, 40, [mean], random));
  });
  expect(scaled).toBeCloseTo(plain, 6);
});

test("verifying a dimension with no initial answers agrees with averaging over simulated people", () => {
  const bank = bankOf(14, (b, k) => ({
    ...mixed(b, k),
    dimension: k < 6 || k > 11 ? "A" : k < 10 ? "B" : "C",
  }));
  const covariance = [
    [1, 0.8, 0.6],
    [0.8, 1, 0.5],
    [0.6, 0.5, 1],
  ];
  const population = resolvePopulation(bank, { dimensions: ["A", "B", "C"], mean: [0, 0, 0], covariance });
  const random = new Random(2, "people");
  const initial = sit(bank, 0, 6, [1.2, 0, 0], random);
  const verification = sit(bank, 6, 10, [0, -0.3, 0], random);
  const people = new PeopleSampler(population, "model");
  const [authentic, enhanced] = (["authentic", "enhanced"] as const).map((group) => {
    let sum = 0;
    for (let n = 0; n < 100_000; n++) {
      people.draw(group, random);
      sum += Math.exp(
        logLikelihood(bank, initial, people.initial[0]) +
          logLikelihood(bank, verification, people.verification[1]),
      );
    }
    return Math.log(sum);
  });
  const logBayesFactor = replay(createEvidenceTracker(bank, population), initial, verification);
  expect(Math.abs(logBayesFactor - (enhanced - authentic))).toBeLessThan(0.05);
});
