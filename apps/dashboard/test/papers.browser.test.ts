import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bankLines, dashboard, withScale } from "./dashboard.js";

const { open } = await dashboard({ "bank.csv": withScale(bankLines(60)) });

test("the papers run, Cheng and Liou's on the user's bank, and a new bank leaves Segall's result alone", async () => {
  const user = await open("segall", { colorScheme: "dark", viewport: { width: 1280, height: 800 } });
  await user.cancel();
  await user.fill({ examinees: "10,000" });
  await user.button("Run").click();
  // Only a run that was accepted reports progress.
  await user.cancel();
  await user.fill({ examinees: "50" });
  const finding = await user.run();
  expect(finding).toContain("the paper's method");
  await user.sees("Verdict", ".tk-table");
  await user.isSound();
  expect(readFileSync(await user.download("Figures as CSV"), "utf8")).toMatch(/^full,bayes,30,/m);

  await user.useBank("bank.csv");
  await user.go("Cheng–Liou");
  await user.fill({ examinees: "50", replaces: "largeBank" });
  expect(await user.run()).toContain("claims");
  await user.isSound();
  expect(readFileSync(await user.download("Figures as CSV"), "utf8")).toContain("\nbank.csv,");

  await user.go("Segall");
  expect(await user.shown(".tk-finding").innerText()).toBe(finding);
  expect(await user.shown(".task-bar").count()).toBe(0);
});
