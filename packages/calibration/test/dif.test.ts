import { ItemBank } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { mantelHaenszel } from "../src/dif/mantel-haenszel.js";
import { findDif } from "../src/internal.js";
import { sit, syntheticBank } from "./sittings.js";

test("Mantel and Haenszel's test agrees with R", () => {
  // mantelhaen.test(array(c(20,12,30,38, 35,20,15,25, 48,22,6,9), c(2,2,3))), with −2.35·ln of its estimate and interval
  expect(mantelHaenszel([30, 20, 15, 35, 6, 48], [38, 12, 25, 20, 9, 22], 2)).toMatchObject({
    chiSquare: expect.closeTo(12.0300764875, 6),
    p: expect.closeTo(0.00052348928, 8),
    delta: expect.closeTo(-2.2762129159, 6),
    deltaSe: expect.closeTo(0.6395755026, 6),
    size: "C",
  });
});

test("in one stratum, Mantel's test is (n − 1)·r² of group and score", () => {
  // R: 119 * cor(rep(rep(0:1, each = 3), n), rep(rep(0:2, 2), n))^2, with n the counts below
  expect(mantelHaenszel([10, 20, 30], [25, 20, 15], 3).chiSquare).toBeCloseTo(11.27368421, 6);
});

const shifted = (ids, by) => (theta, item, group) => theta - (group === 1 && ids.includes(item) ? by : 0);
const flagged = ({ rows }) => rows.filter((row) => row.flagged).map(({ item }) => item);

test.each([
  { model: "2PL", size: 20, length: undefined },
  { model: "GRM", size: 20, length: undefined },
  { model: "2PL", size: 30, length: 15 },
])(
  "finds shifted $model items, in a test of length $length, with groups 1 SD apart",
  async ({ model, size, length }) => {
    const bank = syntheticBank(size, model);
    const planted = [8, 9, 11, 12];
    const matrix = sit(bank, {
      seed: 1,
      people: 1500,
      means: [0.5, -0.5],
      length,
      effective: shifted(planted, 0.8),
    });
    const dif = await findDif(matrix, bank);
    expect(flagged(dif)).toEqual(planted.map((item) => `q${item}`));
    for (const { effect, effectSe, size, isAnchor } of dif.rows.filter((row) => row.flagged)) {
      expect(Math.abs(effect - 0.8)).toBeLessThan(3 * effectSe);
      expect([size, isAnchor]).toEqual([expect.stringMatching(/B|C/), false]);
    }
    expect(Math.abs(dif.groups[0].mean - dif.groups[1].mean - 1)).toBeLessThan(0.12);
  },
);

test("errors in the bank are not taken for DIF", async () => {
  const bank = syntheticBank(20);
  const wrong = new ItemBank(
    bank.items.map((item, k) => ({
      ...item,
      a: item.a * [0.6, 1.5][k % 2],
      b: item.b + 0.3 * ((k % 3) - 1),
    })),
  );
  expect(flagged(await findDif(sit(bank, { seed: 2, people: 3000, means: [0.5, -0.5] }), wrong))).toEqual([]);
});

test("finds an item whose curves cross, in the one group of three where they do", async () => {
  const bank = syntheticBank(20);
  const effective = (theta, item, group) => (group === 2 && item === 10 ? 0.4 * theta : theta);
  const { rows } = await findDif(sit(bank, { seed: 3, people: 1000, means: [0, 0, 0], effective }), bank);
  expect(rows.filter((row) => row.differsIn.includes("slope"))).toMatchObject([
    { item: "q10", group: "g2", differsIn: ["slope"] },
  ]);
});

test("groups that cannot be compared are refused by name", async () => {
  const bank = syntheticBank(20);
  const matrix = sit(bank, { seed: 4, people: 100, means: [0, 0], length: 5 });
  const apart = { ...matrix, items: matrix.items.map((_, at) => (at % 5) + (at < 500 ? 0 : 10)) };
  await expect(findDif(apart, bank)).rejects.toThrow(/"g1" cannot be compared with "g0"/);
  await expect(findDif(matrix, bank, { reference: "g7" })).rejects.toThrow(/"g0", "g1", found "g7"/);
  await expect(findDif(sit(bank, { seed: 4, people: 20, means: [0, 0] }), bank)).rejects.toThrow(
    /"g0" has 20/,
  );
});

test("when most items are biased one way, the flags on the others come with a warning", async () => {
  const bank = syntheticBank(20);
  const effective = (theta, item, group) => theta - (group === 1 && item % 5 < 3 ? 0.8 : 0);
  const { warnings } = await findDif(sit(bank, { seed: 1, people: 1000, means: [0, 0], effective }), bank);
  expect(warnings.join()).toMatch(/so many items differ for "g1"/);
});
