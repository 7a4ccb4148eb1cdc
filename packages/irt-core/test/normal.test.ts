import { expect, test } from "vitest";
import { inverseMillsRatio, normalCdf, normalQuantile } from "../src/internal.js";

// Values of R's pnorm.
test.each([
  [-20, 2.75362411860623e-89],
  [-4.1, 2.06575069125468e-5],
  [-3.9, 4.80963440176027e-5],
  [-1, 0.158655253931457],
  [0, 0.5],
  [1.96, 0.97500210485178],
  [5, 0.999999713348428],
])("Φ(%d) and its inverse", (z, p) => {
  expect(normalCdf(z) / p).toBeCloseTo(1, 12);
  expect(normalQuantile(p)).toBeCloseTo(z, 8);
});

test("the inverse Mills ratio follows its asymptotic series where φ and Φ underflow", () => {
  // x + 1/x − 2/x³ + 10/x⁵ − …, at x = 100.
  expect(inverseMillsRatio(-100)).toBeCloseTo(100 + 1e-2 - 2e-6 + 1e-9, 10);
  expect([inverseMillsRatio(0), inverseMillsRatio(100)]).toEqual([
    expect.closeTo(Math.sqrt(2 / Math.PI), 14),
    0,
  ]);
});
