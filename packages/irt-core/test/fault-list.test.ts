import { expect, test } from "vitest";
import { FaultList } from "../src/internal.js";

function linesOf(faults) {
  const list = new FaultList();
  for (const fault of faults) list.add(fault);
  try {
    list.throwIfAny();
  } catch (error) {
    return error.message.split("\n");
  }
}
const many = (length, fault) => Array.from({ length }, (_, k) => fault(k));
const negative = (k, column = "a") => ({ row: k + 2, column, problem: `item "i${k}" has -0.${k}` });

test("200 faults that are alike become one, and hide no other", () => {
  expect(linesOf([...many(200, negative), negative(200, "c"), { row: 203, problem: "no id" }])).toEqual([
    'row 2, column "a": item "i0" has -0.0 (and 199 more like it, in rows 3, 4, 5, 6, 7, 8, 9, 10, …)',
    'row 202, column "c": item "i200" has -0.200',
    "row 203: no id",
  ]);
});

test("a few are each listed, and one in many columns is listed once", () => {
  expect(linesOf(many(3, negative))).toHaveLength(3);
  expect(linesOf(many(4, (k) => ({ row: 1, column: `q${k}`, problem: "unknown" })))).toEqual([
    'row 1, column "q0": unknown (and 3 more like it, in columns "q1", "q2", "q3")',
  ]);
});

test("past twenty kinds, faults are counted", () => {
  const lines = linesOf(many(150, (k) => ({ problem: `kind${k}` })));
  expect([lines.length, lines[20]]).toEqual([21, "… and 130 more"]);
});
