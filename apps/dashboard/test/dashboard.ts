import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { afterAll, expect, onTestFinished } from "vitest";
import { launchChromium, seriousViolations, watchedPage } from "../../../tools/browser/chromium.js";
import { startDashboard } from "../../../tools/browser/dashboard.js";
import { workspace } from "../../cli/test/cli.js";

/** A name that would raise a dialog, and so fail the test, if it were ever taken for HTML. */
export const SCRIPT = "<script>alert(1)</script><img src=x onerror=alert(2)>";

/** The lines of a synthetic bank without D. Its first item is the sharpest, so every test opens with it. */
export function bankLines(size, prefix = "i") {
  const item = (k) =>
    `${prefix}${k + 2},${(0.9 + ((k * 7) % 11) / 10).toFixed(1)},${((5 * k) / size - 2.5).toFixed(3)},${k % 2 ? "algebra" : "geometry"}`;
  return [
    "id,a,b,content",
    `${SCRIPT},2.4,0,algebra`,
    ...Array.from({ length: size - 1 }, (_, k) => item(k)),
  ];
}

export const withScale = (lines) => lines.map((line, k) => `${line},${k === 0 ? "D" : 1.7}`).join("\n");

/** The same, with every number allowed the last digits in which engines' exp and log differ. */
export function nearly(value) {
  if (typeof value === "number") return expect.closeTo(value, 6);
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, part]) => [key, nearly(part)]);
  return Array.isArray(value) ? entries.map(([, part]) => part) : Object.fromEntries(entries);
}

export const cellsOf = (path) =>
  readFileSync(path, "utf8")
    .split(/[,\n]/)
    .map((cell) => Number(cell) || cell);

/** The built dashboard, a browser, and a folder with `files` in which the command line runs. */
export async function dashboard(files = {}) {
  const cli = workspace(files);
  const [server, browser] = await Promise.all([startDashboard(), launchChromium()]);
  afterAll(async () => {
    await browser.close();
    server.stop();
  });

  /** When the test ends, there must have been no console error, and no request to another origin. */
  async function open(hash, options) {
    const { page, errors, requests } = await watchedPage(browser, options);
    page.setDefaultTimeout(120_000);
    onTestFinished(async () => {
      await page.context().close();
      expect(errors).toEqual([]);
      expect(requests.filter((url) => !url.replace(/^blob:/, "").startsWith(server.url))).toEqual([]);
    });
    await page.goto(`${server.url}#${hash}`);
    const shown = (selector) => page.locator(selector).filter({ visible: true });
    const button = (name) => page.getByRole("button", { name, exact: true });
    const field = (name) => page.locator(`[data-page]:not([hidden]) [name="${name}"]`);
    const user = {
      page,
      errors,
      shown,
      button,
      field,
      async go(name) {
        await page
          .getByRole("navigation", { name: "Pages" })
          .getByRole("link", { name, exact: true })
          .click();
        await shown("h1")
          .filter({ hasText: name === "Start" ? "" : name })
          .waitFor();
      },
      /** Types into fields by their names, unfolding them as need be. */
      async fill(texts) {
        for (const [name, text] of Object.entries(texts)) {
          await user.reach(name);
          const kind = await field(name).evaluate(({ type }) => type);
          if (kind === "checkbox") await field(name).setChecked(text);
          else if (kind === "select-one") await field(name).selectOption(text);
          else await field(name).fill(text);
        }
      },
      async reach(name) {
        await field(name).first().waitFor({ state: "attached" });
        const fold = shown(`.fold:not([open]):has([name="${name}"]) > summary`);
        if ((await fold.count()) > 0) await fold.click();
      },
      /** Presses the form's button, and gives the new finding. */
      async run() {
        await shown('[type="submit"]').click();
        await shown('.task:not([data-status="running"])').first().waitFor();
        expect(await shown(".faults").allInnerTexts()).toEqual([]);
        return user.finding();
      },
      saveWorkspace: () => user.save(button("Save the workspace")),
      openWorkspace: (name) => page.getByLabel("Open a workspace").setInputFiles(cli.path(name)),
      unfold: (title) => shown("summary").filter({ hasText: title }).first().click(),
      async upload(name, ...names) {
        await user.reach(name);
        await field(name).setInputFiles(names.map((file) => resolve(cli.folder, file)));
      },
      /** Waits for text within the results. */
      sees: (text, within = ".results") => shown(within).filter({ hasText: text }).first().waitFor(),
      /** Waits for the work to end and its charts to be drawn, and gives the finding. */
      async finding() {
        await shown('.task[data-status="done"] .tk-finding').waitFor();
        await page.waitForFunction(() =>
          [...document.querySelectorAll(".chart")].every(
            (chart) => !chart.checkVisibility() || chart.querySelector(".tk-drawing svg"),
          ),
        );
        return shown(".tk-finding").innerText();
      },
      async useBank(name) {
        await user.go("Bank");
        await user.upload("bank", name);
        await user.sees(`Item bank: ${name}`);
      },
      /** Saves what a control offers in the folder, and gives its path. */
      async save(control) {
        const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
        await download.saveAs(cli.path(download.suggestedFilename()));
        return cli.path(download.suggestedFilename());
      },
      async download(label) {
        await shown(".menu summary").click();
        return user.save(shown(".menu button").filter({ hasText: label }).first());
      },
      /** Cancels a run once it reports progress, and waits for its thread to be gone. */
      async cancel(progress = "progress[value]") {
        // Done inside the page, in the first frame that shows progress, so that a short run cannot end first.
        const cancelIn = (selector) => {
          const button = [...document.querySelectorAll(selector)]
            .find((bar) => bar.checkVisibility())
            ?.parentElement.querySelector("button");
          button?.click();
          return Boolean(button);
        };
        await Promise.all([
          new Promise((closed) => {
            const watch = (worker) => worker.once("close", closed);
            page.on("worker", watch).workers().forEach(watch);
          }),
          page.waitForFunction(cancelIn, progress),
        ]);
        await user.sees("Cancelled.", ".task-bar");
      },
      /** No serious fault for axe, nothing wider than the window, no table cut off on a desk, and no element made from a name. */
      async isSound() {
        expect(await seriousViolations(page)).toEqual([]);
        expect(
          await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
        ).toBeLessThanOrEqual(0);
        const cutTables = () =>
          [...document.querySelectorAll(".tk-scroll")].filter(
            (table) => innerWidth >= 1280 && table.scrollWidth > table.clientWidth + 1,
          ).length;
        expect(await page.evaluate(cutTables)).toBe(0);
        expect(await page.locator("main script, main img").count()).toBe(0);
      },
    };
    return user;
  }
  return { cli, open };
}
