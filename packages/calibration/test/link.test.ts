import { ItemBank, itemModels, parameterFields, Random } from "@thetakit/irt-core/internal";
import { expect, test } from "vitest";
import { plausiblePopulation } from "../src/analysis/posterior.js";
import { LINK_METHODS, linkBanks, rescaleItem } from "../src/internal.js";

/** Two calibrations of 30 items with errors of about 2,000 people. The old θ is 1.2·θ + 0.5 of the new. */
function banks({ seed = 1, error = 0.05, drifted = 0 } = {}) {
  const random = new Random(seed, "link");
  const truth = Array.from({ length: 30 }, (_, k) => ({
    id: `q${k}`,
    a: 1 + 0.6 * random.uniform(),
    b: 3 * random.uniform() - 1.5,
    D: 1,
  }));
  const estimated = ({ a, b, ...rest }) => ({
    ...rest,
    a: a + error * random.normal(),
    b: b + error * random.normal(),
  });
  const fresh = truth
    .map((item, k) => estimated({ ...item, b: item.b - (k < drifted ? 0.6 : 0) }))
    .map((item) => ({ ...item, a: 1.2 * item.a, b: (item.b - 0.5) / 1.2 }));
  return [new ItemBank(fresh), new ItemBank(truth.map(estimated))];
}

test.each(LINK_METHODS)("%s recovers an exact transformation", (method) => {
  const { slope, intercept, drifted } = linkBanks(...banks({ error: 0 }), { method });
  expect([slope, intercept]).toEqual([expect.closeTo(1.2, 5), expect.closeTo(0.5, 5)]);
  expect(drifted).toEqual([]);
});

test.each(LINK_METHODS)("%s recovers it when a fifth of the anchors have drifted", (method) => {
  const pair = banks({ drifted: 6 });
  const link = linkBanks(...pair, { method });
  expect(link.drifted).toEqual(["q0", "q1", "q2", "q3", "q4", "q5"]);
  expect(Math.abs(link.slope - 1.2)).toBeLessThan(0.04);
  expect(Math.abs(link.intercept - 0.5)).toBeLessThan(0.04);
  expect(linkBanks(...pair, { method, keepDrifted: true }).intercept).toBeGreaterThan(0.58);
});

test.each(["stocking-lord", "haebara"])("%s minimises its criterion, written out plainly", (method) => {
  const [fresh, old] = banks({ error: 0.15 });
  const chance = ({ a, b }, theta) => 1 / (1 + Math.exp(-a * (theta - b)));
  const criterion = (A, B) => {
    let total = 0;
    for (let theta = -4; theta < 4.1; theta += 0.2) {
      const gaps = fresh.items.map(
        ({ a, b }, k) => chance({ a: a / A, b: A * b + B }, theta) - chance(old.items[k], theta),
      );
      const terms = method === "haebara" ? gaps : [gaps.reduce((sum, gap) => sum + gap)];
      for (const term of terms) total += Math.exp(-(theta ** 2) / 2) * term ** 2;
    }
    return total;
  };
  const { slope, intercept } = linkBanks(fresh, old, { method, keepDrifted: true });
  for (const step of [-0.001, 0.001]) {
    expect(criterion(slope + step, intercept)).toBeGreaterThan(criterion(slope, intercept));
    expect(criterion(slope, intercept + step)).toBeGreaterThan(criterion(slope, intercept));
  }
});

test.each(itemModels)("a rescaled $name item gives each person the same chances", ({ name, example }) => {
  const [item] = new ItemBank([{ id: "q", model: name, D: 1, ...parameterFields(example) }]).items;
  const moved = rescaleItem(item, { slope: 1.3, intercept: -0.4 }, 1.7);
  const [before, after] = [item, moved].map((each) => new ItemBank([each]).curves[0]);
  for (let k = 0; k < before.categories; k++)
    expect(after.probability(1.3 * 0.7 - 0.4, k)).toBeCloseTo(before.probability(0.7, k), 12);
});

test("weak, easy items are compared where people are, and a reporting scale's where they lie", () => {
  const [, { items }] = banks();
  const weak = new ItemBank(items.map((item) => ({ ...item, a: item.a / 3, b: item.b - 3.5 })));
  const reporting = new ItemBank(items.map((item) => rescaleItem(item, { slope: 100, intercept: 500 })));
  expect(plausiblePopulation(weak)).toEqual({ mean: 0, sd: 1 });
  expect(linkBanks(new ItemBank(items), reporting)).toMatchObject({
    slope: expect.closeTo(100, 3),
    intercept: expect.closeTo(500, 3),
  });
});

test("banks that cannot be linked are refused, with the cause", () => {
  const [fresh, old] = banks();
  const renamed = (name) => new ItemBank(old.items.map((item, k) => ({ ...item, id: name(k) })));
  const [unrelated, shuffled] = [(k) => `other${k}`, (k) => `q${(k + 7) % 30}`].map(renamed);
  expect(() => linkBanks(fresh, unrelated)).toThrow(/at least 3 items with the same id/);
  expect(() => linkBanks(fresh, shuffled)).toThrow(/do not look like the same items/);
  expect(() => linkBanks(fresh, old, { anchors: ["q1", "nope"] })).toThrow(/not in both banks: "nope"/);
});

test("a subtest that is linked to a battery takes its dimension and population there", () => {
  const [fresh, { items }] = banks({ error: 0 });
  const math = items.map((item) => ({
    ...rescaleItem(item, { slope: 100, intercept: 500 }),
    dimension: "math",
  }));
  const reading = [...items, ...items].map((item, k) => ({ ...item, id: `r${k}`, dimension: "reading" }));
  const populations = [
    { mean: 0, sd: 1 },
    { mean: 500, sd: 100 },
  ];
  const link = linkBanks(fresh, new ItemBank([...reading, ...math]), { populations });
  expect(link).toMatchObject({
    slope: expect.closeTo(120, 3),
    intercept: expect.closeTo(550, 3),
    population: populations[1],
  });
  expect(new ItemBank(link.items).dimensions).toEqual(["math"]);
});

test("a wrong D is refused, and a change of model is named", () => {
  const [fresh, old] = banks();
  const changed = (change) => new ItemBank(fresh.items.map((item) => ({ ...item, ...change })));
  expect(() => linkBanks(changed({ D: 1.7 }), old)).toThrow(/check each bank's scaling constant D/);
  expect(linkBanks(changed({ model: "3PL", c: 0.1 }), old).warnings.join()).toMatch(/another model.*"q0"/);
  expect(linkBanks(fresh, old).warnings).toEqual([]);
});
