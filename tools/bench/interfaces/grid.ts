import { kebabCase, lookUp } from "@thetakit/irt-core/internal";
import { operations } from "@thetakit/operations";
import type { Browser } from "playwright-core";
import { chromiumPath } from "../../browser/chromium.js";
import { browserSeconds, go, longestPause, opened, useBank, withDashboard } from "../dashboard-page.js";
import { LibraryWork } from "../library.js";
import { measureProgram, scratchFile, thetakit } from "../programs.js";
import { duration, figure, type Grid } from "../suite.js";
import { CASES, type Inputs, type OperationCase } from "./cases.js";

const SIZES = [0.1, 1, 10];

/** The first call of `perform` in a process, which reads the files too. */
async function inLibrary(command: string, { files, texts }: Inputs): Promise<string> {
  const work = await LibraryWork.start({ kind: "operation", command, stated: { ...files, ...texts } });
  const { rate } = await work.spell(0).finally(() => work.stop());
  return duration(1 / rate);
}

/** From launch, with the result and any report written. */
async function inCli(command: string, { files, texts }: Inputs): Promise<string[]> {
  const { default: operation } = await lookUp(operations, command, "command").load();
  const stated = Object.entries({ ...files, ...texts }).flatMap(([name, value]) =>
    operation.arguments?.[name] ? [value] : [`--${kebabCase(name)}`, value],
  );
  const { cpuSeconds, megabytes } = measureProgram(
    thetakit(
      ...[command, ...stated, "--out", scratchFile("result")],
      ...(operation.report ? ["--report", scratchFile("report.html")] : []),
      ...(operation.isLong ? ["--workers", 1] : []),
    ),
  );
  return [duration(cpuSeconds), `${megabytes.toFixed(0)} MB`];
}

/** All the browser's processes and threads, from the press of the button until the result is shown. */
async function inDashboard(
  browser: Browser,
  url: string,
  [title, action]: Required<OperationCase>["page"],
  { files: { bank, ...files }, texts = {} }: Inputs,
): Promise<string[]> {
  const page = await opened(browser, url);
  const shown = page.locator("[data-page]:not([hidden])");
  const settled = (): Promise<void> =>
    shown.locator('.task[data-status="running"]').waitFor({ state: "detached" });
  if (bank) await useBank(page, bank);
  await go(page, title);
  await shown.locator(".task").waitFor();
  await settled();
  for (const [name, file] of Object.entries(files))
    await shown.locator(`[name="${name}"]`).setInputFiles(file);
  for (const [name, text] of Object.entries(texts)) await shown.locator(`[name="${name}"]`).fill(text);
  const before = await browserSeconds(browser);
  const pause = await longestPause(page, async () => {
    await shown.getByRole("button", { name: action, exact: true }).click();
    await settled();
    if (!(await shown.locator('.task[data-status="done"] .outcome').isVisible()))
      throw new Error(`${title}: ${await shown.locator(".task").innerText()}`);
    // Charts are drawn one after another.
    await page.waitForTimeout(500);
  });
  const seconds = (await browserSeconds(browser)) - before;
  await page.close();
  return [duration(seconds), pause > 50 ? duration(pause / 1000) : "under 50 ms"];
}

async function rowsWith(browser?: Browser, url = ""): Promise<string[][]> {
  const rows: string[][] = [];
  for (const { command, input, usualSize, page, inputs } of CASES) {
    for (const size of SIZES.map((times) => times * usualSize)) {
      const stated = inputs(size);
      rows.push([
        `\`${command}\`, ${input.replace("N", figure(size))}`,
        await inLibrary(command, stated),
        ...(await inCli(command, stated)),
        ...(browser && page ? await inDashboard(browser, url, page, stated) : ["", ""]),
      ]);
    }
  }
  return rows;
}

export const interfaces: Grid = {
  name: "interfaces",
  headings: ["Work, in processor time", "Library", "CLI", "Its memory", "Dashboard", "Its longest pause"],
  async *rows(): AsyncIterable<string[]> {
    yield* await (chromiumPath() === undefined ? rowsWith() : withDashboard(rowsWith));
  },
};
