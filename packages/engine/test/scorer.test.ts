import { ItemBank } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { createScorer } from "../src/internal.js";

// Two items on each of two dimensions. By a fine grid, right then wrong has EAP −0.0048 with SE 0.8147.
const pair = [
  { a: 1.2, b: 0 },
  { a: 1, b: -0.5 },
];
const bank = new ItemBank(
  ["V", "M"].flatMap((dimension) => pair.map((item, k) => ({ ...item, id: dimension + k, dimension, D: 1 }))),
);
const answersToV = { length: 2, items: [0, 1], responses: [1, 0] };

test("each dimension is scored from its own items, and one without answers has no score", () => {
  const score = createScorer(bank, { estimator: "eap" })(answersToV);
  expect(score.theta).toEqual({ V: expect.closeTo(-0.0048, 3), M: null });
  expect(score.se).toEqual({ V: expect.closeTo(0.8147, 3), M: null });
  expect(score).toMatchObject({ composite: { theta: null }, items: 2, flags: ["dimension-unanswered"] });
});

test("under a joint prior an unanswered dimension is the regression on the other", () => {
  const jointPrior = {
    dimensions: ["M", "V"],
    mean: [1, 0],
    covariance: [
      [1, 0.5],
      [0.5, 1],
    ],
  };
  const { theta, flags } = createScorer(bank, { jointPrior })({ ...answersToV, responses: [1, 1] });
  expect(theta.M).toBeCloseTo(1 + 0.5 * theta.V, 6);
  expect(flags).toEqual(["dimension-unanswered"]);
});

test("someone with no answers gets no score and a flag", () => {
  const oneDimension = new ItemBank(bank.items.slice(0, 2));
  const score = createScorer(oneDimension)({ length: 0, items: [], responses: [] });
  expect(score).toEqual({ theta: null, se: null, items: 0, flags: ["no-answers"] });
});
