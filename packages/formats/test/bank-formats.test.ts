import { expect, test } from "vitest";
import { readBank } from "../src/index.js";
import { file, itemsOf } from "./files.js";
import { bilog, flexmirt, MIRT, parscale, TESTDESIGN, WINSTEPS_ROWS, winsteps } from "./vendor-files.js";

// Expected values are worked by hand from each program's formula: b = −intercept / slope, bₖ = location − dₖ.
const near = (value) => expect.closeTo(value, 10);

test("BILOG-MG: fixed columns, and subtests as dimensions", async () => {
  expect(await itemsOf(bilog(), { scale: 1.7 })).toMatchObject([
    { id: "R 1", model: "3PL", a: 1.25, b: -0.4, c: 0.2, D: 1.7, attributes: { content: "READING" } },
    { id: "LONGNAME", model: "2PL", b: -120.5 },
  ]);
  const two = await itemsOf(bilog("WRITING"), { scale: 1.7 });
  expect(two.map((item) => item.dimension)).toEqual(["READING", "WRITING"]);
});

test.each([
  [3, [0.75, -0.75, 0], "GRM"],
  [7, [0, 0.75, -0.75], "GPCM"],
])("PARSCALE model %i: a block's items share their category parameters", async (code, offsets, model) => {
  expect(await itemsOf(parscale(code, offsets), { scale: 1 })).toMatchObject([
    { id: "0001", model: "3PL", a: 1.1, b: 0.3, c: 0.25 },
    { id: "0002", model, a: 0.9, thresholds: [-0.25, 1.25] },
    { id: "0003", model, a: 1.4, thresholds: [-1.75, -0.25] },
  ]);
});

test("flexMIRT: logit guessing, intercepts, trend contrasts and two factors", async () => {
  const text = flexmirt(
    `1 mc 1 1 1 2 ${Math.log(0.25)} 1 2`,
    "1 two 1 1 2 2 -1 0.5",
    "1 rated 1 1 2 3 3 -1 2",
    "1 credit 1 1 3 3 0 1 0 2 0 1 2",
    "1 two 2 1 2 2 -1 0.5",
  );
  expect(await itemsOf(text)).toMatchObject([
    { id: "mc", model: "3PL", a: 2, b: -0.5, c: near(0.2), D: 1 },
    { id: "two", model: "2PL", a: 0.5, b: 2 },
    { id: "rated", model: "GRM", thresholds: [-1.5, 0.5] },
    // Category intercepts 0, 1 + 2 sin(π/2) = 3 and 2 + 2 sin(π) = 2.
    { id: "credit", model: "GPCM", a: 2, thresholds: [near(-1.5), near(0.5)] },
  ]);
  expect(await itemsOf(flexmirt("1 x 1 2 2 2 1 1.5 0.5"))).toMatchObject([
    { slopes: { F1: 1.5, F2: 0.5 }, b: -0.5 },
  ]);
});

test("Winsteps: fixed width and CSV agree, and an item with no estimate is left out", async () => {
  const { bank, warnings } = await readBank(file(winsteps(...WINSTEPS_ROWS)));
  expect(bank.items).toMatchObject([
    { id: "First sum", a: 1, b: -0.75, D: 1 },
    { id: "Q3", b: 1.2 },
  ]);
  expect(warnings).toEqual([expect.stringContaining('row 4: item "Too easy"')]);
  const csv = `";","ITEM","A quiz"\n";ENTRY","MEASURE","STATUS","COUNT","SCORE","ERROR","NAME"
1,-.75,1,400.0,270.0,.12,"First sum"\n3,1.20,2,400.0,100.0,.13,"Q3"`;
  expect(await itemsOf(csv)).toEqual(bank.items);
});

test("mirt: an intercept d between 0 and 1 is not an asymptote, and gpcm is told from graded", async () => {
  const items = await itemsOf(MIRT);
  expect(items).toMatchObject([
    { id: "mc", model: "3PL", a: 2, b: -0.45, c: 0.2, d: 1, D: 1 },
    { id: "graded", model: "GRM", thresholds: [-1.5, 0.5] },
    { id: "credit", model: "GPCM", thresholds: [-1.5, 0.5] },
  ]);
  expect(await itemsOf('"","a","b","g","u"\n"mc",2,-0.45,0.2,1')).toEqual([items[0]]);
  expect(await itemsOf('"","a","b1","b2"\n"credit",2,-1.5,0.5', { format: "mirt", model: "gpcm" })).toEqual([
    items[2],
  ]);
  expect(
    await itemsOf('"","items.a1","items.d","items.g","items.u","means","F1"\n"mc",2,0.9,0.2,1,0,1'),
  ).toEqual([items[0]]);
  expect(await itemsOf("item,a1,a2,d,g,u\nx,1.5,0.5,1,0,0.9")).toMatchObject([
    { slopes: { F1: 1.5, F2: 0.5 }, b: -0.5, d: 0.9 },
  ]);
});

test("catR: an item is its row, and the headings tell the model", async () => {
  const options = { scale: 1 };
  expect(await itemsOf("a\tb\tc\td\tGroup\n1.1\t0.2\t0.1\t1\tOral\n", options)).toMatchObject([
    { id: "1", model: "3PL", attributes: { content: "Oral" } },
  ]);
  expect(await itemsOf('"alphaj" "betaj1" "betaj2"\n"1" 1.2 -1 1\n"2" 0.9 0 NA', options)).toMatchObject([
    { id: "1", model: "GRM", thresholds: [-1, 1] },
    { id: "2", thresholds: [0] },
  ]);
  expect(await itemsOf("deltaj1,deltaj2\n1,-1", options)).toMatchObject([{ model: "PCM", a: 1 }]);
});

test("TestDesign: the model says what each PAR holds", async () => {
  expect(await itemsOf(TESTDESIGN)).toMatchObject([
    { id: "r", model: "1PL", a: 1, b: 0.4, D: 1 },
    { id: "t", model: "3PL", a: 1.2, b: 0.1, c: 0.2 },
    { id: "p", model: "PCM", a: 1, thresholds: [-1, 1] },
    { id: "g", model: "GRM", a: 1.5, thresholds: [-1, 0.5] },
  ]);
});

test("jsCAT: slipping is the upper asymptote itself", async () => {
  const long = await itemsOf(
    '[{"id":"x","discrimination":1.2,"difficulty":-0.3,"guessing":0.2,"slipping":0.95}]',
  );
  expect(long).toMatchObject([{ model: "4PL", a: 1.2, b: -0.3, c: 0.2, d: 0.95, D: 1 }]);
  expect(await itemsOf('[{"id":"x","a":"1.2","b":-0.3,"c":0.2,"d":0.95}]', { format: "jscat" })).toEqual(
    long,
  );
});

test.each([
  ["BILOG-MG without D", bilog(), {}, /D is not stated.*LOGISTIC/],
  ["catR without D", "a,b,c,d\n1,0,0,1", {}, /D is not stated.*catR/],
  ["a JSON list without D", '[{"id":"x","a":1,"b":0,"c":0,"d":1}]', {}, /D is not stated/],
  ["mirt with another D", MIRT, { scale: 1.7 }, /mirt file has D = 1, but --scale says 1.7/],
  ["BILOG-MG cut short", bilog().split("LONGNAME")[0], { scale: 1 }, /2 items are declared, but 1 follow/],
  ["PARSCALE's normal ogive", parscale(1, [1, -1, 0]), { scale: 1 }, /normal-ogive/],
  ["flexMIRT's nominal model", flexmirt("1 n 1 1 3 3 0 1 0.4 2 0 1 2"), {}, /row 1.*nominal model/],
  ["flexMIRT's groups", flexmirt("1 x 1 1 2 2 1 1", "1 x 2 1 2 2 0 1"), {}, /differs between groups/],
  [
    "a Winsteps rating scale",
    winsteps("     1     .20  1   400.0    380.0    .07   .70 1 R . A"),
    {},
    /rating-scale/,
  ],
  [
    "Winsteps in other units",
    winsteps("     1   42.50  1   400.0    270.0   1.20   .42 1 R . A"),
    {},
    /not in logits/,
  ],
  [
    "mirt's nominal model on two factors",
    '"",a1,a2,ak0,ak1,ak2,d0,d1,d2\nx,1,1,0,0.3,2,0,1,1',
    {},
    /row 2.*nominal model/,
  ],
  ["mirt's nested logit", '"",a,b,g,u,a1,a2,c1,c2\nx,1,0,0,1,-0.5,0.5,0.1,-0.1', {}, /nested-logit/],
  ["mirt's graded rating scale", '"",a1,b1,b2,c\nx,1,1,-1,0', {}, /rating-scale/],
  ["mirt's ideal point", '"",a1,d\nx,1,-0.4', {}, /ideal-point/],
  [
    "catR's nominal model with a D",
    "alpha1,c1,alpha2,c2\n1,0,2,1",
    { scale: 1.7 },
    /D is 1, but --scale says 1.7/,
  ],
  ["an unknown TestDesign model", "ID,MODEL,PAR1\nx,NRM,1", {}, /row 2.*"NRM" is not supported/],
  ["a TestDesign item short of a PAR", "ID,MODEL,PAR1,PAR2\nx,3PL,1,0", {}, /a, b, c, but 2 are given/],
  ["an unknown format", MIRT, { format: "sas" }, /unknown bank format "sas"/],
])("%s is refused", async (_name, text, options, message) => {
  await expect(itemsOf(text, options)).rejects.toThrow(message);
});

test("standard errors are kept, where the program printed them", async () => {
  const errorsIn = async (text) => (await itemsOf(text, { scale: 1 })).map(({ se }) => se);
  expect(await errorsIn(bilog())).toEqual([
    { a: 0.05, b: 0.05, c: 0.05 },
    { a: 0.05, b: 0.05 },
  ]);
  // √(0.05² + 0.04²), from the errors of the location and of the offset.
  expect((await errorsIn(parscale(3, [0.75, -0.75, 0]))).slice(0, 2)).toEqual([
    { a: 0.05, b: 0.05, c: 0.05 },
    { a: 0.05, thresholds: [0.06403, 0.06403] },
  ]);
  expect(await errorsIn(winsteps(...WINSTEPS_ROWS))).toEqual([{ b: 0.12 }, { b: 0.13 }]);
});
