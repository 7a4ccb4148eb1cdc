// The yardstick is `mfi` on the same people. All banks are synthetic. On the first two, the whole-test form of `mei`
// has two to five times its error, and the forms that look ahead by ML about twice.
import { readFileSync } from "node:fs";
import { estimators } from "@thetakit/estimation/internal";
import { ItemBank, Random } from "@thetakit/irt-core/internal";
import { describe, expect, test } from "vitest";
import { simulate } from "../src/internal.js";

function fixture(name) {
  const [, ...rows] = readFileSync(new URL(`fixtures/${name}.csv`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  const cells = rows.map((row) => row.split(","));
  return new ItemBank(cells.map(([id, a, b, c, D]) => ({ id, a: +a, b: +b, c: +c, D: +D })));
}

const random = new Random(1, "graded");
const graded = new ItemBank(
  Array.from({ length: 60 }, (_, k) => {
    const b = 4 * random.uniform() - 2;
    const a = k % 6 === 0 ? 0.05 : 1 + 2 * random.uniform();
    return { id: `g${k}`, model: "GRM", a, thresholds: [b - 0.8, b, b + 0.8], D: 1 };
  }),
);
const names = estimators.map(({ name }) => name);

describe.each([
  ["with guessing of a quarter", fixture("c25"), names],
  ["with items that tell nothing", fixture("slopes"), names],
  ["of graded items", graded, names.filter((name) => name !== "owen")],
])("on a bank %s", (_, bank, usable) => {
  test.each(usable)("mei is about as precise as mfi under %s", async (estimator) => {
    const [mfi, mei] = await simulate(bank, { rule: ["mfi", "mei"], estimator, length: 20, examinees: 400 });
    expect(mei.mse).toBeLessThan(mfi.mse + 2 * Math.hypot(mfi.mseSe, mei.mseSe));
    const useless = bank.items.filter(({ a }) => a < 0.1);
    expect(useless.filter(({ id }) => mei.exposure[id] > 0)).toEqual([]);
  });
});

test("on a reporting scale mei needs the scale's prior, even under WLE", async () => {
  const bank = new ItemBank([35, 45, 55, 65].map((b) => ({ id: `t${b}`, a: 0.15, b, D: 1 })));
  const settings = { rule: ["mei"], length: 2, range: [10, 90], examinees: 10 };
  await expect(simulate(bank, settings)).rejects.toThrow(/State the mean and SD/);
  expect(await simulate(bank, { ...settings, mean: 50, sd: 10 })).toHaveLength(1);
});
