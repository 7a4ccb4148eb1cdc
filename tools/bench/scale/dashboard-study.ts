import type { Browser, Page } from "playwright-core";
import { MEAN } from "../banks.js";
import { go, opened, useBank } from "../dashboard-page.js";
import { bankFile, populationFile, type TestCase } from "../workloads.js";

async function chooseRule(page: Page, spec: string): Promise<void> {
  const [rule, control] = spec.split("+");
  for (const other of ["priced", "nn"]) await page.getByRole("button", { name: `Remove ${other}` }).click();
  await page.locator(".rule summary").click();
  await page.getByLabel("Rule", { exact: true }).selectOption(rule);
  if (control) await page.getByLabel("Exposure control").selectOption(control.split(":")[0]);
  await page.locator(".rule summary", { hasText: spec }).waitFor({ timeout: 5000 });
}

/** Seconds from pressing Run on the Compare page to the finished result. */
export async function dashboardStudy(
  browser: Browser,
  url: string,
  { bank, rule, estimator, length }: TestCase,
  people: number,
): Promise<number> {
  const page = await opened(browser, url);
  const field = (name: string): ReturnType<Page["locator"]> =>
    page.locator(`[name="${name}"]`).filter({ visible: true });
  const unfold = (title: string): Promise<void> =>
    page.locator("summary", { hasText: title }).filter({ visible: true }).click();
  await useBank(page, bankFile(bank));
  if (bank.dimensions) {
    await unfold("Attributes and population");
    await page.locator('[name="population"]').setInputFiles(populationFile(bank));
    await page.getByText("of the stated population").filter({ visible: true }).first().waitFor();
  }
  await go(page, "Compare");
  await chooseRule(page, rule);
  await field("length").fill(String(length));
  await field("examinees").fill(String(people));
  await field("estimator").selectOption(estimator);
  if (!bank.dimensions) {
    await unfold("More settings");
    await field("mean").fill(String(MEAN));
  }
  const start = performance.now();
  await page.getByRole("button", { name: "Run", exact: true }).click();
  // Checked at every frame, where a locator would be checked only twice a second.
  await page.waitForFunction(
    (text) =>
      [...document.querySelectorAll('.task[data-status="done"]')].some(({ textContent }) =>
        textContent?.includes(text),
      ),
    `${people.toLocaleString("en")} simulated people`,
  );
  const seconds = (performance.now() - start) / 1000;
  await page.close();
  return seconds;
}
