import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bankLines, cellsOf, dashboard, nearly, SCRIPT, withScale } from "./dashboard.js";

const { cli, open } = await dashboard({
  "bank.csv": withScale(bankLines(60)),
  "bad.csv": "person,phase,item,response\nAda,initial,i2,1\nAda,initial,i999,1",
});

test("the stored plan decides a synthetic cohort, and cases show what the table does", async () => {
  const user = await open("plan", { viewport: { width: 390, height: 844 }, colorScheme: "dark" });
  expect(await user.finding()).toContain("this plan confirms");
  await user.isSound();
  await user.go("Verify");
  expect(await user.finding()).toContain("Of 500 people");
  await user.isSound();
  const score = await user.shown(".paged tbody tr").nth(8).locator("td").nth(1).innerText();
  await user.button("9").click();
  await user.sees("Case report: 9 ");
  await user.sees(new RegExp(`Initial test, 120 items: ${Number(score).toFixed(1)} `), ".tk-drawing");
  await user.isSound();
  await user.page.goBack();
  await user.sees("Every person");

  // Right answers after the decision lift a retest, and the case report shows it.
  await user.page.setViewportSize({ width: 1440, height: 900 });
  const answers = readFileSync(await user.download("Synthetic input: Responses"), "utf8");
  const own = answers.split("\n").filter((line) => line.startsWith("2,"));
  const unseen = readFileSync(await user.download("Synthetic input: Item bank"), "utf8")
    .split("\n")
    .filter((line) => line.includes("verification"))
    .map((line) => line.split(",")[0])
    .filter((id) => !own.some((line) => line.includes(`,${id},`)));
  const later = unseen.slice(0, 150).map((id) => `2,verification,${id},1`);
  cli.write("lifted.csv", ["person,phase,item,response", ...own, ...later].join("\n"));
  await user.upload("responses", "lifted.csv");
  await user.fill({ notGiven: "unlisted" });
  await user.run();
  await user.button("2").click();
  await user.sees("which the later ones lifted");
  await user.sees("at the second ring they had lifted it", ".chart");
});

test("a plan is made for the user's bank, and decides their people as the command line does", async () => {
  const user = await open("bank");
  await user.useBank("bank.csv");
  await user.go("Verify");
  await user.button("Plan file").click();
  await user.sees("No result yet");
  await user.fill({ initialLength: "15" });
  await user.button("Make the plan").click();
  await user.sees("verification items must be secret", ".faults");
  await user.fill({ reserve: "12" });
  await user.button("Make the plan").click();
  await user.cancel();
  await user.fill({ examinees: "300" });
  const finding = await user.run();
  expect(finding).toContain("this plan confirms");
  const plan = JSON.parse(readFileSync(await user.download("To serve it, plan for a frozen test"), "utf8"));
  await user.download("Study file");
  const { hitRate, falseAlarm, authenticItems, reserved } = cli.json("plan study.yaml --workers 1");
  expect(plan).toMatchObject({ hitRate, falseAlarm, authenticItems, reserved });

  // Neither a slip in a field nor another bank's plan costs the plan.
  await user.fill({ falseAlarm: "5%" });
  await user.button("Make the plan").click();
  await user.sees('found "5%"', ".faults");
  cli.write("other.json", JSON.stringify({ ...plan, bankHash: "another" }));
  await user.upload("plan", "other.json");
  await user.button("Open the plan").click();
  await user.sees("made from another bank", ".faults");
  expect(await user.shown(".tk-finding").innerText()).toBe(finding);
  await user.upload("plan", "plan.json");
  expect(await user.run()).toBe(finding);
  await user.sees("an initial test of 15 items");

  await user.go("Verify");
  await user.finding();
  const answers = readFileSync(await user.download("Synthetic input: Responses"), "utf8");
  cli.write("answers.csv", answers.replace(/^7,/gm, `${SCRIPT},`).replace(/^(8,initial.*\n){4}/m, ""));
  await user.upload("responses", "bad.csv");
  await user.button("Verify").click();
  await user.sees(/^3.*i999/, ".faults tr");
  await user.upload("responses", "answers.csv");
  await user.run();
  await user.sees("Verification of a cohort: answers.csv");
  const here = cellsOf(await user.download("Every person"));
  cli.run("verify --bank bank.csv --plan plan.json --responses answers.csv --workers 1 --out cli.csv");
  expect(cellsOf(cli.path("cli.csv"))).toEqual(nearly(here));

  await user.page.getByLabel("Decision", { exact: true }).selectOption("retest");
  await user.sees(new RegExp(`of ${here.filter((cell) => cell === "retest").length}$`), ".paged-foot span");
  await user.page.getByLabel("Decision", { exact: true }).selectOption("");
  await user.button("8").click();
  await user.sees("answered 11 initial items, and the plan was made for 15");
  await user.button("The cohort").click();
  await user.shown('[placeholder="Search"]').fill("script");
  await user.sees("1–1 of 1", ".paged-foot");
  await user.button(SCRIPT).click();
  await user.sees(`Case report: ${SCRIPT}`);
  await user.fill({ baseRate: "0.05" });
  await user.run();
  await user.sees(`Case report: ${SCRIPT}`);
  await user.isSound();
  expect(readFileSync(await user.download("Report"), "utf8")).not.toContain("<script");

  // The case comes back with the workspace, in which the answers are read again.
  await user.saveWorkspace();
  await user.page.reload();
  await user.openWorkspace("workspace.zip");
  await user.sees(`Case report: ${SCRIPT}`);

  // A cohort that fails every proctored item is refused, until the plan is trusted.
  const failing = answers
    .replace(/(verification,.*),1\r?$/gm, "$1,0")
    .trim()
    .split(/\r?\n/);
  cli.write("failing.csv", failing.map((line, k) => `${line},${k === 0 ? "site" : "North"}`).join("\n"));
  await user.button("The cohort").click();
  await user.upload("responses", "failing.csv");
  await user.fill({ group: "site", notGiven: "unlisted" });
  await user.button("Verify").click();
  await user.sees("contradicts the plan", ".faults");
  await user.fill({ trustPlan: true });
  await user.run();
  await user.sees("Retests by site");
  await user.shown('[placeholder="Search"]').fill("");
  await user.button("1").click();
  await user.sees("Observed in this cohort");
});

test("on a phone the keyboard keeps its place when the form folds away, and when a run ends", async () => {
  const user = await open("freeze", { viewport: { width: 390, height: 800 } });
  const focused = () => user.page.evaluate(() => document.activeElement.className);
  await user.finding();
  await user.button("Files and settings").press("Enter");
  await user.unfold("mfi");
  await user.page.getByLabel("Rule", { exact: true }).selectOption("priced");
  await user.field("length").press("Enter");
  expect(await focused()).toBe("settings-switch");
  await user.button("Cancel").focus();
  await user.finding();
  expect(await focused()).toBe("results");
});
