import { expect, test } from "vitest";
import { readResponses } from "../src/index.js";
import { answersIn, bankOf, file, peopleIn, stream } from "./files.js";
import { workbook } from "./workbook.js";

const bank = await bankOf("id,model,a,b,b1,b2,D\nq1,2PL,1,0,,,1\nq2,2PL,1,1,,,1\nrätsel,GRM,1,,-1,1,1");
const pooled = await bankOf("id,a,b,pool,D\nq1,1,0,initial,1\nq2,1,1,verification,1");
const WIDE = "person,q2,q1,rätsel\n007,1,0,2\nZoë,,1,NA\nnobody,,,\n";
const PEOPLE = ["007: q2=1 q1=0 rätsel=2", "Zoë: q1=1", "nobody: "];

test.each(
  Object.entries({
    wide: WIDE,
    "wide, as typed":
      'Spring sitting\n\nCandidate ID; Q2 ;Q1;RÄTSEL\n007;1,0;FALSE; 2\n\n"Zoë";;1;n/a\nnobody;;;',
    "R's row names": WIDE.replace("person", '""'),
    long: "person,item,response\n007,q2,1\n007,q1,0\n007,rätsel,2\nZoë,q1,1\nnobody,q1,",
    "long, interleaved": "Item,Score,ID\nq2,1,007\nq2,NA,Zoë\nq1,0,007\nq1,1,Zoë\nq1,,nobody\nrätsel,2,007",
    XLSX: file(
      workbook({ Data: [["person", "q2", "q1", "rätsel"], ["007", 1, 0, 2], ["Zoë", null, 1], ["nobody"]] }),
    ),
    "a stream of single bytes": stream(`\uFEFF${WIDE.replaceAll("\n", "\r\n")}`, 1),
  }),
)("%s gives the same people", async (_name, input) => {
  expect(await peopleIn(input, bank)).toEqual(PEOPLE);
});

test("without ids, a row with no answers does not renumber those below it", async () => {
  expect(await peopleIn("q1,q2\n1,0\n,\n0,1", bank)).toEqual(["1: q1=1 q2=0", "3: q1=0 q2=1"]);
});

test("occasions come from a phase column, in either layout, or from pools", async () => {
  const expected = ["a: q1=1 / q2=0", "b: q1=0 / q2=1"];
  const blocks =
    "person,item,response,phase\na,q1,1,initial\nb,q1,0,Initial\nb,q2,1,verification\na,q2,0,verification";
  const rows = "person,phase,q1,q2\na,initial,1,\nb,initial,0,\na,verification,,0\nb,verification,,1";
  const unmarked = "person,q1,q2\na,1,0\nb,0,1";
  expect(await peopleIn(blocks, bank)).toEqual(expected);
  expect(await peopleIn(rows, bank)).toEqual(expected);
  expect(await peopleIn(unmarked, pooled, { requirePhases: true })).toEqual(expected);
  await expect(peopleIn(unmarked, bank, { requirePhases: true })).rejects.toThrow(/which occasion/);
  await expect(answersIn(blocks, bank)).rejects.toThrow(/two occasions/);
  expect(await answersIn(blocks, bank, { phase: "verification" })).toEqual(["q2=0", "q2=1"]);
  expect(await answersIn(blocks, bank, { phase: "both" })).toEqual(["q1=1 q2=0", "q1=0 q2=1"]);
});

test("a key marks raw choices, and codes say what is wrong and what is left out", async () => {
  const raw = "person,q1,q2,rätsel\na,b,C,2\nb,A,d,9\nc,9,-,-\nd,,A,";
  const marked = ["a: q1=1 q2=1 rätsel=2", "b: q1=0 q2=1 rätsel=0", "c: q1=0", "d: q2=0"];
  const codes = { omitted: ["9"], notGiven: ["-"] };
  for (const key of ["id,key\nq1,B\nq2,C|D", "q1,q2\nB,C|D"]) {
    expect(await peopleIn(raw, bank, { key: file(key), ...codes })).toEqual(marked);
  }
  expect(await peopleIn("person,q1,q2\na,,NA", bank, { omitted: ["blank"] })).toEqual(["a: q1=0"]);
});

test("named extra columns are kept, from whichever row has them", async () => {
  const text = "person,Name,item,response\na,,q1,1\na,Ann,q2,0";
  const { value } = await readResponses(file(text), bank, { extra: ["name"] }).next();
  expect(value).toMatchObject([{ person: "a", extra: { name: "Ann" }, row: 2 }]);
});

const key = (text) => ({ key: file(`id,key\n${text}`) });

test.each([
  ["person,q1,q22\na,1,0", {}, /row 1, column "q22": the bank has no item "q22" \(did you mean "q2"\?\)/],
  ["person,name,q1\na,Ann,1", {}, /column "name".*--extra/],
  ["person,q1\na,1", { extra: ["name"] }, /no column "name"/],
  ["pupil,q1\na,1", {}, /--person-column/],
  ["person,q1,Q1\na,1,1", {}, /two columns/],
  ["person,q1\na,2", {}, /row 2, column "q1": person "a", item "q1": the score must be 0 or 1, found "2"/],
  ["person,rätsel\na,3", {}, /0 to 2/],
  ["person,q1\na,0.5", {}, /found "0.5"/],
  ["person,q1\na,1\nb,1\na,0", {}, /row 4.*already in row 2/],
  ["person,q1,q2\na,1,0\nb,1", {}, /row 3: the row has 2 cells/],
  ["person,q1\n,1", {}, /id is missing/],
  ["person,q1", {}, /no people/],
  ["person,item,response\na,q9,1", {}, /row 2, column "item": person "a": the bank has no item "q9"/],
  [
    "person,item,response\na,q2,1\na,q1,1\nb,q1,1\na,q1,0",
    {},
    /row 5.*"a" already answered item "q1" in row 3/,
  ],
  ["person,item,response,phase\na,q1,1,", {}, /phase is missing/],
  ["person,item,response,phase\na,q1,1,home", {}, /initial or verification, found "home"/],
  ["person,q1,q2\na,A,B", key("q1,A"), /item "q2": the key has no entry/],
  ["person,q1\na,2", key("q1,B"), /the key is text, but the choice is "2"/],
  ["person,q1\na,-9", key("q1,2"), /--omitted or --not-given/],
  ["person,q1,q2\na,1,0", key("q1,1\nq2,4"), /scored already/],
  ["person,q1\na,4", { ...key("q1,4"), omitted: ["4"] }, /also the key/],
  ["person,q1\na,9", { omitted: ["9"], notGiven: ["9"] }, /both omitted and not given/],
])("%j is refused", async (text, options, message) => {
  await expect(peopleIn(text, bank, options)).rejects.toThrow(message);
});

test("a wide file gives people before it has all been read, and counts every fault", async () => {
  const rows = Array.from({ length: 5000 }, (_, k) => `p${k},${k < 4000 ? 1 : 7}`);
  const batches = readResponses(stream(`person,q1\n${rows.join("\n")}`, 1000), bank);
  expect((await batches.next()).value[0].person).toBe("p0");
  const error = await (async () => {
    for await (const _ of batches);
  })().catch((thrown) => thrown);
  expect([error.faults.length, error.faults[0].row, error.total]).toEqual([1, 4002, 1000]);
});
