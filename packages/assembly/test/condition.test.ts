import { ItemBank } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { itemAttributes } from "../src/attributes.js";
import { matching } from "../src/condition.js";

const rows = [
  { DOK: "1", "Item type": "MC", P: "0.5", KEY: "TRUE", STD: "1.1" },
  { DOK: "2", "Item type": "CR", P: "NA", KEY: "FALSE", STD: "1.10" },
  { DOK: "3", "Item type": "MC", P: "-0,25", KEY: "FALSE", STD: "2" },
  { DOK: "10", P: "0.9", KEY: "TRUE", STD: "2" },
];
const table = itemAttributes(
  new ItemBank(rows.map((attributes, k) => ({ id: `00${k}`, a: 1, b: k, D: 1, attributes }))),
);

// Where the condition is valid R, the expected rows are those of `which(condition) - 1`.
test.each([
  ["DOK >= 2", [1, 2, 3]],
  ["2 < DOK", [2, 3]],
  ["DOK %in% c(1, 3L)", [0, 2]],
  ["DOK %in% 2:9", [1, 2]],
  ["DOK == 1 | DOK == 2 & KEY", [0]],
  ["(DOK == 2 | DOK == 3) & P < 0", [2]],
  ["!DOK %in% c(1, 2)", [2, 3]],
  ['ITEM.TYPE != "MC"', [1]],
  ["!`Item type` %in% 'MC'", [1, 3]],
  ["!(P > 0)", [2]],
  ["P > 0.6 | DOK == 2", [1, 3]],
  ["!is.na(P) & P >= -2.5e-1", [0, 2, 3]],
  ["!KEY", [1, 2]],
  ["key", [0, 3]],
  ["001, 002", [1, 2]],
  ['STD == "1.10"', [1]],
  ["itemtype = “CR”", [1]],
  ['ID %in% c("001", "003") & b > 1', [3]],
  [
    [2, "003"],
    [2, 3],
  ],
  [{ dok: [1, 2], key: true }, [0]],
])("%j matches %j", (condition, expected) => {
  expect(matching(condition, table)).toEqual(expected);
});

test.each([
  ["DOC == 1", 'no attribute "DOC"'],
  ["constructor == 1", 'no attribute "constructor"'],
  ['ITEM.TYPE %in% c("MC", "cr")', 'did you mean "CR"'],
  ["DOK != 4", "no item has the DOK 4"],
  ["009", 'no item has the id "009"'],
  ["DOK > 10", "no item matches"],
  ["STD == 1.1", 'could be "1.1" or "1.10"'],
  ["ITEM.TYPE == MC", "text in quotes"],
  ["ITEM.TYPE > 1", "must be a number"],
  ["DOK == 1 and KEY", "needs &, | or the end"],
  ["1 < DOK < 3", "needs &, | or the end"],
  ["DOK + 1 > 2", "needs a comparison"],
  ["(DOK == 1", "closing bracket"],
  ['grepl("M", ITEM.TYPE)', "grepl() cannot be used"],
  ["", "needs an attribute"],
  [`${"(".repeat(60)}KEY`, "at most 50 deep"],
])("%j is refused", (condition, message) => {
  expect(() => matching(condition, table)).toThrow(message);
});
