import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bankLines, dashboard, withScale } from "./dashboard.js";

const { open } = await dashboard({ "bank.csv": withScale(bankLines(60)) });

test("Segall's study is under way on opening, and can be cancelled and run again", async () => {
  const user = await open("papers", { colorScheme: "dark" });
  await user.cancel();
  await user.field("examinees").fill("50");
  await user.button("Run").click();
  expect(await user.finding()).toContain("the paper's method");
  await user.isSound();
  expect(readFileSync(await user.download("Our figures"), "utf8")).toMatch(/^full,bayes,30,/m);
});

test("Cheng and Liou's study runs on the user's bank", async () => {
  const user = await open("bank");
  await user.useBank("bank.csv");
  await user.go("Papers");
  await user.cancel();
  await user.button("Cheng and Liou").click();
  await user.field("examinees").fill("50");
  await user.field("replaces").selectOption("largeBank");
  await user.button("Run").click();
  expect(await user.finding()).toContain("claims");
  await user.isSound();
  expect(readFileSync(await user.download("Our figures"), "utf8")).toContain("\nbank.csv,");
});
