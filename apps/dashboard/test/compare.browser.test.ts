import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bankLines, cellsOf, dashboard, nearly, withScale } from "./dashboard.js";

const ids = bankLines(60)
  .slice(1)
  .map((line) => line.split(",")[0]);
const choices = (person) => ids.map((_, k) => (k === person ? "9" : k < 2 * person ? "B" : "C"));
const { cli, open } = await dashboard({
  "bank.csv": withScale(bankLines(60)),
  "NUM.csv": Buffer.from(bankLines(20, "ä").join("\n"), "latin1"),
  "VERB.csv": bankLines(20).join("\n"),
  "population.yaml": "dimensions: [NUM, VERB]\nmean: [0, 0.3]\ncovariance: [[1, 0.5], [0.5, 1]]",
  "blueprint.csv":
    'CONSTRAINT_ID,TYPE,WHAT,CONDITION,LB,UB,ONOFF\nC1,Number,Item,,8,8,\nC2,Number,Item,"content == ""algebra""",6,6,',
  "key.csv": ["id,key", ...ids.map((id) => `${id},B`)].join("\n"),
  "raw.csv": [
    ["person", "name", ...ids],
    ...Array.from({ length: 30 }, (_, k) => [`p${k}`, "Zoë", ...choices(k)]),
  ].join("\n"),
});

/** Runs the page's study file on the command line. */
async function expectSameFigures(user) {
  const here = cellsOf(await user.download("Figures as CSV"));
  await user.download("Study file");
  expect(cli.run("simulate study.yaml --workers 1 --out cli.csv")).toMatchObject({ status: 0 });
  expect(here).toContain("mse");
  expect(cellsOf(cli.path("cli.csv"))).toEqual(nearly(here));
}

test("the opening comparison is what the command line gives from its study file", async () => {
  const user = await open("compare");
  expect(await user.finding()).toContain("priced");
  await user.isSound();
  await user.download("Synthetic input");
  await expectSameFigures(user);
});

test("a run is set up, cancelled and repeated by keyboard alone", async () => {
  const user = await open("compare");
  const { keyboard } = user.page;
  const tabTo = async (control) => {
    for (
      let presses = 0;
      !(await control.evaluate((element) => element === document.activeElement));
      presses++
    ) {
      expect(presses).toBeLessThan(60);
      await keyboard.press("Tab");
    }
  };
  const press = async (control) => {
    await tabTo(control);
    await keyboard.press("Enter");
  };
  await press(user.button("Remove priced"));
  await tabTo(user.field("examinees"));
  await keyboard.type("100000000\n");
  await user.sees("mfi", ".task-bar");
  await user.cancel();
  await user.field("examinees").selectText();
  await keyboard.type("many\n");
  await user.sees('found "many"', ".faults");
  await press(user.button("Simulated people"));
  await user.page.locator('[name="examinees"]:focus').selectText();
  await keyboard.type("300\n");
  await user.sees("the same 300 simulated people");
  await press(user.shown(".menu summary"));
  const [download] = await Promise.all([
    user.page.waitForEvent("download"),
    press(user.shown(".menu button").first()),
  ]);
  expect(download.suggestedFilename()).toMatch(/\.html$/);
});

test("the user's bank is compared under a blueprint, and on real answers", async () => {
  const user = await open("bank");
  await user.useBank("bank.csv");
  await user.go("Compare");
  await user.sees("bank.csv", ".bank-in-use");
  await user.button("Remove priced").click();
  await user.field("length").fill("8");
  await user.field("examinees").fill("40");
  await user.upload("blueprint", "blueprint.csv");
  await user.button("Run").click();
  await user.sees("the same 40 simulated people");
  await expectSameFigures(user);

  await user.button("Remove blueprint.csv").click();
  await user.sees("Changed since this result was made: Blueprint", ".task-bar");
  await user.upload("responses", "raw.csv");
  await user.button("Run").click();
  await user.sees("raw.csv has", ".faults");
  await user.upload("key", "key.csv");
  await user.field("omitted").fill("9");
  await user.field("ignoreUnknown").check();
  await user.field("lowestScore").fill("0");
  await user.field("trustBank").check();
  await user.button("Run").click();
  await user.sees("the same 30 recorded people");
  await user.sees('passed over what the bank lacks: "name"');
  await user.unfold("nn");
  await user.unfold("More settings");
  await user.isSound();
  await expectSameFigures(user);
});

test("a battery's dropped files, and how they were read, reach the study file", async () => {
  const user = await open("bank");
  const files = ["NUM.csv", "VERB.csv"].map((name) => [name, [...readFileSync(cli.path(name))]]);
  const dataTransfer = await user.page.evaluateHandle((dropped) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of dropped) transfer.items.add(new File([Uint8Array.from(bytes)], name));
    return transfer;
  }, files);
  await user.page.getByText("Drop or choose a bank").dispatchEvent("drop", { dataTransfer });
  await user.unfold("Encoding");
  await user.field("encoding").selectOption("windows-1252");
  await user.field("scale").selectOption("1.702");
  await user.field("prefixIds").check();
  await user.sees("Item bank: NUM.csv, VERB.csv");
  await user.go("Compare");
  await user.button("Remove priced").click();
  await user.field("examinees").fill("200");
  await user.sees("give their means and covariance", ".faults");
  await user.button("Population file").click();
  await user.page.locator('[name="population"]:focus').setInputFiles(cli.path("population.yaml"));
  await user.sees("the stated population");
  await user.go("Compare");
  await user.sees("the same 200 simulated people");
  await expectSameFigures(user);
});
