import { ItemBank } from "@thetakit/irt-core";
import { createJobHost, Runner } from "@thetakit/jobs";
import { describe, expect, test, vi } from "vitest";
import { buildDesigns, expandStudy, paperBank, simJobs, simulate, standInBattery } from "../src/internal.js";
import { ExposureTally } from "../src/metrics/exposure.js";

const bankOf = (count, item) =>
  new ItemBank(Array.from({ length: count }, (_, k) => ({ id: `i${k + 1}`, D: 1, ...item(k) })));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

async function withPeople(bank, settings, options = {}) {
  const people = [];
  const results = await simulate(bank, settings, {
    ...options,
    onPeople: (batch) => void people.push(...batch),
  });
  return { results, people };
}

test("one seed does not make all simulees alike", async () => {
  const bank = bankOf(4, () => ({ a: 1, b: 0 }));
  const settings = { rule: ["random"], length: 4, abilityGrid: [0], examinees: 2000 };
  const { people } = await withPeople(bank, settings);
  for (const { id } of bank.items) {
    expect(Math.abs(mean(people.map(({ items }) => Number(items[0] === id))) - 0.25)).toBeLessThan(0.04);
  }
  expect(Math.abs(mean(people.flatMap(({ responses }) => responses)) - 0.5)).toBeLessThan(0.025);
  expect(new Set(people.map(({ responses }) => responses.join())).size).toBe(16);
  expect((await withPeople(bank, settings)).people).toEqual(people);
  expect((await withPeople(bank, { ...settings, seed: 2 })).people).not.toEqual(people);
});

test("exposure, and overlap over all pairs", () => {
  const bank = bankOf(5, (k) => ({ a: 1, b: k }));
  const log = {
    abilities: new Float64Array(4),
    starts: Int32Array.of(0, 2, 4, 6, 8),
    items: Int32Array.of(0, 1, 0, 1, 0, 2, 0, 3),
  };
  const figuresWith = (fixedItems) => {
    const tally = new ExposureTally({ bank, candidates: Int32Array.of(0, 1, 2, 3, 4), fixedItems }, []);
    for (let person = 0; person < 4; person++) tally.add(log, person);
    return tally.figures();
  };
  expect(figuresWith([])).toMatchObject({
    exposure: { i1: 1, i2: 0.5, i3: 0.25, i4: 0.25, i5: 0 },
    overlap: expect.closeTo(7 / 12, 9),
    chiSquare: expect.closeTo((0.36 + 0.01 + 2 * 0.0225 + 0.16) / 0.4, 9),
    klIndex: expect.closeTo(0.5 * Math.log(2.5) + 0.25 * Math.log(1.25) + 0.25 * Math.log(0.625), 9),
    maxExposure: 1,
    unused: 1,
  });
  expect(figuresWith([0])).toMatchObject({ maxExposure: 0.5, chiSquare: expect.closeTo(0.5, 9) });
});

describe("on the small built-in bank", () => {
  const bank = paperBank("reading");

  test("figures agree with plain sums over the people, who are the same for each rule", async () => {
    const settings = { rule: ["mfi", "mm"], length: 15, maxSe: 0.3, cut: 0.2, mean: 0.5, examinees: 600 };
    const { results, people: all } = await withPeople(bank, settings);
    const [first, people] = [all.slice(0, 600), all.slice(600)];
    expect(people.map(({ ability }) => ability)).toEqual(first.map(({ ability }) => ability));
    const errors = people.map(({ theta, ability }) => theta - ability);
    const mse = mean(errors.map((error) => error ** 2));
    const covariance = (x, y) =>
      mean(people.map((p) => p[x] * p[y])) - mean(people.map((p) => p[x])) * mean(people.map((p) => p[y]));
    expect(results[1]).toMatchObject({
      mse: expect.closeTo(mse, 10),
      mseSe: expect.closeTo(Math.sqrt(mean(errors.map((error) => (error ** 2 - mse) ** 2)) / 599), 10),
      bias: expect.closeTo(mean(errors), 10),
      meanLength: expect.closeTo(mean(people.map(({ items }) => items.length)), 10),
      correlation: expect.closeTo(
        covariance("theta", "ability") /
          Math.sqrt(covariance("theta", "theta") * covariance("ability", "ability")),
        10,
      ),
      classification: {
        accuracy: expect.closeTo(mean(people.map((p) => Number(p.theta >= 0.2 === p.ability >= 0.2))), 10),
      },
    });
    expect(results[1].mseByStage.at(-1)).toBeCloseTo(mse, 10);
    expect(people.every(({ se, stopReason }) => se <= 0.3 === (stopReason === "se"))).toBe(true);
  });

  test("EAP's MSE is its mean posterior variance, as Bayes's theorem demands", async () => {
    const { results, people } = await withPeople(bank, {
      length: 8,
      estimator: "eap",
      mean: 1,
      sd: 0.7,
      examinees: 8000,
    });
    expect(Math.abs(results[0].mse - mean(people.map(({ se }) => se ** 2)))).toBeLessThan(
      3 * results[0].mseSe,
    );
    expect(Math.abs(results[0].bias)).toBeLessThan(3 * results[0].biasSe);
  });

  test("the stated error of χ² is its spread over seeds", async () => {
    const runs = [];
    for (let seed = 0; seed < 20; seed++)
      runs.push(...(await simulate(bank, { length: 6, estimator: "eap", examinees: 300, seed })));
    const centre = mean(runs.map(({ chiSquare }) => chiSquare));
    const ratio =
      Math.sqrt(mean(runs.map(({ chiSquare }) => (chiSquare - centre) ** 2))) /
      mean(runs.map(({ chiSquareSe }) => chiSquareSe));
    expect(ratio).toBeGreaterThan(0.6);
    expect(ratio).toBeLessThan(1.5);
  });

  test("workers change nothing", async () => {
    const settings = { rule: ["mm"], length: 10, examinees: 15_000 };
    let shared = 0;
    const countingHost = () => {
      const host = createJobHost(simJobs);
      return { ...host, run: (...call) => host.run(...call).finally(() => shared++) };
    };
    const together = await simulate(bank, settings, { runner: new Runner([countingHost, countingHost]) });
    expect(shared).toBeGreaterThan(0);
    expect(together).toEqual(await simulate(bank, settings));
  });

  test("a replay gives only items that the person answered, and compares with their full score", async () => {
    const answers = { length: 4, items: [5, 9, 20, 31], responses: [1, 0, 1, 0] };
    const { results, people } = await withPeople(
      bank,
      { length: 10 },
      { records: [{ person: "007", answers }] },
    );
    expect(people[0]).toMatchObject({ person: "007", stopReason: "no-items" });
    expect(people[0].items.toSorted()).toEqual(answers.items.map((item) => bank.items[item].id).toSorted());
    expect(results[0].mse).toBeCloseTo(0, 9);
  });
});

test.each([
  ["sprt", 0.3, 0.05, 0.05],
  ["glr", 0.3, 0.05, 0.05],
  ["sprt:delta=0.4:alpha=0.02:beta=0.1", 0.4, 0.02, 0.1],
  ["glr:delta=0.4:alpha=0.02:beta=0.1", 0.4, 0.02, 0.1],
])(
  "%s keeps its error rates at the edges of the indifference region",
  async (classify, delta, alpha, beta) => {
    const bank = bankOf(500, (k) => ({ a: 1.5 + (k % 7) / 10, b: (k % 41) / 10 - 1.5, c: 0.15 }));
    const settings = {
      length: 500,
      cut: 0.5,
      classify,
      abilityGrid: [0.5 - delta, 0.5 + delta],
      examinees: 4000,
    };
    const [{ classification, stopReasons }] = await simulate(bank, settings);
    expect(stopReasons.classified).toBeGreaterThan(3990);
    expect(classification.falsePass).toBeLessThan(alpha + 2 * classification.falsePassSe);
    expect(classification.falseFail).toBeLessThan(beta + 2 * classification.falseFailSe);
  },
);

test("on the nine-subtest battery a test across dimensions beats separate subtests of the same total length", async () => {
  const { bank, population, lengths } = standInBattery("full");
  const meanMse = async (settings) => {
    const results = await simulate(bank, { ...settings, estimator: "map", examinees: 100 }, { population });
    return results.map(({ dimensions }) => mean(dimensions.map(({ mse }) => mse)));
  };
  const [separate] = await meanMse({ length: lengths });
  for (const joint of await meanMse({ length: 120, rule: ["d-optimal", "a-optimal"] }))
    expect(joint).toBeLessThan(separate);
});

test("a study crosses its conditions with its grid, and overrides win", () => {
  const study = {
    seed: 2,
    conditions: [{ name: "small", bank: "a" }, { bank: "b" }],
    grid: { length: [10, 20], mean: [0, 1] },
  };
  expect(expandStudy(study, { mean: 3 })).toEqual([
    { name: "small, length 10", settings: { seed: 2, bank: "a", length: 10, mean: 3 } },
    { name: "small, length 20", settings: { seed: 2, bank: "a", length: 20, mean: 3 } },
    { name: "bank b, length 10", settings: { seed: 2, bank: "b", length: 10, mean: 3 } },
    { name: "bank b, length 20", settings: { seed: 2, bank: "b", length: 20, mean: 3 } },
  ]);
});

test("an error rate among nobody is null, and scores at a bound are counted", async () => {
  const settings = { length: 2, estimator: "ml", cut: 0, abilityGrid: [1], examinees: 50 };
  const { results, people } = await withPeople(
    bankOf(4, () => ({ a: 1, b: 0 })),
    settings,
  );
  expect(results[0].classification).toMatchObject({ falsePass: null, falseFail: expect.any(Number) });
  expect(results[0].atBound).toBe(people.filter(({ responses }) => responses[0] === responses[1]).length);
});

test("two conditions with one name, whose results could not be told apart, are refused", () => {
  expect(() => expandStudy({ conditions: [{ name: "a" }, { name: "a", mean: 1 }] })).toThrow('named "a"');
});

test("tuning lets in other events, such as an interrupt, while it works", async () => {
  const bank = bankOf(20, (k) => ({ a: 1 + k / 20, b: k / 10 - 1 }));
  // Each reading of the clock finds it a millisecond later, so that the machine's speed does not matter.
  let now = performance.now();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => ++now);
  let turns = 0;
  const timer = setInterval(() => turns++, 0);
  await buildDesigns(bank, { rule: ["priced:max-exposure=0.5"], length: 3 });
  clearInterval(timer);
  clock.mockRestore();
  expect(turns).toBeGreaterThan(5);
});

test("a length that names a subtest wins over the subtest's own, and a shared one does not", async () => {
  const bank = bankOf(8, () => ({ a: 1, b: 0, dimension: "A" }));
  const lengthUnder = async (length) =>
    (await buildDesigns(bank, { length, subtests: { A: { length: 2 } } }))[0].subtests[0].length;
  expect([await lengthUnder({ A: 5 }), await lengthUnder(5)]).toEqual([5, 2]);
});

test("one length makes a subtest of every dimension, though only some have their own settings", async () => {
  const { bank, population } = standInBattery("partial");
  const [{ subtests }] = await buildDesigns(
    bank,
    { length: 5, subtests: { WK: { rule: "nn" } } },
    { population },
  );
  expect(subtests.map(({ dimension, rule }) => `${dimension} ${rule}`)).toEqual([
    "WK nn",
    "AR mfi",
    "PC mfi",
    "MK mfi",
  ]);
});
