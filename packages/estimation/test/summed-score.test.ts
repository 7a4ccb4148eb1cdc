import { ItemBank } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { summedScoreDistribution } from "../src/internal.js";

const { curves } = new ItemBank([
  { id: "1", D: 1, a: 1.2, b: 0.3, c: 0.2 },
  { id: "2", D: 1, model: "GRM", a: 0.9, thresholds: [-1, 0, 1.5] },
  { id: "3", D: 1, a: 2, b: -1 },
  { id: "4", D: 1, model: "GPCM", a: 0.7, thresholds: [0.5, -0.5] },
]);

test("the recursion gives what listing every pattern of answers gives, whole or in two parts", () => {
  const expected = new Array(8).fill(0);
  const list = (item, sum, chance) => {
    if (item === curves.length) expected[sum] += chance;
    for (let k = 0; k < (curves[item]?.categories ?? 0); k++)
      list(item + 1, sum + k, chance * curves[item].probability(0.4, k));
  };
  list(0, 0, 1);
  const near = expected.map((chance) => expect.closeTo(chance, 14));
  expect([...summedScoreDistribution(curves, 0.4)]).toEqual(near);
  const half = summedScoreDistribution(curves.slice(0, 2), 0.4);
  expect([...summedScoreDistribution(curves.slice(2), 0.4, half)]).toEqual(near);
});
