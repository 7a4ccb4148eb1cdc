// Engines differ in the last digit of Math.exp and Math.sin, which some formats need. A plan must not notice.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { bankHash, bankOfPlan } from "@thetakit/engine/internal";
import { bankFormats, readBank } from "@thetakit/formats";
import { build } from "rolldown";
import { afterAll, expect, test } from "vitest";
import {
  bilog,
  flexmirt,
  MIRT,
  parscale,
  TESTDESIGN,
  WINSTEPS_ROWS,
  winsteps,
} from "../../../packages/formats/test/vendor-files.js";
import { launchChromium } from "../../../tools/browser/chromium.js";
import { workspace } from "./cli.js";

const fromRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
const WALKTHROUGH = readFileSync(fromRoot("examples/walkthrough/math-prm.txt"), "utf8");
const trendItem = (k) =>
  `1 credit${k} 1 1 3 ${k + 3} 0 1${" 0".repeat(k + 1)} 1.3 0 0.4${" 0.7".repeat(k + 1)}`;

const BANKS = [
  ["flexmirt", WALKTHROUGH],
  ["flexmirt", flexmirt(...Array.from({ length: 9 }, (_, k) => trendItem(k)))],
  ["bilog", bilog(), 1.7],
  ["parscale", parscale(7, [0, 0.75, -0.75]), 1.7],
  ["winsteps", winsteps(...WINSTEPS_ROWS)],
  ["jscat", '[{"id":"x","discrimination":1.1,"difficulty":0.3,"guessing":0.2,"slipping":0.95}]'],
  ["testdesign", TESTDESIGN],
  ["mirt", MIRT],
  ["catr", '"alphaj" "betaj1" "betaj2"\n"1" 1.3 -0.4 0.9', 1],
  ["irtq", "id,cats,model,par.1,par.2,par.3\nV1,2,3PLM,0.9,-0.8,0.2", 1.702],
  ["tam", '"item","alpha","beta","tau.Cat1","tau.Cat2"\n"w1",1.1,-0.3,-0.7,0.7', 1],
  ["plain", "id,a,b,c,D\nx,1.2,0.1234565,0.2,1.7"],
];

const cli = workspace({ "math-prm.txt": WALKTHROUGH });
const browser = await launchChromium();
afterAll(() => browser.close());
const page = await browser.newPage();
for (const name of ["engine", "formats"]) {
  const { output } = await build({
    input: fromRoot(`packages/${name}/src/internal.ts`),
    tsconfig: fromRoot("tsconfig.base.json"),
    platform: "browser",
    external: ["node:module", "highs"],
    logLevel: "silent",
    write: false,
    output: { format: "iife", name, codeSplitting: false },
  });
  await page.addScriptTag({ content: output[0].code });
}

/** Opens a plan with the bank as the browser reads it, and gives the plan with the hash that the browser would save. */
const throughBrowser = (plan, text, scale) =>
  page.evaluate(
    async ([plan, text, scale]) => {
      const { bank } = await formats.readBank(
        { name: "bank", bytes: new TextEncoder().encode(text) },
        { scale },
      );
      return { ...plan, bankHash: engine.bankHash(engine.bankOfPlan(bank, plan)) };
    },
    [plan, text, scale],
  );

test("every bank format is tried", () => {
  expect(new Set(BANKS.map(([name]) => name))).toEqual(new Set(bankFormats.map(({ name }) => name)));
});

test.each(BANKS.map(([name, text, scale]) => ({ name, text, scale })))(
  "a plan for a $name bank fits it on both sides",
  async ({ name, text, scale }) => {
    const { bank, format } = await readBank(
      { name: "bank", bytes: new TextEncoder().encode(text) },
      { scale },
    );
    expect(format).toBe(name);
    const returned = await throughBrowser(
      { bankHash: bankHash(bank), reserved: [], population: { dimensions: bank.dimensions } },
      text,
      scale,
    );
    expect(bankOfPlan(bank, returned)).toBe(bank);
  },
);

test("the walkthrough's plan goes from the command line to the browser, and back", async () => {
  cli.run(
    "plan --bank math-prm.txt --reserve 40 --initial-length 10 --max-items 12 --examinees 200 --workers 1 --out plan.json",
  );
  const plan = await throughBrowser(JSON.parse(readFileSync(cli.path("plan.json"), "utf8")), WALKTHROUGH);
  cli.write("returned.json", JSON.stringify(plan));
  expect(
    cli.json("plan --check returned.json --bank math-prm.txt --examinees 200 --workers 1"),
  ).toHaveProperty("hitRate");
});
