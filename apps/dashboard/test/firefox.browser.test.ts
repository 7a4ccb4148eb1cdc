import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { startDashboard } from "../../../tools/browser/dashboard.js";
import { launchFirefox } from "../../../tools/browser/firefox.js";
import { workspace } from "../../cli/test/cli.js";
import { bankLines, cellsOf, nearly, withScale } from "./dashboard.js";

const PATIENCE = 120_000;
const HERE = "[data-page]:not([hidden])";

const cli = workspace({ "bank.csv": withScale(bankLines(60)) });
const [server, browser] = await Promise.all([startDashboard(), launchFirefox(cli.folder)]);
afterAll(async () => {
  await browser.close();
  server.stop();
});
const page = await browser.newPage();
page.setDefaultTimeout(PATIENCE);
const errors = [];
page.on("pageerror", (error) => errors.push(error.message));

/** The first element in view that has this text. */
const find = (selector, text = "") =>
  page.waitForFunction(
    (selector, text) =>
      [...document.querySelectorAll(selector)].find(
        (one) => one.checkVisibility() && one.textContent.includes(text),
      ),
    { polling: 50 },
    selector,
    text,
  );
const click = async (selector, text) => (await find(selector, text)).evaluate((element) => element.click());
const field = (name) => page.waitForSelector(`${HERE} [name="${name}"]`);
const upload = async (name, file) => (await field(name)).uploadFile(cli.path(file));

async function go(name) {
  await click(`nav a[href="#${name}"]`);
  await find(`[data-page="${name}"] .results`);
}

async function fill(texts) {
  for (const [name, text] of Object.entries(texts)) {
    const box = await field(name);
    await box.evaluate((input) => {
      input.closest("details")?.setAttribute("open", "");
      input.focus();
      input.select();
    });
    await page.keyboard.type(text);
  }
}

/** Once the work has ended, and the charts are drawn. */
async function finding() {
  const found = await find('.task[data-status="done"] .tk-finding, .faults');
  await page.waitForFunction(
    () =>
      [...document.querySelectorAll(".chart")].every(
        (chart) => !chart.checkVisibility() || chart.querySelector(".tk-drawing svg"),
      ),
    { polling: 50 },
  );
  return found.evaluate((element) => element.textContent);
}

async function run(texts = {}) {
  await fill(texts);
  await click(`${HERE} [type="submit"]`);
  return finding();
}

async function saved(file) {
  const isWhole = () =>
    existsSync(cli.path(file)) &&
    statSync(cli.path(file)).size > 0 &&
    !readdirSync(cli.folder).some((name) => name.endsWith(".part"));
  await expect.poll(isWhole, { timeout: PATIENCE }).toBe(true);
  return cli.path(file);
}

async function download(file) {
  await click(".menu summary");
  await click(".menu button", file);
  return saved(file);
}

test("every page works in Firefox, and a plan goes to the command line and back", async () => {
  await page.goto(server.url);
  await find(".start .tk-drawing svg");
  const examples = {
    calibrate: "a look",
    link: "on the old one",
    dif: "work differently",
    forms: "2 forms",
    freeze: "frozen",
    "try-it": "After 8 answers",
    score: "1,000",
    "score-table": "form",
    screen: "Of 600 people",
    monitor: "3 items",
  };
  for (const [name, words] of Object.entries(examples)) {
    await go(name);
    expect(await finding()).toContain(words);
  }
  for (const [name, words] of Object.entries({
    compare: "overlap",
    segall: "the paper's method",
    "cheng-liou": "claims",
  })) {
    await go(name);
    expect(await run({ examinees: "50" })).toContain(words);
  }

  await go("bank");
  await upload("bank", "bank.csv");
  await find(".masthead", "bank.csv");
  await go("plan");
  expect(await run({ initialLength: "15", reserve: "12", examinees: "200" })).toContain("this plan confirms");
  await download("plan.json");
  await go("verify");
  expect(await finding()).toContain("Of 500 people");
  await download("synthetic-responses.csv");
  const decided = cellsOf(await download("verify-people.csv"));
  cli.run(
    "verify --bank bank.csv --plan plan.json --responses synthetic-responses.csv --workers 1 --out cli.csv",
  );
  expect(cellsOf(cli.path("cli.csv"))).toEqual(nearly(decided));

  cli.run("plan --bank bank.csv --check plan.json --examinees 200 --seed 2 --workers 1 --out back.json");
  const { authenticItems } = JSON.parse(readFileSync(cli.path("back.json"), "utf8"));
  await go("plan");
  await upload("plan", "back.json");
  await find('[type="submit"]', "Open the plan");
  const returned = await run();
  expect(returned).toContain(`answers ${authenticItems.toFixed(1)} proctored items`);

  await click("button", "Save the workspace");
  await saved("workspace.zip");
  await page.reload();
  await (await page.waitForSelector('[name="workspace"]')).uploadFile(cli.path("workspace.zip"));
  await find(".tk-finding", returned);
  expect(errors).toEqual([]);
});
