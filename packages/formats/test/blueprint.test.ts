import { expect, test } from "vitest";
import { readBlueprint, withPassageAttributes } from "../src/internal.js";
import { file } from "./files.js";
import { workbook } from "./workbook.js";

const HEADER = "CONSTRAINT_ID,TYPE,WHAT,CONDITION,LB,UB,ONOFF\n";
const read = (rows) => readBlueprint(file(HEADER + rows, "some/folder/rules.csv"));

test.each([
  ["Number,Item,,20,20,", { count: "items", exactly: 20 }],
  ["COUNT,Passage,Per Test,2,3,ON", { count: "passages", min: 2, max: 3 }],
  ["Number,Item,Per Stimulus,3,5,NA", { count: "items", per: "STID", min: 3, max: 5 }],
  ["Number,Item,SKILL,1,NA,", { count: "items", per: "SKILL", min: 1 }],
  ['Number,Item,"SKILL == ""x""",0,2,', { count: "items", where: 'SKILL == "x"', min: 0, max: 2 }],
  ['Sum,Item,"TIME, N %in% c(1, 2)",5,9,', { sum: "TIME", where: "N %in% c(1, 2)", min: 5, max: 9 }],
  ['Sum,Item,"TIME[N %in% c(1, 2)]",5,9,', { sum: "TIME", where: "N %in% c(1, 2)", min: 5, max: 9 }],
  ["Average,Stimulus,WORDS,200,300.5,", { mean: "WORDS", of: "passages", min: 200, max: 300.5 }],
  ["Order,Stimulus,GENRE,,,", { order: "GENRE", of: "passages" }],
  ["Mutually Exclusive,Item,N == 1,NA,NA,", { enemies: "N == 1" }],
  ["AllorNone,Item,N == 1,,,", { allOrNone: "N == 1" }],
  ["Not Include,Item,N == 1,,,", { exclude: "N == 1" }],
])("reads %s", async (row, expected) => {
  const { constraints } = await read(`K0,Nonsense,,,,,OFF\nK1,${row}`);
  expect(constraints).toEqual([{ name: "K1", ...expected, source: { file: "rules.csv", row: 3 } }]);
});

test.each([
  ["K1,Ratio,Item,,1,2,", 'row 2, column "TYPE": constraints of type "Ratio" are not supported'],
  ["K1,Number,Items or so,,1,2,", 'column "WHAT"'],
  ["K1,Number,Item,,many,2,", 'column "LB"'],
  ["K1,Number,Item,,3,2,", "row 2: the lower bound, 3, is above"],
  ["K1,Number,Item,,1,2,no", 'column "ONOFF"'],
  ["K1,Enemy,Item,N == 1,0,2,", "takes no bounds"],
  ["K1,Mean,Item,TIME[N == 1],0,2,", "write it as a Sum"],
  ["", "no constraints"],
])("refuses %s", async (row, message) => {
  await expect(read(row)).rejects.toThrow(message);
});

test("a workbook, semicolons and YAML give the same constraint", async () => {
  const cells = [
    ["type", "what", "condition", "lb", "ub"],
    ["Sum", "Item", "TIME", 1.5, 9],
  ];
  for (const content of [
    workbook({ Rules: cells }),
    "\uFEFFType;What;Condition;LB;UB\r\nSum;Item;TIME;1,5;9\r\n",
    "# Timing\nconstraints:\n  - { sum: TIME, min: 1.5, max: 9 }",
  ]) {
    expect((await readBlueprint(file(content))).constraints).toMatchObject([
      { sum: "TIME", min: 1.5, max: 9 },
    ]);
  }
});

test("passages' attributes join by STID, once each", async () => {
  const blueprint = await read("K1,Number,Item,,4,4,");
  expect(await withPassageAttributes(blueprint, file("STID,GENRE\n007,story"))).toMatchObject({
    passages: "STID",
    passageAttributes: { "007": { GENRE: "story" } },
  });
  await expect(withPassageAttributes(blueprint, file("STID,GENRE\ns,story\ns,poem"))).rejects.toThrow(
    "row 3",
  );
});
