import { expect, test } from "vitest";
import { InputError, ItemBank, itemWarnings } from "../src/internal.js";

const item = { id: "i1", a: 1.2, b: -0.3, D: 1 };

test.each([
  [{ c: 25 }, /column "c".*below 1, found 25/],
  [{ a: "1.2" }, /column "a".*found "1.2"/], // Text is refused by name.
  [{ a: -1 }, /column "a"/],
  [{ a: undefined }, /2PL item needs a discrimination/],
  [{ D: undefined }, /column "D"/],
  [{ b: Number.NaN }, /column "b"/],
  [{ c: 0.5, d: 0.4 }, /column "d"/],
  [{ model: "2PL", c: 0.2 }, /has no guessing/],
  [{ model: "5PL" }, /"5PL" is not supported/],
  [{ c: null }, /column "c".*found null/],
  [{ model: "GRM", thresholds: [0, 1] }, /column "b".*has no difficulty/],
  [{ parameters: { e: 2 } }, /column "e".*has no e/],
  [{ se: { a: -0.1 } }, /column "se_a".*at least 0/],
  [{ se: { c: 0.1 } }, /column "se_c".*has no parameter c/],
  [{ model: "GRM", b: null, thresholds: [0, 1], se: { thresholds: [0.1] } }, /one standard error for each/],
  [{ b: null, thresholds: [0, 1] }, /needs its model stated/],
  [{ model: "GRM", b: null, thresholds: [1, 0] }, /column "b2".*must increase/],
])("refuses %j", (change, message) => {
  expect(() => new ItemBank([{ ...item, ...change }])).toThrow(message);
});

test("a repeated id names both rows", () => {
  const locate = (index) => ({ file: "bank.csv", row: index + 2 });
  expect(() => new ItemBank([item, item], locate)).toThrow(/bank.csv, row 3, column "id".*used by row 2/);
});

test("lists many faults of one kind once", () => {
  const items = Array.from({ length: 25 }, (_, k) => ({ ...item, id: `i${k}`, c: 2 }));
  expect(() => new ItemBank(items)).toThrow(InputError);
  expect(() => new ItemBank(items)).toThrow(/^[^\n]*"i0".*\(and 24 more like it\)$/);
});

test("a cross-loading item follows Segall's equation 7, and survives JSON", () => {
  const stated = new ItemBank([{ id: "x", slopes: { V: 1.1, M: 0.4, S: 0 }, b: 0.5, c: 0.2, D: 1.7 }]);
  const bank = new ItemBank(JSON.parse(JSON.stringify(stated.items)));
  const expected = 0.2 + 0.8 / (1 + Math.exp(-1.7 * (1.1 * (1 - 0.5) + 0.4 * (-1 - 0.5))));
  expect(bank.dimensions).toEqual(["V", "M"]);
  expect(bank.curves[0].probability(bank.abilityAlong(0, [1, -1]), 1)).toBeCloseTo(expected, 14);
});

test("an item with no pool serves both occasions", () => {
  const bank = new ItemBank([item, { ...item, id: "v", pool: "verification" }]);
  expect([bank.pool("initial"), bank.pool("verification")]).toEqual([[0], [0, 1]]);
});

test("implausible parameters are warned of, not refused", () => {
  const [steep] = new ItemBank([{ ...item, a: 40, b: 12 }]).items;
  expect(itemWarnings(steep).map(({ column }) => column)).toEqual(["a", "b"]);
});
