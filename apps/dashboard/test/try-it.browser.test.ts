import { readFileSync } from "node:fs";
import { loadTest } from "@thetakit/engine";
import { expect, test } from "vitest";
import { bankLines, dashboard, SCRIPT, withScale } from "./dashboard.js";

const { cli, open } = await dashboard({
  "bank.csv": withScale(bankLines(60)),
  "bad.json": '{"format": "thetakit-plan"}',
});

test("someone who is far abler at home than under a proctor is asked to retest", async () => {
  const user = await open("try-it", { viewport: { width: 390, height: 844 } });
  expect(await user.finding()).toContain("After 8 answers");
  await user.page.getByRole("slider").fill("3");
  await user.button("All the rest").click();
  await user.button("Start the proctored test").dblclick({ delay: 100 });
  await user.sees("Proctored item 1");
  await user.page.getByRole("slider").fill("-3");
  await user.button("All the rest").click();
  await user.sees("asks for a retest", ".tk-finding");
  await user.sees("The evidence, answer by answer");
  await user.isSound();
  await user.button("Undo").click();
  await user.sees("Proctored item 1");

  // Each try has fresh draws. Two tests of 120 answers never agree by chance.
  const trails = [];
  for (const _ of [1, 2]) {
    await user.button("Start over").click();
    await user.sees("Item 1 of");
    await user.page.getByRole("slider").fill("0");
    await user.button("All the rest").click();
    await user.sees("The initial test is over");
    trails.push(readFileSync(await user.download("Audit trail"), "utf8"));
  }
  expect(trails[0]).not.toBe(trails[1]);
});

test("a frozen test gives the items and the score that the library does", async () => {
  cli.run("build --bank bank.csv --length 4 --cut 0 --out test.json");
  const session = (await loadTest(JSON.parse(readFileSync(cli.path("test.json"), "utf8")))).start("trial");
  const user = await open("try-it");
  await user.upload("test", "bad.json");
  await user.sees("bad.json has", ".faults");
  await user.upload("test", "test.json");
  expect(session.nextItem).toBe(SCRIPT);
  for (const response of [1, 1, 0, 1]) {
    await user.sees(session.nextItem, ".item-facts strong");
    await user.button(response ? "Right" : "Wrong").press("Enter");
    session.answer(session.nextItem, response);
  }
  await user.sees(new RegExp(`The score is ${session.result().theta.toFixed(2)}.*: a pass`), ".tk-finding");
  await user.sees(SCRIPT, ".tk-table");
  await user.isSound();
  // The keyboard has moved to the button that took the answers' place.
  await user.page.keyboard.press("Enter");
  await user.sees("needs items of its own", ".faults");
});

test("the user's bank gets a test and then a plan, which can be cancelled", async () => {
  const user = await open("bank");
  await user.useBank("bank.csv");
  await user.fill({ reserve: "15" });
  await user.sees("Proctored test");
  await user.go("Try it");
  await user.button("All the rest").click();
  await user.button("Start the proctored test").click();
  await user.cancel();
  await user.button("Run again").click();
  await user.button("Wrong").click();
  await user.sees("Proctored item 2");
});
