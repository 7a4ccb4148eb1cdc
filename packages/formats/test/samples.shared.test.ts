import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { HAS_SHARED, SHARED } from "../../../tools/test/shared.js";
import { readBank, writeBank } from "../src/index.js";
import { file, peopleIn } from "./files.js";

const shared = (path) => file(readFileSync(`${SHARED}/data/${path}`), path);

// The standard errors on each sample's first line of parameters. The other formats have none.
const FIRST_ERRORS = {
  bilog: { a: 0.02114, b: 0.0572, c: 0.01804 },
  parscale: { a: 0.11938, b: 0.14486, c: 0.03718 },
  winsteps: { b: 0.13 },
};

// Each expected file was checked against an independent reader (irtQ, r2Winsteps, TestDesign or R itself).
test.runIf(HAS_SHARED).each(
  [
    ["bilog/C12303PL.PAR", "bilog", { scale: 1.7 }],
    ["parscale/parscale_sample.PAR", "parscale", { scale: 1 }],
    ["flexmirt/flexmirt_sample-prm.txt", "flexmirt", {}],
    ["winsteps/lsat-ifile.txt", "winsteps", {}],
    ["mirt/sat12-3pl-coef.csv", "mirt", {}],
    ["mirt/science-graded-coef.csv", "mirt", {}, "expected-graded"],
    ["catr/tcals.txt", "catr", { scale: 1 }],
    ["jscat/constructed-semantic.json", "jscat", {}],
    ["jscat/constructed-symbolic.json", "jscat", { format: "jscat" }],
    ["jscat/constructed-symbolic.json", "plain", { scale: 1 }],
    ["testdesign/itempool_science_1000.csv", "testdesign", {}],
    ["testdesign/itempool_fatigue_95.csv", "testdesign", {}, "expected-fatigue"],
  ].map(([path, format, options, expected = "expected"]) => ({ path, format, options, expected })),
)("$path is read as $format, and converts without loss", async ({ path, format, options, expected }) => {
  const found = await readBank(shared(`formats/${path}`), options);
  const { bank } = await readBank(shared(`formats/${path.split("/")[0]}/${expected}.csv`));
  const close = (value) => (value === null ? null : expect.closeTo(value, 8));
  expect(found.format).toBe(format);
  expect(found.bank.items).toEqual(
    bank.items.map((item) => ({
      ...item,
      a: close(item.a),
      b: close(item.b),
      c: close(item.c),
      thresholds: item.thresholds.map(close),
      se: FIRST_ERRORS[format] && expect.any(Object),
    })),
  );
  expect(found.bank.items[0].se).toEqual(FIRST_ERRORS[format]);
  expect((await readBank(file(writeBank(found.bank)))).bank.items).toEqual(found.bank.items);
});

test.runIf(HAS_SHARED)("TestDesign's attributes join its pool", async () => {
  const { bank } = await readBank(shared("formats/testdesign/itempool_science_1000.csv"), {
    attributes: shared("banks/science-blueprint/attributes.csv"),
  });
  const expected = (await readBank(shared("banks/science.csv"))).bank;
  expect(bank.items.map((item) => item.attributes.STANDARD)).toEqual(
    expected.items.map((item) => item.attributes.content),
  );
});

test.runIf(HAS_SHARED)("SAT12's raw choices with its key are its scored file", async () => {
  const { bank } = await readBank(shared("responses/sat12-items.csv"));
  const scored = await peopleIn(shared("responses/sat12-scored.csv"), bank);
  const key = shared("responses/sat12-key.csv");
  expect(scored).toHaveLength(600);
  expect(await peopleIn(shared("responses/sat12-raw.csv"), bank, { key, omitted: ["8"] })).toEqual(scored);
  expect(await peopleIn(shared("responses/sat12-raw.csv"), bank, { key })).toEqual(scored);
});
