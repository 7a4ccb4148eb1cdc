import { ItemBank } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { createScorer, prepareTest } from "../src/internal.js";

const bankOn = (mean, sd) =>
  new ItemBank([-1, -0.2, 0.4, 1.1].map((b, k) => ({ id: `i${k}`, D: 1.7, a: 1.2 / sd, b: mean + sd * b })));
const [usual, tScores] = [bankOn(0, 1), bankOn(50, 10)];
const answers = { items: [0, 1, 2, 3], responses: [1, 1, 0, 1], length: 4 };
const prior = { mean: 50, sd: 10 };

test.each(["ml", "wle", "map", "eap"])("%s on T-scores is 50 + 10 times the usual score", (estimator) => {
  const { theta, se } = createScorer(usual, { estimator })(answers);
  expect(createScorer(tScores, { estimator, prior })(answers)).toMatchObject({
    theta: expect.closeTo(50 + 10 * theta, 3),
    se: expect.closeTo(10 * se, 3),
  });
});

test.each([{ estimator: "wle" }, { estimator: "eap" }, { estimator: "map", range: [10, 90] }])(
  "a bank of T-scores is refused under %j",
  async (options) => {
    expect(() => createScorer(tScores, options)).toThrow("difficulties lie around 51");
    await expect(prepareTest(tScores, { length: 2, ...options })).rejects.toThrow("lie around 51");
  },
);

test("far-out difficulties on the usual scale are scored", () => {
  expect(createScorer(bankOn(50, 1))(answers)).toMatchObject({ theta: 4, flags: ["at-bound"] });
});

test("a cut that no score can cross is refused", async () => {
  const two = new ItemBank(usual.items.map((item, k) => ({ ...item, dimension: "AB"[k % 2] })));
  const subtests = ["A", "B"].map((dimension) => ({ dimension, length: 1 }));
  await expect(prepareTest(usual, { length: 2, cut: 50 })).rejects.toThrow("range of scores, -4 to 4");
  await expect(prepareTest(two, { subtests, cut: 50 })).rejects.toThrow("range of scores, -4 to 4");
  await expect(prepareTest(tScores, { length: 2, prior, cut: 0.5 })).rejects.toThrow("10 to 90");
  expect((await prepareTest(tScores, { length: 2, prior, cut: 50 })).cut).toBe(50);
});

test("weights are refused on one dimension", () => {
  expect(() => createScorer(usual, { weights: { NUM: 2 } })).toThrow("several dimensions");
});
