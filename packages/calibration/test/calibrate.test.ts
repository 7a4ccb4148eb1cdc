import { drawResponse, ItemBank, Random } from "@thetakit/irt-core/internal";
import { expect, test } from "vitest";
import { calibrate, calibrateBattery, ResponseMatrixBuilder } from "../src/internal.js";
import { matrixOf } from "./against-mirt.js";
import { sit, syntheticBank } from "./sittings.js";

const idsOf = ({ items }) => items.map(({ id }) => id);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Each item's scores. `ability` and `isGiven` take a person and an item. */
function columnsOf(
  bank,
  people,
  { ability = (theta, _person, _item) => theta, isGiven = (_person, _item) => true } = {},
) {
  const random = new Random(1, "answers");
  const thetas = Array.from({ length: people }, () => random.normal());
  return bank.curves.map((curve, item) =>
    thetas.map((theta, person) =>
      isGiven(person, item)
        ? drawResponse(curve, ability(theta, person, item), random.uniform())
        : Number.NaN,
    ),
  );
}

test("the likelihood of blocks of answers, some incomplete, is the plain sum over all nodes", async () => {
  const bank = syntheticBank(20);
  const columns = columnsOf(bank, 1500, { isGiven: (person, item) => (person + 7 * item) % 31 > 0 });
  const { items, logLikelihood, nodes } = await calibrate(matrixOf(idsOf(bank), columns));
  const grid = Array.from({ length: nodes }, (_, q) => -6 + 0.2 * q);
  const density = grid.map((theta) => Math.exp(-(theta ** 2) / 2));
  const joint = (person, theta) =>
    items.reduce((product, { a, b }, item) => {
      const sign = 2 * columns[item][person] - 1;
      return Number.isNaN(sign) ? product : product / (1 + Math.exp(-sign * a * (theta - b)));
    }, 1);
  const each = columns[0].map((_, person) =>
    Math.log(mean(grid.map((theta, q) => density[q] * joint(person, theta))) / mean(density)),
  );
  expect(logLikelihood).toBeCloseTo(1500 * mean(each), 2);
});

test.each(["1PL", "2PL", "3PL"])(
  "bad items are dropped with their reasons, and change no other: %s",
  async (model) => {
    const bank = syntheticBank(12);
    const good = columnsOf(bank, 600);
    const bad = {
      constant: good[0].map(() => 1),
      rare: good[5].map((score, person) => (person < 10 ? score : Number.NaN)),
      reversed: columnsOf(bank, 600, { ability: (theta) => -theta })[6],
    };
    const options = { models: [model] };
    const found = await calibrate(
      matrixOf([...idsOf(bank), ...Object.keys(bad)], [...good, ...Object.values(bad)]),
      options,
    );
    expect(found.dropped.map(({ id, reason }) => `${id}, ${reason.split(":")[0]}`)).toEqual([
      "constant, no variation",
      "rare, too few answers",
      "reversed, a negative slope",
    ]);
    const clean = await calibrate(matrixOf(idsOf(bank), good), options);
    for (const [k, { b }] of clean.items.entries()) expect(found.items[k].b).toBeCloseTo(b, 2);
  },
);

test.each([
  ["GRM", 0],
  ["GRM", 1],
  ["GPCM", 2],
  ["NRM", 0],
  ["RSM", 1],
])(
  "an empty category keeps its code, and is expected of almost nobody: %s, score %i",
  async (model, empty) => {
    const bank = syntheticBank(6, "GRM");
    const columns = columnsOf(bank, 400).map((scores, item) =>
      item === 0 || model === "RSM" ? scores.map((score) => (score === empty ? score + 1 : score)) : scores,
    );
    const { items, repaired } = await calibrate(matrixOf(idsOf(bank), columns), { models: [model] });
    expect(repaired).toEqual([{ id: "q0", reason: expect.stringContaining(`nobody scored ${empty}`) }]);
    const [curve] = new ItemBank(items).curves;
    expect(curve.categories).toBe(4);
    expect(curve.probability(0, empty)).toBeLessThan(0.01);
  },
);

test("booklets and groups with no items in common are refused by name", async () => {
  const bank = syntheticBank(8);
  const columns = columnsOf(bank, 200, { isGiven: (person, item) => person < 100 === item < 4 });
  const groups = columns[0].map((_, person) => (person < 100 ? "north" : "south"));
  await expect(calibrate(matrixOf(idsOf(bank), columns))).rejects.toThrow(
    /2 parts.*"q0".*; 100 people with items "q4"/,
  );
  await expect(calibrate(matrixOf(idsOf(bank), columns, groups))).rejects.toThrow(/"north".*"south"/);
  // Known items on both sides link them.
  const known = [0, 1, 6, 7].map((item) => bank.items[item]);
  expect((await calibrate(matrixOf(idsOf(bank), columns, groups), { known })).converged).toBe(true);
});

test("a group too small to have a mean and SD is refused by name", async () => {
  const bank = syntheticBank(8);
  const groups = Array.from({ length: 100 }, (_, person) => (person < 2 ? "Nroth" : "north"));
  await expect(calibrate(matrixOf(idsOf(bank), columnsOf(bank, 100), groups))).rejects.toThrow(
    /fewer than 10 people in group "Nroth"/,
  );
});

test("a run that does not converge gives no items", async () => {
  const found = await calibrate(sit(syntheticBank(8), { seed: 1, people: 200 }), { mostPasses: 2 });
  expect(found).toMatchObject({ converged: false, items: [], groups: [], passes: 2 });
});

test("known items on a reporting scale give the same items on that scale, for a population far from its centre", async () => {
  const bank = syntheticBank(16, "3PL");
  const matrix = sit(bank, { seed: 1, people: 800, means: [1.5] });
  const known = bank.items.filter((_, k) => k % 2 === 0);
  const usual = await calibrate(matrix, { known });
  expect(usual.items[1].model).toBe("3PL");
  const scaled = await calibrate(matrix, {
    known: known.map((item) => ({ ...item, a: item.a / 170, b: 500 + 100 * item.b, D: 1.7 })),
    models: ["3PL"],
  });
  expect(usual.groups[0].mean).toBeCloseTo(1.5, 0.7);
  expect(scaled.groups[0].mean).toBeCloseTo(500 + 100 * usual.groups[0].mean, 0);
  for (const [k, { a, b, se }] of usual.items.entries()) {
    expect(170 * scaled.items[k].a).toBeCloseTo(a, 2);
    expect((scaled.items[k].b - 500) / 100).toBeCloseTo(b, 1.7);
    if (se) expect(scaled.items[k].se.b / se.b / 100).toBeCloseTo(1, 1.5);
  }
});

test("the priors hold the slopes of a short test in a small sample", async () => {
  for (let seed = 1; seed <= 25; seed++) {
    const { items, converged } = await calibrate(sit(syntheticBank(8, "3PL"), { seed, people: 150 }), {
      models: ["3PL"],
    });
    expect(converged).toBe(true);
    expect(Math.max(...items.map(({ a }) => a))).toBeLessThan(7);
  }
});

test("the priors of many items do not shrink the scale of a small sample", async () => {
  const bank = new ItemBank(syntheticBank(150).items.map((item) => ({ ...item, a: 2 * item.a })));
  const found = await calibrate(sit(bank, { seed: 1, people: 150 }), { standardErrors: false });
  expect(mean(found.abilities.map((theta, p) => theta ** 2 + found.abilitySds[p] ** 2))).toBeCloseTo(1, 1);
  expect(found.nodes).toBeGreaterThan(61);
});

test.each([
  ["well linked", (person, item) => (person + item) % 3 > 0],
  ["linked by few people", (person, item) => person < 10 || person % 2 === item % 2],
])("standard errors from a sample are those from everyone: %s", async (_, isGiven) => {
  const bank = syntheticBank(24);
  const groups = Array.from({ length: 6000 }, (_, person) => `g${person % 2}`);
  const matrix = matrixOf(idsOf(bank), columnsOf(bank, 6000, { isGiven }), groups);
  const [all, sample] = [await calibrate(matrix), await calibrate(matrix, { errorSample: 3000 })];
  for (const [k, { se }] of all.items.entries())
    expect(Math.abs(sample.items[k].se.b / se.b - 1)).toBeLessThan(0.05);
});

test("a battery's correlations are those of the true abilities, not of their estimates", async () => {
  const bank = syntheticBank(36, "3PL");
  const random = new Random(2, "unique");
  const loadings = [0.95, 0.85, 0.4];
  const unique = loadings.map(() => Array.from({ length: 5000 }, () => random.normal()));
  const ability = (theta, person, item) =>
    loadings[item % 3] * theta + Math.sqrt(1 - loadings[item % 3] ** 2) * unique[item % 3][person];
  const dimensions = bank.items.map((_, item) => "ABC"[item % 3]);
  const { population } = await calibrateBattery(
    matrixOf(idsOf(bank), columnsOf(bank, 5000, { ability })),
    dimensions,
    { models: ["3PL"] },
  );
  expect(population.dimensions).toEqual(["A", "B", "C"]);
  for (const [i, j] of [
    [0, 1],
    [0, 2],
    [1, 2],
  ])
    expect(Math.abs(population.covariance[i][j] - loadings[i] * loadings[j])).toBeLessThan(0.04);
});

test.each(["1PL", "2PL", "3PL"])(
  "when most items are reversed, no upside-down bank is made: %s",
  async (model) => {
    const bank = syntheticBank(12);
    const columns = columnsOf(bank, 400, { ability: (theta, _person, item) => (item % 3 ? -theta : theta) });
    await expect(calibrate(matrixOf(idsOf(bank), columns), { models: [model] })).rejects.toThrow(
      /4 items run against the other 8.*"q0", "q3", "q6", "q9" against "q1"/,
    );
  },
);

test("one stray answer does not put two groups on one scale", async () => {
  const { itemIds, starts, responses, groups } = sit(syntheticBank(20), {
    seed: 1,
    people: 500,
    means: [0, -1],
  });
  const builder = new ResponseMatrixBuilder();
  for (const [person, group] of groups.entries()) {
    const given = [...itemIds.keys()].filter((item) => item % 2 === group || (person === 0 && item === 9));
    const scores = given.map((item) => responses[starts[person] + item]);
    builder.add({ length: given.length, items: given, responses: scores }, `g${group}`);
  }
  await expect(calibrate(builder.build(itemIds))).rejects.toThrow(
    /too few answers .* put group "g1" on the scale/,
  );
});

test("one reversed item of four is found, though it flattens their common slope", async () => {
  const bank = new ItemBank([-0.6, -0.2, 0.2, 0.6].map((b, k) => ({ id: `q${k}`, a: 1.5, b, D: 1 })));
  const columns = columnsOf(bank, 1000, { ability: (theta, _person, item) => (item ? theta : -theta) });
  const { items, dropped } = await calibrate(matrixOf(idsOf(bank), columns), { models: ["1PL"] });
  expect(dropped).toMatchObject([{ id: "q0", reason: expect.stringContaining("negative slope") }]);
  expect(Math.abs(items[0].a - 1.5)).toBeLessThan(0.25);
});
