import { InputError, ItemBank, Random } from "@thetakit/irt-core";
import { describe, expect, test } from "vitest";
import {
  InitialScorer,
  PeopleSampler,
  type Population,
  resolveAbilities,
  resolvePopulation,
  SurrogateGenerator,
} from "../src/internal.js";
import { answersOf, standIn } from "./stand-in.js";

const bank = new ItemBank(
  ["A", "B"].map((dimension) => ({ id: dimension, a: 1.5, b: -2, D: 1.7, dimension })),
);
const gain = {
  link: "sqrt",
  mean: [1, 0.8],
  covariance: [
    [0.2, 0.05],
    [0.05, 0.1],
  ],
  crossCovariance: [
    [-0.2, -0.1],
    [0, -0.15],
  ],
} as const;
const backwards: Population = {
  dimensions: ["B", "A"],
  mean: [2, 0],
  covariance: [
    [4, 0.6],
    [0.6, 1],
  ],
  gain,
};
const average = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const sd = (values: number[]) => Math.sqrt(average(values.map((value) => value ** 2)) - average(values) ** 2);

describe("resolving a population", () => {
  test("puts everything in the bank's order", () => {
    expect(resolvePopulation(bank, { ...backwards, weights: [3, 1], key: ["B"] })).toEqual({
      ...{
        dimensions: ["A", "B"],
        mean: [0, 2],
        covariance: [
          [1, 0.6],
          [0.6, 4],
        ],
        key: ["B"],
        weights: [0.25, 0.75],
      },
      ...{ occasionSd: 0.25, occasionSdAssumed: true, occasionMean: 0, gainAssumed: false },
      gain: {
        link: "sqrt",
        mean: [0.8, 1],
        covariance: [
          [0.1, 0.05],
          [0.05, 0.2],
        ],
        crossCovariance: [
          [-0.15, 0],
          [-0.1, -0.2],
        ],
      },
    });
    expect(resolveAbilities(bank, { ...backwards, key: ["B"] }).weights).toEqual([0, 1]);
    expect(resolveAbilities(bank, { ...backwards, weights: { A: 4, B: 1 } }).weights).toEqual([0.8, 0.2]);
  });

  test("gives one dimension N(0, 1), with each method's own defaults, as plain JSON", () => {
    const single = new ItemBank([{ id: "i", a: 1, b: 0, D: 1 }]);
    const resolved = resolvePopulation(single);
    expect(resolved).toMatchObject({
      mean: [0],
      covariance: [[1]],
      occasionSd: 0.25,
      gain: { link: "sqrt" },
      gainAssumed: true,
    });
    expect(JSON.parse(JSON.stringify(resolved))).toEqual(resolvePopulation(single));
    expect(resolvePopulation(single, undefined, { method: "laplace" })).toMatchObject({
      occasionSd: 0,
      gain: { link: "log" },
    });
    expect(() => resolvePopulation(bank)).toThrow(/2 dimensions.*--population/);
  });

  test.each([
    [
      {
        covariance: [
          [1, 1.2],
          [1.2, 1],
        ],
      },
      /p.json: covariance is not positive definite.*row of A/,
    ],
    [
      {
        covariance: [
          [1, 1],
          [1, 1],
        ],
      },
      /not positive definite/,
    ],
    [
      {
        covariance: [
          [1, 0.5],
          [0.05, 1],
        ],
      },
      /not symmetric: row A has 0.05 for B/,
    ],
    [{ covariance: [[1], [0.5, 1]] }, /row B of covariance must hold one number for each/],
    [{ mean: [0] }, /mean must hold/],
    [{ dimensions: ["B", "C"] }, /dimensions are B, C, but the bank has A, B/],
    [{ dimensions: ["B", "B"] }, /lists "B" twice/],
    [{ key: ["C"] }, /key names "C"/],
    [{ weights: [0, 0] }, /not all 0/],
    [
      {
        gain: {
          ...gain,
          crossCovariance: [
            [-2, 0],
            [0, -2],
          ],
        },
      },
      /joint covariance/,
    ],
  ])("refuses %j", (change, message) => {
    const resolve = () => resolvePopulation(bank, { ...backwards, ...change }, { file: "p.json" });
    expect(resolve).toThrow(InputError);
    expect(resolve).toThrow(message);
  });

  test("laplace refuses what the paper's model lacks", () => {
    const resolve = (change: Partial<Population>) => () =>
      resolvePopulation(bank, { ...backwards, ...change }, { method: "laplace" });
    expect(resolve({})).toThrow(/log link/);
    expect(resolve({ gain: undefined, occasionSd: 0.1 })).toThrow(/no change between occasions/);
    expect(resolve({ gain: undefined, occasionMean: 0.1 })).toThrow(/no change between occasions/);
  });
});

describe("the surrogate generator", () => {
  const full = standIn("full");
  const abilities = resolveAbilities(full.bank, full.population("log"));

  test("gives the means and standard deviations of Segall's Table 3", () => {
    const people = new PeopleSampler(resolvePopulation(full.bank, full.population("log")), "surrogate");
    const random = new Random(1, "table 3");
    const draws = Array.from({ length: 20_000 }, () => {
      people.draw("enhanced", random);
      return [...people.change];
    });
    const means = [1.19, 1.2, 1.11, 1.25, 1.02, 1.07, 1.15, 1.2, 1.18];
    const sds = [0.81, 0.81, 0.82, 0.76, 0.84, 0.85, 0.83, 0.84, 0.84];
    for (const k of means.keys()) {
      expect(Math.abs(average(draws.map((gains) => gains[k])) - means[k])).toBeLessThan(0.04);
      expect(Math.abs(sd(draws.map((gains) => gains[k])) - sds[k])).toBeLessThan(0.04);
    }
  });

  test.each(["log", "sqrt"] as const)(
    "derives the %s gain model that an independent generator gave",
    (link) => {
      const expected = full.population(link);
      const numbers = (population: Population) =>
        Object.values({ ...population.gain, link: 0 }).flat(2) as number[];
      const derived = resolvePopulation(
        full.bank,
        { ...expected, gain: undefined },
        { method: link === "log" ? "laplace" : "ep" },
      );
      const errors = numbers(derived).map((value, k) => Math.abs(value - numbers(expected)[k]));
      expect(Math.max(...errors)).toBeLessThan(link === "log" ? 0.06 : 0.015);
    },
  );

  test("finds a surrogate for someone whom nobody in a billion outdoes", () => {
    const random = new Random(1, "rare");
    const gains = new Float64Array(9);
    new SurrogateGenerator(abilities).drawGains(new Array(9).fill(7), random, gains);
    expect(gains.every((each) => each > 0 && each < 3)).toBe(true);
    const single = new SurrogateGenerator({
      dimensions: ["A"],
      key: ["A"],
      weights: [1],
      mean: [0],
      covariance: [[1]],
    });
    const draws = Array.from({ length: 3000 }, () => {
      single.drawGains([4], random, gains);
      return gains[0];
    });
    // φ(4)/(1 − Φ(4)) − 4
    expect(Math.abs(average(draws) - 0.2256)).toBeLessThan(0.015);
  });
});

test("honest people change by occasionSd standard deviations, and by occasionMean", () => {
  const people = new PeopleSampler(
    resolvePopulation(bank, { ...backwards, occasionSd: 0.3, occasionMean: 0.2 }),
  );
  const random = new Random(1, "honest");
  const changes = Array.from({ length: 10_000 }, () => {
    people.draw("authentic", random);
    return people.verification[1] - people.initial[1];
  });
  expect(Math.abs(average(changes) - 0.2)).toBeLessThan(0.02);
  expect(Math.abs(sd(changes) - 0.6)).toBeLessThan(0.02);
});

test("the initial score weighs each dimension's own EAP", () => {
  // On a dense grid, missing this item gives an EAP of −1.6369 under N(0, 1).
  const scorer = new InitialScorer(bank, resolveAbilities(bank, { ...backwards, weights: [3, 1] }));
  expect(scorer.score(answersOf([[0, 0]]))).toBeCloseTo(0.25 * -1.6369 + 0.75 * 2, 3);
});
