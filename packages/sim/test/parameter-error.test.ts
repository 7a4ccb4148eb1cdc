import { bankHash, bankOfPlan, createScorer, errorsHash } from "@thetakit/engine/internal";
import { ItemBank, Random } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { simulate } from "../src/index.js";

const random = new Random(1, "parameter error");
const truth = new ItemBank(
  Array.from({ length: 400 }, (_, k) => ({
    id: `i${k}`,
    D: 1.7,
    a: Math.exp(0.15 * random.normal()),
    b: random.normal(),
  })),
);
const estimates = truth.items.map(({ a, b, ...item }) => ({
  ...item,
  a: a * Math.exp(0.2 * random.normal()),
  b: b + 0.1 * random.normal(),
}));
const plain = new ItemBank(estimates);
const bank = new ItemBank(estimates.map((item) => ({ ...item, se: { a: 0.2 * item.a, b: 0.1 } })));

async function study(which, settings) {
  const people = [];
  const onPeople = (batch) => void people.push(...batch);
  const all = { rule: ["mfi"], length: 20, examinees: 3000, ...settings };
  return { ...(await simulate(which, all, { trueBank: truth, onPeople }))[0], people };
}

test("standard errors restore the coverage that mfi loses to overestimated slopes, and change no item or score", async () => {
  const [without, allowed] = [await study(plain), await study(bank)];
  expect(without.coverage).toBeLessThan(0.915);
  expect(Math.abs(allowed.coverage - 0.95)).toBeLessThan(0.015);
  const tests = ({ people }) => people.map(({ items, theta }) => `${items} ${theta}`);
  expect(tests(allowed)).toEqual(tests(without));
});

test("a test stops on the standard error that it reports", async () => {
  const { people, stopReasons } = await study(bank, { length: 60, maxSe: 0.3, examinees: 100 });
  expect(stopReasons.se).toBeGreaterThan(90);
  for (const { se, stopReason } of people) if (stopReason === "se") expect(se).toBeLessThanOrEqual(0.3);
});

test("two Rasch items add the variance of their mean difficulty, which is their ML estimate", () => {
  const items = ["x", "y"].map((id) => ({ id, model: "1PL", D: 1, b: 0, se: { b: 0.5 } }));
  const { se } = createScorer(new ItemBank(items), { estimator: "ml" })({
    length: 2,
    items: [0, 1],
    responses: [0, 1],
  });
  // 1/I, and the variance of the mean of two errors that correlate 0.2.
  expect(se ** 2).toBeCloseTo(2 + (0.25 * 1.2) / 2, 6);
});

test("one item with a huge standard error costs about what leaving it out would", () => {
  const answers = {
    length: 40,
    items: [...Array(40).keys()],
    responses: [...Array(40).keys()].map((k) => k % 2),
  };
  const seWith = (b) => {
    const items = answers.items.map((k) => ({ id: `i${k}`, model: "1PL", D: 1, b: 0, se: { b: k ? 0 : b } }));
    return createScorer(new ItemBank(items), { estimator: "ml" })(answers).se;
  };
  // Its chance of a right answer, a half, has at most the variance 1/4: that is added to the information, 10.
  expect(seWith(99)).toBeCloseTo(Math.sqrt(10 + 1 / 4) / 10, 6);
});

test("uncorrelated dimensions get the same allowance together as apart", () => {
  const battery = new ItemBank(bank.items.map((item, k) => ({ ...item, dimension: "AB"[k % 2] })));
  const answers = {
    length: 20,
    items: [...Array(20).keys()],
    responses: truth.items.map(({ b }) => Number(b < 0.4)),
  };
  const jointPrior = {
    dimensions: ["A", "B"],
    mean: [0, 0],
    covariance: [
      [1, 0],
      [0, 1],
    ],
  };
  const [apart, together] = [{ estimator: "map" }, { jointPrior }].map((options) =>
    createScorer(battery, options)(answers),
  );
  expect(together.se.A).toBeCloseTo(apart.se.A, 5);
  expect(together.composite.se).toBeCloseTo(apart.composite.se, 5);
});

test("a true bank must hold the bank's items", async () => {
  const trueBank = new ItemBank(truth.items.slice(1));
  await expect(simulate(bank, { length: 5 }, { trueBank })).rejects.toThrow(/lacks "i0"/);
});

test("a plan's guarantee is tied to the standard errors", () => {
  const guarantee = { margin: 1, risk: 0.05, errorsHash: errorsHash(bank.items) };
  const rules = { reserved: [], bankHash: bankHash(bank), population: { dimensions: ["theta"] }, guarantee };
  expect(bankOfPlan(bank, rules)).toBe(bank);
  expect(() => bankOfPlan(plain, rules)).toThrow(/standard errors/);
});
