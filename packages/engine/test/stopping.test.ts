import { ItemBank, Random } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { prepareTest } from "../src/index.js";

const random = new Random(3);
const items = Array.from({ length: 60 }, (_, k) => ({
  id: `i${k}`,
  D: 1,
  a: 0.5 + 1.5 * random.uniform(),
  b: random.normal(),
}));
const bank = new ItemBank(items);
const chance = ({ a, b }, theta) => 1 / (1 + Math.exp(-a * (theta - b)));
const information = (item, theta) => item.a ** 2 * chance(item, theta) * (1 - chance(item, theta));

/** A whole test, with the estimate and the items given after each answer. */
function sit(run, answer, excluded) {
  const steps = [];
  run.start("p", excluded);
  for (let item = run.next(); item >= 0; item = run.next()) {
    const response = answer(item);
    run.record(item, response);
    steps.push({ item, response, theta: run.theta });
  }
  return { steps, ...run.result() };
}

const personAt = (theta) => {
  const responses = items.map((item) => Number(random.uniform() < chance(item, theta)));
  return (item) => responses[item];
};
const ABILITIES = [-2.5, -1, 0, 0.5, 1, 2.5];

// Expected lengths are read off the same person's unstopped test, by each rule's definition.
test("a test ends after three small changes in a row", async () => {
  const whole = await prepareTest(bank, { length: 60 });
  const run = await prepareTest(bank, { length: 60, minChange: 0.08 });
  for (const answer of ABILITIES.map(personAt)) {
    const { steps } = sit(whole, answer);
    const isSmall = (k) => k > 0 && Math.abs(steps[k].theta - steps[k - 1].theta) < 0.08;
    const last = steps.findIndex((_, k) => [k, k - 1, k - 2].every(isSmall));
    expect(sit(run, answer)).toMatchObject({ items: last + 1, stopReason: "change" });
  }
});

test("a test ends when no open item has enough information, but not before its least length", async () => {
  const whole = await prepareTest(bank, { length: 60 });
  const run = await prepareTest(bank, { length: 60, minInformation: 0.3, minLength: 6 });
  const withdrawn = [0, 1, 2, 3, 4, 5, 6, 7];
  for (const answer of ABILITIES.map(personAt)) {
    const { steps } = sit(whole, answer, withdrawn);
    const last = steps.findIndex(
      ({ theta }, k) =>
        k >= 5 && steps.slice(k + 1).every(({ item }) => information(items[item], theta) < 0.3),
    );
    expect(sit(run, answer, withdrawn)).toMatchObject({ items: last + 1, stopReason: "information" });
  }
});

test("answers stay valid when the items that kept a test going are withdrawn", async () => {
  const run = await prepareTest(bank, { length: 60, minInformation: 0.3 });
  const { steps } = sit(run, personAt(0));
  run.start(
    "p",
    [...items.keys()].filter((item) => items[item].a > 0.7),
  );
  for (const { item, response } of steps) {
    expect(run.accepts(item)).toBe(true);
    run.record(item, response);
  }
});

test("an estimate that is held at the end of its range ends no test", async () => {
  const run = await prepareTest(bank, { length: 10, estimator: "ml", minChange: 0.05, minInformation: 0.5 });
  expect(sit(run, () => 1)).toMatchObject({ items: 10, stopReason: "length", flags: ["at-bound"] });
});

test("a form is given in its order, and a withdrawn item is not replaced", async () => {
  const design = { rule: "fixed", form: ["i9", "i2", "i40"], length: 3 };
  const run = await prepareTest(bank, design);
  const given = (excluded) => sit(run, () => 1, excluded).steps.map(({ item }) => item);
  expect([given(), given([2])]).toEqual([
    [9, 2, 40],
    [9, 40],
  ]);
  await expect(prepareTest(bank, { ...design, rule: "mfi" })).rejects.toThrow("no rule but fixed");
  await expect(prepareTest(bank, { ...design, length: 2 })).rejects.toThrow("the form has 3 items");
});
