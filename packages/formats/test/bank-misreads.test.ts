import { describe, expect, test } from "vitest";
import { readBank, writeBank } from "../src/index.js";
import { file, itemsOf } from "./files.js";
import { fixture } from "./fixtures.js";
import { bilog, flexmirt, MIRT } from "./vendor-files.js";

// Expected values are worked by hand: bₖ = β + τₖ in TAM, bₖ = b − dₖ in Muraki (1992), c = 1/(1 + e^−logit).
const near = (...values) => values.map((value) => expect.closeTo(value, 3));
const read = (content, options = {}) => readBank(file(content), options);
const ONE = { scale: 1 };

describe("steps beside a location", () => {
  test("TAM's are added", async () => {
    const [first] = await itemsOf(fixture("tam-steps.csv"));
    expect(first).toMatchObject({ model: "GPCM", D: 1, b: null, thresholds: near(-2.3676, -1.05, 0.3401) });
    expect(first.attributes).toEqual({});
    expect(
      await itemsOf("item;alpha;beta;tau.Cat1;tau.Cat2\nx;1;0,5;-1;1\ny;1;0,2;NA;NA", { model: "PCM" }),
    ).toMatchObject([
      { model: "PCM", thresholds: [-0.5, 1.5] },
      { model: "2PL", b: 0.2 },
    ]);
  });

  test("TIMSS's and NAEP's are subtracted", async () => {
    const items = await itemsOf(fixture("timss-steps.csv"), { scale: 1.7, model: "GPCM" });
    expect(items.map(({ b, thresholds }) => b ?? thresholds)).toEqual([
      ...[0.22, 0.55, near(0.6, 0.1), near(1.9, 0.3), -0.3, near(0.4, -0.6)],
    ]);
    const naep = "Block,Item,NAEP ID,aj,bj,cj,dj1,dj2\nM3,1,M01,0.9,0.6,0.14,†,†\nM4,1,M02,0.3,-1,†,-2,2";
    expect(await itemsOf(naep, { scale: 1.7 })).toMatchObject([
      { id: "M01", model: "3PL", c: 0.14 },
      { id: "M02", model: "GPCM", thresholds: [1, -3] },
    ]);
  });

  test.each([
    ["tau1,tau2", "-1,1", "added", [-0.5, 1.5]],
    ["step1,step2", "-1,1", "subtracted", [1.5, -0.5]],
    ["d1,d2", "-1,3", "locations", [-1, 3]],
  ])("%s of %s must be explained", async (headings, cells, steps, thresholds) => {
    const text = `id,model,a,b,${headings},D\nx,GPCM,1,0.5,${cells},1`;
    await expect(itemsOf(text)).rejects.toThrow(/--steps/);
    expect(await itemsOf(text, { steps })).toMatchObject([{ thresholds }]);
  });

  test("thresholds whose mean is b are locations", async () => {
    expect(await itemsOf("id,model,a,b,b1,b2,D\nx,GRM,1,0.5,0,1,1")).toMatchObject([{ thresholds: [0, 1] }]);
  });
});

test("mirt's logit asymptotes are read", async () => {
  expect((await itemsOf(fixture("mirt-logit-guessing.csv")))[0]).toMatchObject({ c: near(0.3867)[0], d: 1 });
  expect(await itemsOf('"",a,b,logit.g.,logit.u.\nx,1,0,-999,0')).toMatchObject([{ c: 0, d: 0.5 }]);
});

test("irtQ's tables are not TestDesign's", async () => {
  await expect(itemsOf(fixture("irtq-table.csv"))).rejects.toThrow(/D is not stated.*irtQ/);
  const text = "id,cats,model,par.1,par.2,par.3\nr,2,1PLM,1.3,0.4,0\nm,2,DRM,1,0,0.2\ng,3,GRM,2,-1,1";
  expect(await itemsOf(text, { scale: 1.702 })).toMatchObject([
    { model: "1PL", a: 1.3, b: 0.4, D: 1.702 },
    { model: "3PL", c: 0.2 },
    { model: "GRM", a: 2, thresholds: [-1, 1] },
  ]);
});

test.each([
  [fixture("rasch-csv2.csv"), { scale: 1, model: "1PL" }, [{ id: "x", b: 0.16 }, { b: -0.5 }]],
  ['""|"difficulty"\n"x"|1', { scale: 1, model: "Rasch" }, [{ id: "x", b: 1 }]],
  [fixture("jscat-no-id.json"), ONE, [{ id: "1", a: 2, b: 0.9 }]],
  ['[{"a":1,"b":0},{"a":2,"b":1}]', ONE, [{ id: "1" }, { id: "2" }]],
  [fixture("testdesign-numeric-model.csv"), {}, [{ c: 0.2 }, { model: "GPCM", thresholds: [-1, 1] }]],
  ["ID,MODEL,PAR1,PAR2\nx,1,0.3\ny,4,0,1", {}, [{ model: "1PL", b: 0.3 }, { model: "PCM" }]],
  ['"",F1,means,items.u,items.g,items.d,items.a1\nx,2,0,1,0,1,2', {}, [{ b: -0.5 }]],
  ["Name,a,b\nx,1,0", ONE, [{ id: "x" }]],
  [
    "Nr,Trennschärfe,Lage,a,S\nx,1.5,0.2,9,0.7",
    { scale: 1, columns: { id: "Nr", a: "trennschärfe", b: "Lage", ignore: ["S"] } },
    [{ id: "x", a: 1.5, b: 0.2 }],
  ],
  ["id,a,b,pvalue,time,se_b\nx,1,0,0.4,31.5,0.1", ONE, [{ attributes: { pvalue: "0.4", time: "31.5" } }]],
  ['"",items.a1,items.d,items.g,items.u,means,F1,pool\nx,1,0,0,1,0,1,initial', {}, [{ pool: "initial" }]],
])("ordinary file %# is read", async (content, options, items) => {
  expect(await itemsOf(content, options)).toMatchObject(items);
});

const ifile = (unit, residual = true) =>
  `ENTRY,MEASURE,COUNT,SCORE,MODLSE${residual ? ",RMSR" : ""}\n${[-1, 0, 1]
    .map((b, k) => [k + 1, b * unit, 400, 200 - 80 * b, 0.11 * Math.abs(unit), ...(residual ? [0.45] : [])])
    .join("\n")}`;

test.each([
  [fixture("mirt-5PL.irt.csv"), {}, /5PL/],
  ['"",a1,d,g,u,logS\nx,1,0,0,1,0.3', {}, /5PL/],
  [fixture("mirt-mixIdeal.items.csv"), {}, /row 8.*ideal-point/],
  ['"",a1,d,d1,d2\nx,1,NA,1,0\ny,1,-0.4,NA,NA', { model: "GRM" }, /row 3.*ideal-point/],
  ['"",a1,a2,b,g,u\nx,1,0,0.3,0,1', {}, /several factors with IRTpars/],
  ['"",a1,a2,b1,b2\nx,1,0,0.3,1', {}, /several factors with IRTpars/],
  [fixture("winsteps-uscale-minus1.txt"), {}, /USCALE is negative/],
  [fixture("winsteps-uscale-2.txt"), {}, /not in logits/],
  [fixture("winsteps-uscale-0.59.txt"), {}, /not in logits/],
  [fixture("winsteps-pfile-student.txt"), {}, /PFILE/],
  [ifile(-1), {}, /PFILE of people, or USCALE is negative/],
  [ifile(1.5), {}, /not in logits/],
  [ifile(2, false), {}, /not in logits/],
  [ifile(0.5, false), {}, /USCALE is below 1/],
  ["id,cats,model,par.1,par.2,par.3\nx,4,GRM,1,0,1", ONE, /4 categories, but parameters for 3/],
  ["id,a,b,S\nx,1,0,0.8", ONE, /column "S".*may be an item parameter.*--columns/],
  ["id,model,a,b,logit(g)\nx,2PL,1,0,-1.2", ONE, /may be an item parameter/],
  ["id,a,b,Schwelle1,Schwelle2\nx,1,0,-0.9,0.9", ONE, /may be an item's steps/],
  ["id,model,a,b,guess_proportion\nx,2PL,1,0,0.2", ONE, /column "guess_proportion"/],
  ["id,a,b,Raten\nx,1,0,0.2", ONE, /may be guessing/],
  ["id,a,b1,b2,type\nx,1,0,1,GPCM", { scale: 1, model: "GRM" }, /looks like the column model/],
  ["id,a,b,use\nx,1,0,verification", ONE, /looks like the column pool/],
  ["id,a,b\nx,1,0", { scale: 1, model: "GPCM" }, /--model says GPCM, but no item has thresholds/],
  ["id,model,a,b1,b2\nx,GRM,1,0,1", { scale: 1, model: "GPCM" }, /"x" GRM, but --model says GPCM/],
  [MIRT, { model: "GRM" }, /"credit" GPCM, but --model says GRM/],
  [bilog(), { scale: 1, model: "2PL" }, /a 2PL item has no guessing/],
  ["id,a,b\nx,1,0\ny,2,0", { scale: 1, model: "1PL" }, /the slopes differ/],
  ["id,a,b\nx,1,0", { scale: 1, steps: "added" }, /--steps has no effect/],
  ["id,a,b\nx,1,0", { scale: 1, columns: { content: "Area" } }, /--columns names "Area"/],
  ["id,a,b\nx,1,0", { scale: 1, drop: ["y"] }, /--drop names "y"/],
  ["id,model,b\nx,2PL,0\ny,3PL,1", ONE, /^[^\n]*no column a[^\n]*$/],
])("file %# is refused by its cause", async (content, options, message) => {
  await expect(itemsOf(content, options)).rejects.toThrow(message);
});

test("a Winsteps file in logits passes, with or without residuals", async () => {
  for (const text of [ifile(1), ifile(1, false)])
    expect((await itemsOf(text)).map(({ b }) => b)).toEqual([-1, 0, 1]);
});

test.each([
  [fixture("mirt-sequential.items.csv"), {}, /taken to be graded.*sequential/],
  [MIRT, {}, /taken to be graded/],
  [fixture("mirt-mixGrGp.irt.csv"), { model: "GPCM" }, /taken to be GPCM/],
  ['"",a,b1,b2\nx,1,0,1', { scale: 1, model: "GRM" }, /taken to be GRM/],
  ["id,a,b,d1,d2\nx,1,0,1,-1", { scale: 1, model: "GRM" }, /taken to be b − d1/],
  [
    "id,a,b,D\nx,1,0,1",
    { attributes: file("id,guessing\nx,0.2") },
    /"guessing": this is read as an attribute/,
  ],
  ["id,a,b,Obergrenze\nx,1,0,0.95", ONE, /not as parameters: "Obergrenze"/],
  ["id,a,b,D\nx,1,0,1.7\ny,1,0,1\nz,1,0,1.702", {}, /row 3, column "D".*is 1, but 2 other items have 1.7/],
  ["id,a,b,D\nx,1,0,1.7\ny,1,0,1\nz,1,0,1", {}, /row 2, column "D"/],
])("file %# says what was assumed", async (content, options, message) => {
  expect((await read(content, options)).warnings).toEqual([expect.stringMatching(message)]);
});

describe("the population", () => {
  test("is read from mirt and flexMIRT, and survives conversion", async () => {
    const { bank, population } = await read(fixture("mirt-latent-variance.csv"));
    expect(population).toEqual({ dimensions: ["theta"], mean: [0], covariance: [near(3.4724)] });
    for (const text of [writeBank(bank, population), JSON.stringify({ items: bank.items, population })])
      expect((await read(text)).population.covariance).toEqual([near(3.4724)]);
    const prm = "1\tx\t1\t1\t2\t2\t1\t1\n0\tG\t1\t1\t0\t0.5\t2.25";
    expect((await read(prm)).population).toMatchObject({ mean: [0.5], covariance: [[2.25]] });
  });

  test("has covariances only if one calibration gives them", async () => {
    const two =
      '"",items.a1,items.a2,items.d,items.g,items.u,means,cov.A,cov.B\nx,1,0,0,0,1,0,1,0.6\ny,0,1,0,0,1,0.2,0.6,2';
    expect((await read(two)).population).toEqual({
      dimensions: ["F1", "F2"],
      mean: [0, 0.2],
      covariance: [
        [1, 0.6],
        [0.6, 2],
      ],
    });
    const { population } = await readBank([
      { dimension: "A", file: file(fixture("mirt-latent-variance.csv")) },
      { dimension: "B", file: file(MIRT) },
    ]);
    expect(population).toMatchObject({ covariance: [near(3.4724, 0), [0, 1]], lacksCovariances: true });
  });
});

test("a few impossible items can be dropped, as the message offers", async () => {
  const slopes = { 7: -0.2, 50: -1, 99: "?" };
  const rows = Array.from({ length: 170 }, (_, k) => `i${k},${slopes[k] ?? 1},0`);
  const text = `id,a,b\n${rows.join("\n")}`;
  await expect(itemsOf(text, ONE)).rejects.toThrow(/give --drop i7,i50,i99$/);
  expect(await itemsOf(text, { scale: 1, drop: ["i7", "i50", "i99"] })).toHaveLength(167);
  const nominal = flexmirt("1 n 1 1 3 3 0 1 0.4 2 0 1 2", "1 x 1 1 2 2 1 1");
  await expect(itemsOf(nominal)).rejects.toThrow(/give --drop n$/);
  expect(await itemsOf(nominal, { drop: ["n"] })).toMatchObject([{ id: "x" }]);
});

test("each file of a battery has its own D", async () => {
  const [old, recent] = [
    { dimension: "A", file: file(bilog()) },
    { dimension: "B", file: file(flexmirt("1 x 1 1 2 2 1 1")) },
  ];
  const scales = async (...given) => (await readBank(...given)).bank.items.map(({ D }) => D);
  expect(await scales([old, recent], { scale: 1.7 })).toEqual([1.7, 1.7, 1]);
  expect(await scales([{ ...old, scale: 1.702 }, recent])).toEqual([1.702, 1.702, 1]);
  await expect(scales([old, { ...recent, scale: 1.7 }], ONE)).rejects.toThrow(/flexmirt file has D = 1/);
});

test("one value in several spellings is one value", async () => {
  const text =
    "id,a,b,content,dimension\nx,1,0,ALGEBRA,num\ny,1,0,Algebra,NUM\nz,1,0,Algebra,NUM\nw,1,0,Ａlgebra.,NUM";
  const attributes = file(
    "id,skill,level\nx,Word problems,1\ny,word-problems,-1\nz,Word  problems,1\nw,Word problems,1",
  );
  const { bank, warnings } = await read(text, { scale: 1, attributes });
  expect(bank.dimensions).toEqual(["NUM"]);
  expect(bank.items.map(({ attributes }) => Object.values(attributes).join())).toEqual(
    [1, -1, 1, 1].map((level) => `Algebra,Word problems,${level}`),
  );
  expect(warnings).toContain('content "ALGEBRA" is read as "Algebra", and likewise 1 more');
});
