import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { dashboard } from "./dashboard.js";

const example = (path) => fileURLToPath(new URL(`../../../examples/${path}`, import.meta.url));
const [heading, ...people] = readFileSync(example("studies/answers.csv"), "utf8").trim().split("\n");
const items = heading.split(",").length - 1;
const absent = Array.from({ length: 50 }, (_, k) => `absent${k}${",".repeat(items)}`);
const { open } = await dashboard({ "gaps.csv": [heading, ...people, ...absent].join("\n") });

test("findings say what a variable length costs, what a pass/fail test gets right, and whether a cap held", async () => {
  const user = await open("compare", { viewport: { width: 1280, height: 800 } });
  await user.button("Remove priced").click();
  await user.unfold("nn");
  const rule = user.shown(".rule[open]");
  await rule.getByLabel("Rule", { exact: true }).selectOption("random");
  await user.fill({ examinees: "200", length: "60", maxSe: "0.3", minLength: "5" });
  expect(await user.run()).toMatch(/“mfi” gives the shortest tests.*“random” takes/);

  await user.fill({ minLength: "", maxSe: "", length: "20", cut: "0", classify: "ci" });
  expect(await user.run()).toContain("on the right side of the cut");
  await user.sees(/Why tests ended/i, ".tk-card");

  await rule.getByLabel("Rule", { exact: true }).selectOption("nn");
  await rule.getByLabel("Exposure control").selectOption("sympson-hetter");
  await rule.getByLabel("Max exposure").fill("");
  await rule.getByLabel("Max exposure").pressSequentially("0,25");
  await user.button("Remove mfi").click();
  await user.fill({
    classify: "",
    cut: "",
    length: "10",
    examinees: "2000",
    abilityGrid: "-2,2",
    sweep: true,
    shares: "vocabulary=0.4,detail=0.3,inference=0.3",
  });
  await user.run();
  await user.sees(/A cap did not hold: the highest exposure was \d+% under “nn.*25% cap/);
  await user.sees("“Trace the trade-off” traced nothing", ".tk-warnings");
  await user.isSound();
});

test("a replay accounts for people without answers, scores at a bound, and errors of zero", async () => {
  const user = await open("bank");
  await user.upload("bank", example("studies/bank.csv"));
  await user.sees("Item bank: bank.csv");
  await user.go("Compare");
  await user.button("Remove priced").click();
  await user.upload("responses", "gaps.csv");
  await user.fill({ length: "2", estimator: "ml" });
  await user.run();
  await user.sees(/^.*50 of the .* are left out/s, ".tk-warnings");
  await user.sees("scores are at an end of the range", ".tk-warnings");
  await user.fill({ length: String(items), estimator: "wle" });
  expect(await user.run()).toContain("there is no error to compare");
});

test("the example blueprint is taken by the Blueprint field", async () => {
  const user = await open("bank");
  await user.upload("bank", example("blueprint/bank.csv"));
  await user.sees("Item bank: bank.csv");
  await user.go("Forms");
  await user.upload("blueprint", example("blueprint/constraints.csv"));
  expect(await user.run()).toContain("12 items");
});
