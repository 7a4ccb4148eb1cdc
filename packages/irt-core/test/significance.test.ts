import { expect, test } from "vitest";
import { chiSquareTail, falseDiscoveryRates } from "../src/significance.js";

test.each([
  [0.3, 1, 5.83882420770365e-1],
  [3.84, 1, 5.00435212487052e-2],
  [7, 2, 3.01973834223185e-2],
  [25, 7, 7.5880025565825e-4],
  [1700, 1601, 4.21332030124753e-2],
  [90, 4, 1.31675854705272e-18],
])("the χ² tail at %d on %d degrees of freedom is that of R's pchisq", (x, df, expected) => {
  expect(chiSquareTail(x, df) / expected).toBeCloseTo(1, 9);
});

test('false discovery rates are those of R\'s p.adjust(p, "BH")', () => {
  const expected = [0.2 / 3, 0.005, 0.375, 0.2 / 3, 0.9];
  expect(falseDiscoveryRates([0.04, 0.001, 0.3, 0.03, 0.9])).toEqual(
    expected.map((q) => expect.closeTo(q, 12)),
  );
});
