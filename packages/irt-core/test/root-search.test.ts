import { expect, test } from "vitest";
import { findRoot, leastWhere } from "../src/internal.js";

// Unguarded, Newton's method on an arctangent diverges from more than 1.39 away.
const falling = (x) => ({ value: -Math.atan(x - 1), slope: -1 / (1 + (x - 1) ** 2) });

test.each([{ value: 1e-12 }, { step: 1e-9 }])("a root is found from far away, to %j", (tolerance) => {
  expect(findRoot(falling, -50, 50, 20, tolerance)).toBeCloseTo(1, 10);
  expect([findRoot(falling, 2, 5, 4, tolerance), findRoot(falling, -5, 0, -4, tolerance)]).toEqual([2, 0]);
});

test("bisection gives a value at which the condition holds", () => {
  const root = leastWhere((x) => x * x >= 2, 0, 2, 30);
  expect(root).toBeCloseTo(Math.SQRT2, 8);
  expect(root).toBeGreaterThan(Math.SQRT2);
});
