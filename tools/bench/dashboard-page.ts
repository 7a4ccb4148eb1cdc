import { basename } from "node:path";
import { sum } from "@thetakit/irt-core/internal";
import type { Browser, Page } from "playwright-core";
import { launchChromium } from "../browser/chromium.js";
import { startDashboard } from "../browser/dashboard.js";

export const CHART = ".tk-drawing svg";

/** Runs in the page. It notes when the first chart appears, and each task that holds up the page for over 50 ms. */
const WATCH = `
  window.stalls = [];
  new PerformanceObserver((list) => stalls.push(...list.getEntries())).observe({ type: "longtask" });
  new MutationObserver(() => {
    if (document.querySelector("${CHART}")) window.firstChart ??= performance.now();
  }).observe(document, { childList: true, subtree: true });`;

/** A page with an empty cache, once its first chart is drawn. */
export async function opened(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(600_000);
  await page.addInitScript(WATCH);
  await page.goto(url);
  await page.locator(CHART).first().waitFor();
  return page;
}

/** Serves the dashboard, and shows it in a browser, for as long as `measure` takes. */
export async function withDashboard<Result>(
  measure: (browser: Browser, url: string) => Promise<Result>,
): Promise<Result> {
  const server = await startDashboard();
  try {
    const browser = await launchChromium();
    return await measure(browser, server.url).finally(() => browser.close());
  } finally {
    server.stop();
  }
}

/** The milliseconds of the page's longest task during `work`. Browsers report none below 50. */
export async function longestPause(page: Page, work: () => Promise<void>): Promise<number> {
  await page.evaluate("stalls.length = 0");
  await work();
  return page.evaluate<number>("Math.max(50, ...stalls.map(({ duration }) => duration))");
}

/** The processor time that the browser's processes have used so far. */
export async function browserSeconds(browser: Browser): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return sum(processInfo.map(({ cpuTime }) => cpuTime));
}

export function go(page: Page, name: string): Promise<void> {
  return page.getByRole("navigation", { name: "Pages" }).getByRole("link", { name, exact: true }).click();
}

/** Chooses a bank's file, and waits for its first chart. */
export async function useBank(page: Page, bank: string): Promise<void> {
  await go(page, "Bank");
  await page.locator('[data-page="bank"] [name="bank"]').setInputFiles(bank);
  await page
    .getByText(`Item bank: ${basename(bank)}`)
    .first()
    .waitFor();
  await page.locator(CHART).filter({ visible: true }).first().waitFor();
}

/** Seconds from choosing a bank's file to its first chart. */
export function firstChartOf(bank: string): Promise<number> {
  return withDashboard(async (browser, url) => {
    const page = await opened(browser, `${url}#bank`);
    const start = performance.now();
    await useBank(page, bank);
    return (performance.now() - start) / 1000;
  });
}
