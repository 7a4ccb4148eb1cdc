import { expect, test } from "vitest";
import { pager } from "../src/tasks/rows.js";

const page = pager({
  headings: ["item", "thresholds", "content", "pool"],
  rows: [
    ["i10", [-0.5, 1], "algebra", null],
    ["i2", [], "geometry", null],
    ["i9", [-1.5, 2], "Algebra II", null],
    ["i1", [0.25, 1], "geometry", null],
  ],
});
const ids = (query) => page({ search: "", from: 0, ...query }).rows.map(([id]) => id);

test("ids sort as people count, lists by their first number, and empty cells last either way", () => {
  expect(ids({ sortBy: "item", order: "ascending" })).toEqual(["i1", "i2", "i9", "i10"]);
  expect(ids({ sortBy: "thresholds", order: "ascending" })).toEqual(["i9", "i10", "i1", "i2"]);
  expect(ids({ sortBy: "thresholds", order: "descending" })).toEqual(["i1", "i10", "i9", "i2"]);
});

test("a search covers every text, and a filter one column", () => {
  expect(ids({ search: " ALGEBRA" })).toEqual(["i10", "i9"]);
  expect(ids({ search: "i1", only: { heading: "content", value: "geometry" } })).toEqual(["i1"]);
});

test("a page says how many rows match, and what each column holds", () => {
  expect(page({ search: "", from: 3 })).toMatchObject({
    total: 4,
    rows: [["i1", [0.25, 1], "geometry", null]],
    kinds: ["text", "decimal", "text", "empty"],
  });
});
