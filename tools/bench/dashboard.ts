import { writeBank } from "@thetakit/formats";
import { drawResponse, ItemBank, Random } from "@thetakit/irt-core/internal";
import { paperBank } from "@thetakit/sim";
import type { Browser, Page } from "playwright-core";
import { chromiumPath } from "../browser/chromium.js";
import { browserSeconds, CHART, go, longestPause, opened, useBank, withDashboard } from "./dashboard-page.js";
import { scratchFile, thetakit, timeProgram } from "./programs.js";
import { type Finding, type Suite, withinTime } from "./suite.js";

const PEOPLE = 100_000;
const POOL = 20;

function within(work: string, milliseconds: number, limit: number): Finding {
  return withinTime(work, milliseconds / 1000, limit / 1000);
}

async function longestStall(page: Page, label: string, work: () => Promise<void>): Promise<Finding> {
  const longest = await longestPause(page, work);
  const finding = within(`Dashboard: longest pause of the page ${label}`, longest, 200);
  return longest > 50 ? finding : { ...finding, measured: "under 50 ms" };
}

/** The share of a core that the browser uses over a second. */
async function busyShare(browser: Browser): Promise<number> {
  const before = await browserSeconds(browser);
  await new Promise((resolve) => setTimeout(resolve, 1000));
  return (await browserSeconds(browser)) - before;
}

async function* comparing(browser: Browser, url: string): AsyncIterable<Finding> {
  const page = await opened(browser, `${url}#compare`);
  yield within(
    "Dashboard: `mfi`, `nn` and `priced` on 5,000 people, from opening",
    await page.evaluate("firstChart"),
    5000,
  );
  await page.getByLabel("Simulated people").fill("100000000");
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await page.locator(".task-bar", { hasText: "mfi" }).waitFor();
  yield await longestStall(page, "while it computes", () =>
    page.getByLabel("Seed").pressSequentially("2345678901", { delay: 300 }),
  );
  const busy = await busyShare(browser);
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.waitForTimeout(3000);
  const idle = await busyShare(browser);
  const measured = `${(100 * idle).toFixed(0)}% of a core`;
  yield {
    work: "Dashboard: processor use after Cancel",
    measured,
    against: "before",
    ratio: idle / busy,
    atMost: 0.1,
  };
  await page.close();
}

/** A bank with two pools, its plan, and the answers of a large cohort to every item. */
function cohortFiles(): Record<"bank" | "plan" | "responses", string> {
  const items = paperBank("reading").items.slice(0, 2 * POOL);
  const pooled = new ItemBank(
    items.map((item, k) => ({ ...item, pool: k < POOL ? "initial" : "verification" })),
  );
  const random = new Random(1, "bench");
  const rows = Array.from({ length: PEOPLE }, (_, k) => {
    const ability = random.normal();
    return [`P${k + 1}`, ...pooled.curves.map((curve) => drawResponse(curve, ability, random.uniform()))];
  });
  const [bank, plan] = [scratchFile("pools.csv", writeBank(pooled)), scratchFile("cohort-plan.json")];
  timeProgram(thetakit("plan", "--bank", bank, "--initial-length", POOL, "--examinees", 500, "--out", plan));
  return {
    bank,
    plan,
    responses: scratchFile("cohort.csv", [["person", ...items.map(({ id }) => id)], ...rows].join("\n")),
  };
}

async function* largeTable(page: Page): AsyncIterable<Finding> {
  const files = cohortFiles();
  const shows = (text: string | RegExp): Promise<void> =>
    page.getByText(text).filter({ visible: true }).first().waitFor();
  const press = (name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();
  await useBank(page, files.bank);
  const choose = (name: string, file: string): Promise<void> =>
    page.locator(`[data-page]:not([hidden]) [name="${name}"]`).setInputFiles(file);
  const decideAll = async (name: string): Promise<void> => {
    await go(page, name);
    await page
      .locator(`[data-page="${name.toLowerCase()}"] [name="responses"]`)
      .setInputFiles(files.responses);
    if (name === "Score") {
      await page.getByText("How to read the responses").filter({ visible: true }).click();
      await page.getByLabel("Occasion").selectOption("initial");
    }
    await press(name);
    await shows("1–10 of 100,000");
    await page.locator(CHART).filter({ visible: true }).first().waitFor();
  };
  await go(page, "Plan");
  await shows("No result yet");
  await choose("plan", files.plan);
  await press("Open the plan");
  await shows(/this plan confirms/);
  yield await longestStall(
    page,
    "as 100,000 people are scored, verified, saved and opened again",
    async () => {
      await decideAll("Score");
      await decideAll("Verify");
      const [download] = await Promise.all([page.waitForEvent("download"), press("Save the workspace")]);
      await page.getByLabel("Open a workspace").setInputFiles(await download.path());
      await page.locator(".file-run").waitFor({ state: "detached" });
      await shows("1–10 of 100,000");
      await press("One person");
      await shows("Case report:");
      await press("The cohort");
    },
  );
  const steps: [act: () => Promise<void>, then: string | RegExp][] = [
    [(): Promise<void> => press("Next"), "11–20 of 100,000"],
    [(): Promise<void> => press("Initial score"), "1–10 of 100,000"],
    [(): Promise<void> => page.getByLabel("Search").filter({ visible: true }).fill("P9999"), "1–10 of 11"],
    [(): Promise<void> => press("P99999"), "Case report: P99999"],
  ];
  let slowest = 0;
  yield await longestStall(page, "with 100,000 people in a table", async () => {
    for (const [act, then] of steps) {
      const start = performance.now();
      await act();
      await shows(then);
      slowest = Math.max(slowest, performance.now() - start);
    }
  });
  yield within("Dashboard: slowest of paging, sorting, searching and opening one of them", slowest, 1000);
}

export const dashboard: Suite = {
  name: "dashboard",
  async *run(): AsyncIterable<Finding> {
    if (chromiumPath() === undefined) {
      yield { work: "Dashboard", measured: "", against: "Chromium", ratio: undefined };
      return;
    }
    yield* await withDashboard(async (browser, url) => {
      const page = await opened(browser, url);
      const findings = [
        within("Dashboard: first chart, from opening", await page.evaluate("firstChart"), 2000),
      ];
      for await (const finding of comparing(browser, url)) findings.push(finding);
      for await (const finding of largeTable(page)) findings.push(finding);
      return findings;
    });
  },
};
