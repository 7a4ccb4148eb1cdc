import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../../tools/browser/chromium.js";
import { workbook } from "./workbook.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

test("a workbook, a stream of responses and YAML are read in a browser", async () => {
  const outDir = mkdtempSync(join(tmpdir(), "thetakit-"));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  await build({
    input: { formats: here("../src/index.ts") },
    tsconfig: here("../../../tsconfig.base.json"),
    platform: "browser",
    external: ["node:module"],
    output: { dir: outDir, format: "iife", name: "formats", codeSplitting: false },
  });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ path: join(outDir, "formats.js") });
  const bytes = [
    ...workbook({
      Items: [
        ["id", "a", "b", "D"],
        ["rätsel", 1.2, -0.5, 1.7],
      ],
    }),
  ];
  const found = await page.evaluate(async (bytes) => {
    const { bank } = await formats.readBank({ name: "bank", bytes: Uint8Array.from(bytes) });
    const chunks = new Blob(["person;rätsel\r\nZoë;1"]).stream();
    const [{ person, answers }] = (await formats.readAnswers({ name: "answers", chunks }, bank).next()).value;
    const yaml = new TextEncoder().encode("dimensions: [A]\nmean: [0.5]\ncovariance: [[1]]");
    const { mean } = await formats.readPopulation({ name: "population", bytes: yaml });
    return [bank.items[0].b, person, answers.responses[0], mean[0]];
  }, bytes);
  expect(found).toEqual([-0.5, "Zoë", 1, 0.5]);
});
