import { expect, test } from "vitest";
import { readTable } from "../src/index.js";
import { file, itemsOf } from "./files.js";
import { fixture } from "./fixtures.js";
import { workbook } from "./workbook.js";

const HEADER = ["id", "a", "b", "c", "D"];
const withC = (xml) => workbook({ Items: [HEADER, ["x", 1, 0, { xml }, 1]] });

test.each(["mergedc", "chartsheet", "no_r"])("%s.xlsx has three items with c = 0.2", async (name) => {
  expect((await itemsOf(fixture(`${name}.xlsx`))).map(({ c }) => c)).toEqual([0.2, 0.2, 0.2]);
});

test("cells without addresses, and a chart sheet without a chart, do not hide the items", async () => {
  const row = ["x", 1, 0, 0.25, 1];
  const bare = row.map((value, k) => (k === 0 ? value : { xml: `<c><v>${value}</v></c>` }));
  expect(await itemsOf(workbook({ Items: [HEADER, bare] }))).toMatchObject([{ id: "x", c: 0.25 }]);
  const relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const withChart = workbook(
    { Curves: [], Items: [HEADER, row] },
    {
      "xl/chartsheets/sheet1.xml": "<chartsheet></chartsheet>",
      "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="rId1" Type="${relation}/chartsheet" Target="chartsheets/sheet1.xml"/><Relationship Id="rId2" Type="${relation}/worksheet" Target="worksheets/sheet2.xml"/></Relationships>`,
    },
  );
  expect(await itemsOf(withChart)).toMatchObject([{ id: "x", c: 0.25 }]);
});

test("a merged cell holds for each of its rows, and a merged title stays a title", async () => {
  const pools = (await itemsOf(fixture("mergedpool.xlsx"))).map(({ pool }) => pool);
  expect(pools).toEqual(["initial", "initial", "verification", "verification"]);
  const rows = [["Bank 2"], [...HEADER, "content"], ["x", 1, 0, 0, 1, "Sums"], [], ["y", 1, 0, 0, 1]];
  const items = await itemsOf(workbook({ Items: rows }, {}, ["A1:F1", "F3:F9"]));
  expect(items.map(({ attributes }) => attributes.content)).toEqual(["Sums", "Sums"]);
});

test.each(
  [
    fixture("arrayf.xlsx"),
    fixture("sharedf.xlsx"),
    fixture("xw_formula.xlsx"),
    withC('<c r="D2"><f>1/5</f></c>'),
    withC('<c r="D2"><f>1/5</f><v></v></c>'),
  ].map((bytes) => [bytes]),
)("uncalculated formula %# is refused", async (bytes) => {
  await expect(itemsOf(bytes)).rejects.toThrow(/row 2, column "[bc]": this formula was never calculated/);
});

test("a calculated formula is its value, even 0 or empty text", async () => {
  for (const [xml, c] of [
    ['<c r="D2"><f>1/5</f><v>0.2</v></c>', 0.2],
    ['<c r="D2"><f>1-1</f><v>0</v></c>', 0],
    ['<c r="D2" t="str"><f>""</f><v></v></c>', 0],
  ])
    expect(await itemsOf(withC(xml))).toMatchObject([{ c }]);
});

test("a number that a spreadsheet turned into a date is no number", async () => {
  const styles =
    '<styleSheet><cellXfs count="2"><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>';
  const bytes = workbook(
    { Items: [["a"], [{ xml: '<c r="A2" s="1"><v>46023</v></c>' }]] },
    { "xl/styles.xml": styles },
  );
  expect((await readTable(file(bytes))).rows[0].cells).toEqual(["2026-01-01"]);
});
