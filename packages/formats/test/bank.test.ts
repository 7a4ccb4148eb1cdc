import { describe, expect, test } from "vitest";
import { readBank, writeBank } from "../src/index.js";
import { bankOf, file, itemsOf } from "./files.js";
import { workbook } from "./workbook.js";

const CLEAN = "id,a,b,c,D\n007,1.2,-0.5,0.2,1.7\nFrage €ä,0.8,1.25,0,1.7\n";
const ROWS = [
  ["id", "a", "b", "c", "D"],
  ["007", 1.2, -0.5, 0.2, 1.7],
  ["Frage €ä", 0.8, 1.25, 0, 1.7],
];
const clean = await itemsOf(CLEAN);
const body = CLEAN.slice(CLEAN.indexOf("\n"));

test("the clean file reads as written", () => {
  expect(clean).toMatchObject([
    { id: "007", model: "3PL", a: 1.2, b: -0.5, c: 0.2, d: 1, D: 1.7 },
    { id: "Frage €ä", model: "2PL", a: 0.8, b: 1.25 },
  ]);
});

test.each(
  Object.entries({
    "semicolons and decimal commas": CLEAN.replaceAll(",", ";").replaceAll(".", ","),
    "quoted decimal commas": CLEAN.replace(/(-?\d)\.(\d+)/g, '"$1,$2"'),
    tabs: CLEAN.replaceAll(",", "\t"),
    "a byte-order mark and CRLF": `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`,
    "CR alone": CLEAN.replaceAll("\n", "\r"),
    "capitals and spaces": ` ID , A,B ,C,D${body.replaceAll(",", " , ")}`,
    "lower case": `id,a,b,c,d${body}`,
    synonyms: `Item ID,Slope,Difficulty,Guessing,D${body}`,
    "a title and empty rows": `Bank, March 2026\n\n,,,,\n${CLEAN.replaceAll("\n", "\n\n")},,,,`,
    "Excel's sep line": `sep=;\n${CLEAN.replaceAll(",", ";")}`,
    "trailing separators": CLEAN.replaceAll("\n", ",,\n"),
    "R's write.csv": '"","id","a","b","c","D"\n"1","007",1.2,-0.5,0.2,1.7\n"2","Frage €ä",0.8,1.25,NA,1.7',
    "R's write.table": '"a" "b" "c" "D"\n"007" 1.2 -0.5 0.2 1.7\n"Frage €ä" 0.8 1.25 0 1.7',
    "a typographic minus": CLEAN.replace("-", "−"),
    JSON: JSON.stringify({ items: clean }),
    XLSX: workbook({
      Notes: [["Made in March"]],
      Items: [["Our bank"], [], ...ROWS.map((row) => [null, ...row])],
    }),
  }),
)("%s gives the same bank", async (_name, content) => {
  expect(await itemsOf(content)).toEqual(clean);
});

test("standard errors go with the parameters that an item has, and are written back", async () => {
  const bank = await bankOf(
    "id,model,a,b1,b2,SE a,se_b1,se_b2,se_c,sec,D\nx,2PL,1,0.5,,0.1,0.2,,0,A,1\ny,GRM,1,0,1,NA,0.3,0.4,0,B,1",
  );
  expect(bank.items.map(({ se, attributes }) => [se, attributes])).toEqual([
    [{ a: 0.1, b: 0.2 }, { sec: "A" }],
    [{ thresholds: [0.3, 0.4] }, { sec: "B" }],
  ]);
  expect(await itemsOf(writeBank(bank))).toEqual(bank.items);
  expect(await itemsOf(JSON.stringify(bank.items))).toEqual(bank.items);
});

test.each([
  ["id,slope,slope_se,Difficulty,SE (difficulty),D\nx,1,0.2,0,0.5,1", { a: 0.2, b: 0.5 }],
  ["id,model,a,b,d1,d2,se_a,se_b,D\nx,GPCM,1,0,1,-1,0.1,0.5,1", { a: 0.1 }],
])("%j keeps its standard errors", async (text, se) => {
  expect((await itemsOf(text))[0].se).toEqual(se);
});

test("other encodings are refused until they are named", async () => {
  const western = Buffer.from(CLEAN.replace("€", "\x80"), "latin1");
  const unicode = Buffer.from(`\uFEFF${CLEAN}`, "utf16le");
  for (const [bytes, encoding] of [
    [western, "windows-1252"],
    [unicode, "utf-16le"],
  ]) {
    await expect(itemsOf(bytes)).rejects.toThrow(/not UTF-8.*--encoding/);
    expect((await readBank(file(bytes, "x", { encoding }))).bank.items).toEqual(clean);
  }
});

test.each([
  ["id,a,b\nx,1,0", {}, /D is not stated/],
  ["id,a,b,D\nx,1,0,1\ny,1,0,", {}, /row 3, column "D"/],
  ["id,a,b,D\nx,1,0,1.7", { scale: 1 }, /row 2, column "D": D is 1.7, but --scale says 1/],
  ["ID,A,B,C,D\nx,1,0,0.2,1", {}, /may be the upper asymptote/],
  ["id,a,b,Guessing,D\nx,1,0,25,1", {}, /row 2, column "Guessing".*found 25/],
  ["id,a,b,D\nx,1,0,1\nx,1,1,1", {}, /row 3.*already used by row 2/],
  ["id,slop,b,D\nx,1.5,0,1", {}, /column "slop": this looks like the column a/],
  ["id,a,b,guesing,D\nx,1,0,0.2,1", {}, /column "guesing": this looks like the column c/],
  ["id,b,D\nx,0,1", {}, /no column a/],
  ["id,model,a,b,D\nx,3PL,1,0,1", {}, /3PL item needs a value for c/],
  ["id,model,a,b,D\nx,5PL,1,0,1", {}, /"5PL" is not supported/],
  ["id,a,b,se_a,SE a,D\nx,1,0,0.1,0.1,1", {}, /se_a, once each/],
  ["id,a,b,se_b,D\nx,1,0,-1,1", {}, /row 2, column "se_b"/],
  ["id,a,b1,b2,D\nx,1,0,1,1", {}, /GRM and GPCM/],
  ["id,model,a,b1,b2,b3,D\nx,GRM,1,0,,1,1", {}, /column "b2"/],
  ["id,a,b,d1,d2,D\nx,1,0,1,-1,1", {}, /GRM and GPCM/],
  ["id,a,d,D\nx,1,0.5,1", {}, /intercept/],
  ["id,a,b,d,D\nx,2,-0.4,0.8,1", {}, /intercepts/],
  ["id,a,b,b,D\nx,1,0,1,1", {}, /both give b/],
  ["id,a,b,c\nx,1.1,0,0\ny,1,2,0.5,", { scale: 1 }, /row 3: the row has 5 cells/],
  ["x,1,0\nid,a,b\ny,1,1", { scale: 1 }, /row 1: this looks like data/],
  ['id,a,b\n"x,1,0\ny,1,1', { scale: 1 }, /row 2: a quoted cell/],
  ["id,a,b\nx,1,0\nTotal,1,0", { scale: 1 }, /row 3.*summary row/],
  ["", {}, /empty/],
])("%j is refused", async (text, options, message) => {
  await expect(itemsOf(text, options)).rejects.toThrow(message);
});

test("faults of reading and of checking are listed together by row, each kind once", async () => {
  const rows = Array.from({ length: 50 }, (_, k) => (k % 2 ? `i${k},abc,0,0` : `i${k},1,0,25`));
  const error = await itemsOf(`id,a,b,c\n${rows.join("\n")}`, { scale: 1 }).catch((thrown) => thrown);
  expect(error.faults.map(({ row, column, repeats }) => [row, column, repeats])).toEqual([
    [2, "c", 24],
    [3, "a", 24],
  ]);
});

describe("joining", () => {
  const part = (dimension, id) => ({ dimension, file: file(`id,a,b,D\n${id},1,0,1`, `${dimension}.csv`) });

  test("subtests and attributes make one bank", async () => {
    const attributes = file("Item,Content,Pool,Level\nv,Words,Verification,3\nn,Sums,initial,\nold,,,");
    const { bank, warnings } = await readBank([part("NUM", "n"), part("VERB", "v")], { attributes });
    expect(bank.items).toMatchObject([
      { id: "n", dimension: "NUM", pool: "initial", attributes: { content: "Sums" } },
      { id: "v", dimension: "VERB", pool: "verification", attributes: { content: "Words", Level: "3" } },
    ]);
    expect(warnings).toEqual([expect.stringContaining('"old"')]);
  });

  test("clashing ids are refused, or prefixed on request", async () => {
    const parts = [part("NUM", "1"), part("VERB", "1")];
    await expect(readBank(parts)).rejects.toThrow(/VERB.csv, row 2.*also used in NUM.csv/);
    expect((await readBank(parts, { prefixIds: true })).bank.items.map(({ id }) => id)).toEqual([
      "NUM-1",
      "VERB-1",
    ]);
  });

  test.each([
    ["id,pool\nm,initial", /item "n" of the bank has no row/],
    ["id,pool\nn,initial\nn,verification", /row 3.*also in row 2/],
    ["id,dimension\nn,VERB", /the bank gives item "n" "NUM"/],
    ["id,c\nn,0.2", /kept for item parameters/],
  ])("attributes %j are refused", async (text, message) => {
    await expect(readBank([part("NUM", "n")], { attributes: file(text) })).rejects.toThrow(message);
  });
});

describe("workbooks", () => {
  const withC = (xml) => workbook({ Items: [ROWS[0], ["x", 1, 0, { xml }, 1]] });

  test("of two likely sheets, one must be named", async () => {
    const bytes = workbook({ Old: ROWS.slice(0, 2), New: ROWS });
    await expect(itemsOf(bytes)).rejects.toThrow(/"Old", "New"; choose with --sheet/);
    expect((await readBank(file(bytes, "x", { sheet: "new" }))).bank.items).toEqual(clean);
  });

  test("an error is not an empty cell", async () => {
    await expect(itemsOf(withC('<c r="D2" t="e"><v>#DIV/0!</v></c>'))).rejects.toThrow(
      /row 2, column "c".*#DIV/,
    );
  });

  test("one that would unpack or spread too far is refused", async () => {
    await expect(itemsOf(withC('<c r="XFD1048576"><v>1</v></c>'))).rejects.toThrow(/over the limit/);
    const filler = Array.from({ length: 40_000 }, (_, k) => Math.sin(k)).join();
    const bytes = Buffer.from(workbook({ Items: ROWS }, { "filler.xml": filler }));
    // In the archive's directory, an entry's unpacked size stands 22 bytes before its name.
    bytes.writeUInt32LE(129 * 2 ** 20, bytes.lastIndexOf("filler.xml") - 22);
    await expect(itemsOf(bytes)).rejects.toThrow(/unpacked workbook.*128 MB/);
  });
});
