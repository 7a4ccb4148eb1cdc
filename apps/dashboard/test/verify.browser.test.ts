import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bankLines, dashboard, SCRIPT, withScale } from "./dashboard.js";

const { cli, open } = await dashboard({
  "bank.csv": withScale(bankLines(60)),
  "bad.csv": "person,phase,item,response\nAda,initial,i2,1\nAda,initial,i999,1",
});

test("it opens on the stand-in battery, with a plan, a cohort and a case", async () => {
  const user = await open("verify", { viewport: { width: 390, height: 844 }, colorScheme: "dark" });
  for (const [view, words] of [
    ["The plan", "this plan confirms"],
    ["The cohort", "Of 500 people"],
    ["One person", "asks for a retest"],
  ]) {
    await user.button(view).click();
    expect(await user.finding()).toContain(words);
    await user.isSound();
  }
});

test("a plan is made for the user's bank, and decides their people as the command line does", async () => {
  const user = await open("bank");
  await user.useBank("bank.csv");
  await user.go("Verify");
  await user.sees("No plan yet");
  await user.field("initialLength").fill("15");
  await user.button("Make the plan").click();
  await user.sees("verification items must be secret", ".faults");
  await user.field("reserve").fill("12");
  await user.button("Make the plan").click();
  await user.cancel();
  await user.unfold("More settings");
  await user.field("examinees").fill("300");
  await user.button("Make the plan").click();
  expect(await user.finding()).toContain("this plan confirms");
  const plan = JSON.parse(readFileSync(await user.download("Plan file"), "utf8"));
  await user.download("Study file");
  const { hitRate, falseAlarm, authenticItems, reserved } = cli.json("plan study.yaml --workers 1");
  expect(plan).toMatchObject({ hitRate, falseAlarm, authenticItems, reserved });

  await user.button("The cohort").click();
  await user.finding();
  const answers = readFileSync(await user.download("synthetic responses"), "utf8");
  cli.write("answers.csv", answers.replace(/^7,/gm, `${SCRIPT},`));
  await user.upload("responses", "bad.csv");
  await user.sees(/^3.*i999/, ".faults tr");
  await user.upload("responses", "answers.csv");
  await user.sees("Verification of a cohort: answers.csv");
  const decided = readFileSync(await user.download("decision"), "utf8")
    .trim()
    .split("\n")
    .slice(1);
  const expected = cli.json("verify --bank bank.csv --plan plan.json --responses answers.csv --workers 1");
  expect(
    decided.map((line) => line.split(",")).map((cells) => [cells[0], Number(cells[3]), cells[5]]),
  ).toEqual(expected.map((row) => [row.person, expect.closeTo(row.logBayesFactor, 6), row.decision]));

  await user.page.getByLabel("Decision", { exact: true }).selectOption("retest");
  await user.sees(
    new RegExp(`of ${expected.filter(({ decision }) => decision === "retest").length}$`),
    ".paged-foot span",
  );
  await user.page.getByLabel("Decision", { exact: true }).selectOption("");
  await user.page.getByLabel("Find a person").fill("script");
  await user.sees("1–1 of 1", ".paged-foot");
  await user.isSound();
  await user.button(SCRIPT).click();
  await user.sees(`Case report: ${SCRIPT}`);
  await user.finding();
  await user.isSound();
  expect(readFileSync(await user.download("Report"), "utf8")).not.toContain("<script");

  // A cohort that fails every proctored item is refused, until the plan is trusted.
  const failing = answers
    .replace(/(verification,.*),1\r?$/gm, "$1,0")
    .trim()
    .split(/\r?\n/);
  cli.write("failing.csv", failing.map((line, k) => `${line},${k === 0 ? "site" : "North"}`).join("\n"));
  await user.button("The cohort").click();
  await user.upload("responses", "failing.csv");
  await user.unfold("Groups, and a cohort that does not fit");
  await user.field("group").fill("site");
  await user.sees("unlisted", ".faults");
  await user.unfold("How to read them");
  await user.field("notGiven").fill("unlisted");
  await user.sees("contradicts the plan", ".faults");
  await user.field("trustPlan").check();
  await user.sees("Retests by site");
  await user.isSound();
  await user.button("One person").click();
  await user.sees("Observed in this cohort");

  // The saved plan opens again. One from another bank is refused, and takes the decisions with it.
  await user.unfold("Saved files");
  await user.upload("plan", "plan.json");
  await user.sees("this plan confirms", '[data-status="done"] .tk-finding');
  cli.write("other.json", JSON.stringify({ ...plan, bankHash: "another" }));
  await user.upload("plan", "other.json");
  await user.sees("made from another bank", ".faults");
  await user.button("The cohort").click();
  await user.sees("The plan comes first");
});

test("on a phone the keyboard keeps its place when the form folds away, and when a run ends", async () => {
  const user = await open("verify", { viewport: { width: 390, height: 800 } });
  const focused = () => user.page.evaluate(() => document.activeElement.className);
  await user.finding();
  await user.button("Files and settings").press("Enter");
  await user.shown("summary").filter({ hasText: "More settings" }).press("Enter");
  await user.field("examinees").fill("200");
  await user.field("examinees").press("Enter");
  expect(await focused()).toBe("settings-switch");
  await user.button("Cancel").focus();
  await user.finding();
  expect(await focused()).toBe("results");
});
