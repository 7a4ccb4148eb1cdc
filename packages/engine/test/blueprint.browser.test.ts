import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "rolldown";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../../tools/browser/chromium.js";
import { prepareTest } from "../src/index.js";
import { bankWith, sit } from "./content-kit.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const SITE = "http://localhost/";

test("a browser fetches the solver only for a blueprint, from where it is told, and gives Node's items", async () => {
  const outDir = mkdtempSync(join(tmpdir(), "thetakit-"));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  await build({
    input: { engine: here("../src/index.ts"), kit: here("content-kit.ts") },
    tsconfig: here("../../../tsconfig.base.json"),
    platform: "browser",
    external: ["module", "node:module"],
    output: { dir: outDir },
  });
  const wasm = createRequire(here("../../assembly/package.json")).resolve("highs/runtime");
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const fetched = [];
  // Every request is answered from the files here; nothing listens on the address.
  await page.route("**/*", (route) => {
    const name = route.request().url().slice(SITE.length);
    fetched.push(name);
    if (name === "") return route.fulfill({ contentType: "text/html", body: "" });
    if (name === "solver.wasm")
      return route.fulfill({ contentType: "application/wasm", body: readFileSync(wasm) });
    return route.fulfill({ path: join(outDir, name) });
  });
  await page.goto(SITE);
  const attributesOf = (k) => ({ content: k % 3, level: k % 4 });
  const itemsInBrowser = (design) =>
    page.evaluate(`Promise.all([import("/engine.js"), import("/kit.js")]).then(async ([engine, kit]) => {
      engine.locateSolver({ locateFile: () => "/solver.wasm" });
      return kit.sit(await engine.prepareTest(kit.bankWith(90, ${attributesOf}), ${JSON.stringify(design)}), 1).items;
    })`);
  await itemsInBrowser({ length: 12 });
  expect(fetched.filter((name) => /highs|wasm/.test(name))).toEqual([]);
  const constraints = [
    { count: "items", per: "content", exactly: 4 },
    { order: "level" },
    { sum: "a", max: 19 },
  ];
  const design = { length: 12, blueprint: { constraints } };
  expect(await itemsInBrowser(design)).toEqual(
    sit(await prepareTest(bankWith(90, attributesOf), design), 1).items,
  );
  expect(fetched).toContain("solver.wasm");
});
