import { PoolRows } from "@thetakit/estimation/internal";
import { AnswerList, ItemBank } from "@thetakit/irt-core/internal";
import { describe, expect, test } from "vitest";
import {
  createEvidenceTracker,
  meetsPosteriorThreshold,
  posteriorProbability,
  resolvePopulation,
} from "../src/internal.js";
import { hostileCase } from "./hostile.js";
import { answersOf, replay, standIn } from "./stand-in.js";

const METHODS = [
  { method: "ep", quick: false },
  { method: "ep", quick: true },
  { method: "laplace", quick: false },
];

// Expected values: fixtures/*/expected.csv, from an independent implementation of equation 12 and from importance sampling.
describe.each(["full", "partial"] as const)("the %s stand-in battery", (name) => {
  const { bank, people, population } = standIn(name);
  const { height } = new PoolRows(bank);
  const forecasts = () => [new Float64Array(height), new Float64Array(height)];
  const prepare = (method: string, link: "log" | "sqrt", options = {}) =>
    createEvidenceTracker(bank, resolvePopulation(bank, population(link), { method }), {
      method,
      ...options,
    });

  test("laplace gives the paper's evidence within 0.002", () => {
    const tracker = prepare("laplace", "log");
    for (const { initial, verification, expected } of people) {
      replay(tracker, initial, verification);
      expect(Math.abs(tracker.logAuthentic - +expected.laplaceLogAuthentic)).toBeLessThan(0.002);
      expect(Math.abs(tracker.logEnhanced - +expected.laplaceLogEnhanced)).toBeLessThan(0.002);
      expect(Math.abs(tracker.logBayesFactor - +expected.laplaceLogBayesFactor)).toBeLessThan(0.002);
    }
  });

  test.each([
    { link: "log", quick: false },
    { link: "sqrt", quick: false },
    { link: "log", quick: true },
    { link: "sqrt", quick: true },
  ] as const)(
    "ep is within 0.15 of the truth, 0.07 on average: $link link, quick $quick",
    ({ link, quick }) => {
      const tracker = prepare("ep", link, { quick });
      const errors = people.map(({ initial, verification, expected }) =>
        Math.abs(replay(tracker, initial, verification) - +expected[`${link}LinkLogBayesFactor`]),
      );
      expect(Math.max(...errors)).toBeLessThan(0.15);
      expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.07);
    },
  );

  test.each(METHODS)(
    "$method keeps nothing from earlier people or forecasts, quick $quick",
    ({ method, quick }) => {
      const used = prepare(method, "log", { quick });
      const [authentic, enhanced] = forecasts();
      for (const { initial, verification } of people.toReversed().slice(0, 10)) {
        used.start(initial);
        for (let k = 0; k < verification.length; k++) {
          used.forecastPool(authentic, enhanced);
          used.add(verification.items[k], verification.responses[k]);
        }
        const fresh = prepare(method, "log", { quick });
        expect(used.logBayesFactor).toBe(replay(fresh, initial, verification));
        const [first, second] = forecasts();
        used.forecastPool(authentic, enhanced);
        fresh.forecastPool(first, second);
        expect([authentic, enhanced]).toEqual([first, second]);
      }
    },
  );

  test.each([
    { method: "ep", options: {}, tolerance: 0.02 },
    { method: "ep", options: { quick: true }, tolerance: 0.02 },
    { method: "laplace", options: { exactForecasts: true }, tolerance: 1e-4 },
  ])(
    "$method with $options forecasts what an answer does to the evidence",
    ({ method, options, tolerance }) => {
      const tracker = prepare(method, "log", options);
      const [authentic, enhanced] = [new Float64Array(2), new Float64Array(2)];
      for (const [k, { initial, verification }] of people.slice(0, 8).entries()) {
        const item = bank.size - 1 - 13 * k;
        const response = k % 2;
        replay(tracker, initial, verification);
        const { logAuthentic, logEnhanced } = tracker;
        tracker.forecast(item, authentic, enhanced);
        tracker.add(item, response);
        expect(Math.abs(authentic[response] - Math.exp(tracker.logAuthentic - logAuthentic))).toBeLessThan(
          tolerance,
        );
        expect(Math.abs(enhanced[response] - Math.exp(tracker.logEnhanced - logEnhanced))).toBeLessThan(
          tolerance,
        );
      }
    },
  );

  test("without initial answers ep finds no evidence either way", () => {
    expect(replay(prepare("ep", "sqrt"), new AnswerList(), people[15].verification)).toBe(0);
  });
});

test("ep refuses cross-loading items, and laplace weighs them", () => {
  const bank = new ItemBank([
    { id: "both", slopes: { A: 1, B: 0.6 }, b: 1, D: 1.7 },
    { id: "again", slopes: { A: 0.5, B: 1.2 }, b: -1, D: 1.7 },
  ]);
  const population = {
    dimensions: ["A", "B"],
    mean: [0, 0],
    covariance: [
      [1, 0.5],
      [0.5, 1],
    ],
  };
  expect(() => resolvePopulation(bank, population)).toThrow(/"both" loads on several; use --method laplace/);
  const method = "laplace";
  const tracker = createEvidenceTracker(bank, resolvePopulation(bank, population, { method }), { method });
  const failsLater = replay(tracker, answersOf([[0, 1]]), answersOf([[1, 0]]));
  const passesLater = replay(tracker, answersOf([[0, 1]]), answersOf([[1, 1]]));
  expect(failsLater).toBeGreaterThan(passesLater + 1);
});

test("the base rate turns a Bayes factor into a probability", () => {
  // Odds of 9 × 2/98.
  expect(posteriorProbability(Math.log(9), 0.02)).toBeCloseTo(18 / 116, 12);
  expect([posteriorProbability(-5000, 0.5), posteriorProbability(5000, 0.5)]).toEqual([0, 1]);
});

test("the paper stops at odds of 999 either way", () => {
  const stops = [1000, 998, 1 / 998, 1 / 1000].map((odds) => meetsPosteriorThreshold(Math.log(odds), 0.001));
  expect(stops).toEqual([true, false, false, true]);
});

test.each(METHODS)(
  "$method stays finite on extreme items and contradictory answers, quick $quick",
  ({ method, quick }) => {
    for (let seed = 40; seed < 55; seed++)
      expect(hostileCase(seed, method, 60, quick).every(Number.isFinite), `seed ${seed}`).toBe(true);
  },
);
