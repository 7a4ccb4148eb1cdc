import { mkdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bankLines, cellsOf, dashboard, nearly, withScale } from "./dashboard.js";

const ids = Array.from({ length: 30 }, (_, k) => `q${k + 1}`);
const { cli, open } = await dashboard({
  "plain.csv": withScale(bankLines(60)).replaceAll(/,(content|algebra|geometry),/g, ","),
  "content.csv": bankLines(60)
    .map((line) => line.replace(/,.*,/, ","))
    .join("\n"),
  "blueprint.yaml": "constraints:\n  - { count: items, where: { content: algebra }, exactly: 6 }",
  "conflict.yaml":
    "constraints:\n  - { name: many, count: items, where: { content: algebra }, min: 6 }\n  - { name: few, count: items, where: { content: algebra }, max: 2 }",
  "same.csv": ["id,a,b,D", ...ids.map((id, k) => `${id},1,${k / 10 - 1.5},1.7`)].join("\n"),
});
mkdirSync(cli.path("answers"));
const answers = (person) => ids.map((_, k) => Number(k + ((7 * k + person) % 9) < person + 4));
cli.write(
  "answers/same.csv",
  [["person", ...ids], ...Array.from({ length: 25 }, (_, k) => [`p${k}`, ...answers(k + 2)])].join("\n"),
);

test("files, settings and results outlast other pages, the disk, and a reload", async () => {
  const user = await open("bank");
  await user.useBank("plain.csv");
  await user.go("Compare");
  await user.button("Remove priced").click();
  await user.fill({ length: "8", examinees: "30" });
  const before = await user.run();
  await user.upload("blueprint", "blueprint.yaml");
  await user.button("Run").click();
  await user.sees("content", ".faults");
  expect(await user.shown(".tk-finding").innerText()).toBe(before);
  cli.write("blueprint.yaml", "changed on the disk");

  await user.go("Bank");
  await user.upload("attributes", "content.csv");
  await user.sees("algebra", ".paged");
  await user.go("Compare");
  await user.sees("blueprint.yaml", ".drop");
  const finding = await user.run();
  expect(finding).not.toBe(before);
  const here = cellsOf(await user.download("Figures as CSV"));

  await user.upload("blueprint", "conflict.yaml");
  await user.sees("Changed since this result was made: Blueprint.", ".task-bar");
  await user.button("Run again").dblclick({ delay: 50 });
  await user.sees("These conflict", ".faults");
  expect((await user.shown(".faults td").innerText()).split("\n").length).toBeGreaterThan(2);

  // The helper dismisses the prompt, which ends the reload.
  await user.page.evaluate(() => location.reload());
  await expect.poll(() => user.errors).toEqual(["dialog: "]);
  user.errors.length = 0;
  await user.saveWorkspace();
  await user.page.reload();
  expect(
    await user.page.evaluate(async () => [
      localStorage.length,
      sessionStorage.length,
      document.cookie,
      await indexedDB.databases(),
    ]),
  ).toEqual([0, 0, "", []]);
  await user.openWorkspace("plain.csv");
  await user.sees("this is not a workspace", ".faults");
  await user.openWorkspace("workspace.zip");
  await user.sees(finding, ".tk-finding");
  await user.sees("Changed since this result was made: Blueprint.", ".task-bar");
  expect(await user.field("length").inputValue()).toBe("8");

  // The result ran with the first blueprint, as it was when it was chosen.
  expect(cli.run("run workspace.zip --out results --workers 1")).toMatchObject({ status: 0 });
  const { results } = JSON.parse(readFileSync(cli.path("results/compare.json"), "utf8"));
  expect(here).toEqual(expect.arrayContaining(nearly(results.map(({ mse }) => mse))));
});

test("two files of one name both reach the command line", async () => {
  const user = await open("bank");
  await user.useBank("same.csv");
  await user.go("Score");
  await user.upload("responses", "answers/same.csv");
  await user.run();
  const here = cellsOf(await user.download("Every person"));
  expect(readFileSync(await user.download("Study file"), "utf8")).toContain("responses: responses/same.csv");
  await user.saveWorkspace();
  cli.run("run workspace.zip score --out scored");
  expect(cellsOf(cli.path("scored/score.csv"))).toEqual(nearly(here));
});

test("a double click on Cancel cancels, and a download that cannot be made says so", async () => {
  const user = await open("compare");
  await user.button("Remove priced").click();
  await user.fill({ examinees: "20" });
  await user.run();
  await user.fill({ examinees: "100,000,000" });
  await user.button("Run").click();
  await user.button("Cancel").dblclick({ delay: 100 });
  await user.sees("Cancelled. The result below is the earlier one.", ".task-bar");

  await user.page.context().route("**/assets/*", (route) => route.abort());
  await user.shown(".menu summary").click();
  await user.shown(".menu button").filter({ hasText: "Study file" }).click();
  await user.sees("start it again", ".menu [role=alert]");
  await user.page.close();
  user.errors.length = 0;
});

test("the first screen shows the path, a chart and the manual", async () => {
  const user = await open("");
  await user.sees(/Calibrate.*Compare.*Plan.*Monitor/, ".path");
  await user.shown(".tk-drawing svg").waitFor();
  await user.isSound();
  const [manual] = await Promise.all([
    user.page.context().waitForEvent("page"),
    user.page.getByRole("link", { name: "Read the manual" }).click(),
  ]);
  await manual.locator('a[href="docs/dashboard.html"]').first().click();
  expect(await manual.locator("#the-dashboard").innerText()).toBe("The dashboard");
});
