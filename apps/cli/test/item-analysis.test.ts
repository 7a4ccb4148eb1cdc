import { readFileSync } from "node:fs";
import { difExample, linkExample } from "@thetakit/calibration/internal";
import { expect, test } from "vitest";
import { workspace } from "./cli.js";

const [dif, link] = [difExample(), linkExample()];
const { run, json, path } = workspace({
  "bank.csv": dif.bank,
  "answers.csv": dif.responses.replaceAll("second", "<b>second"),
  "new.csv": link.bank,
  "old.csv": link.to,
});
const read = (name) => readFileSync(path(name), "utf8");

test("link writes a bank on the old scale, and names the anchors that drifted", () => {
  expect(run("link --bank new.csv --to old.csv --out linked.csv --report link.html").status).toBe(0);
  expect(read("link.html")).toContain("had drifted");
  expect(json("link --bank linked.csv --to old.csv")).toMatchObject({
    slope: expect.closeTo(1, 4),
    intercept: expect.closeTo(0, 4),
    drifted: ["q11", "q16", "q21", "q26", "q31", "q36"],
  });
});

test("dif gives a row for each item, and a report in which a group's name stays text", () => {
  const rows = json("dif --bank bank.csv --responses answers.csv --group language --report dif.html");
  expect(rows).toHaveLength(16);
  expect(rows.filter(({ flagged }) => flagged)).toMatchObject(
    ["q4", "q11"].map((item) => ({ item, group: "<b>second", effect: expect.closeTo(0.8, 0), size: "C" })),
  );
  expect(read("dif.html")).toContain("2 of 16 items work differently");
  expect(read("dif.html")).not.toContain("<b>second");
});

test("calibrate gives each item's fit, and draws the curves that are asked for", () => {
  const command = "calibrate --responses answers.csv --extra language --report items.html --curves";
  const { items, analysis } = json(`${command} q7`);
  expect(items[0]).toMatchObject({
    flags: [],
    fit: { residual: { df: 2 }, sX2: { df: expect.any(Number) } },
  });
  expect(analysis).toMatchObject([{ form: { items: 16, people: 900 } }]);
  expect(read("items.html")).toContain("q7: scores");
  expect(run(`${command} q77`).stderr).toContain('names what is no item: "q77"');
});
