import { answersOf, ItemCatalogue } from "@thetakit/irt-core/internal";
import { expect, test } from "vitest";
import { readResponseColumns } from "../src/index.js";
import { bankOf, file } from "./files.js";

async function read(text, catalogue, options) {
  const batches = [];
  for await (const columns of readResponseColumns(file(text), catalogue, options)) batches.push(columns);
  return batches[0];
}

test.each([
  ["wide", "person;new;other\nA;1;3\nB;;0\n"],
  ["long", "person,item,response\nA,new,1\nB,other,0\nA,other,3"],
])("a %s file names its own items when there is no bank", async (_, text) => {
  const catalogue = new ItemCatalogue();
  const { items, responses, starts } = await read(text, catalogue, { addItems: true });
  expect(catalogue.ids).toEqual(["new", "other"]);
  expect([items, responses, starts].map((column) => column.join(""))).toEqual(["011", "130", "02233"]);
});

test("pretest answers are kept, and any other unknown item is still refused", async () => {
  const catalogue = new ItemCatalogue(await bankOf("id,a,b,D\nq1,1,0,1"), ["new"]);
  const columns = await read("person,new,Q1\nA,1,0", catalogue);
  expect(answersOf(columns, 0, "both")).toEqual({
    length: 2,
    items: Int32Array.of(1, 0),
    responses: Int32Array.of(1, 0),
  });
  await expect(read("person,neww\nA,1", catalogue)).rejects.toThrow(/did you mean "new"/);
});

test("choices, times and groups stay with their answers, when people and occasions are interleaved", async () => {
  const rows = [
    "person,item,response,phase,time,group",
    "A,late,c,verification,12.5,north",
    "B,early,9,initial,,south",
    "A,early,B,initial,3,north",
    "B,late,C,verification,0.25,south",
  ];
  const options = {
    addItems: true,
    keepChoices: true,
    secondsColumn: "time",
    extra: ["group"],
    omitted: ["9"],
    key: file("id,key\nunused,A\nearly,A\nlate,C"),
  };
  const catalogue = new ItemCatalogue();
  const { people, items, responses, choices, seconds } = await read(rows.join("\n"), catalogue, options);
  expect(catalogue.ids).toEqual(["late", "early"]);
  expect(people.map(({ extra }) => extra.group)).toEqual(["north", "south"]);
  expect(
    Array.from(items, (item, k) =>
      [catalogue.ids[item], choices.names[choices.codes[k]], responses[k], seconds[k]].join(),
    ),
  ).toEqual(["early,B,0,3", "late,C,1,12.5", "early,9,0,0", "late,C,1,0.25"]);
  const faulty = [...rows, "B,early,A,initial,-1,south"].join("\n");
  await expect(read(faulty, new ItemCatalogue(), options)).rejects.toThrow(
    /row 6, column "time".*found "-1"\n.*row 6.*already answered item "early" in row 3/,
  );
});
