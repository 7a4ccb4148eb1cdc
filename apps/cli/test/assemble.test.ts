import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "./cli.js";

const items = Array.from({ length: 40 }, (_, k) => ({
  id: `q/${k}`,
  // The first is too sharp to be matched.
  a: k === 0 ? 6 : 0.8 + ((k * 7) % 10) / 12,
  b: k === 0 ? 0.4 : ((k * 11) % 39) / 10 - 1.9,
  content: k % 4 === 0 ? "rare" : "usual",
}));
const { run, json, path, write } = workspace({
  "bank.csv": ["id,a,b,content,D", ...items.map((item) => `${Object.values(item)},1`)].join("\n"),
  "rare.yaml": "constraints: [{name: scarce, count: items, where: {content: rare}, exactly: 2}]",
});
/** Birnbaum's a²PQ. */
const informationOf = (form, theta) =>
  form.reduce((sum, { a, b }) => sum + (a / 2 / Math.cosh((a * (theta - b)) / 2)) ** 2, 0);

test("parallel forms meet a blueprint, and one of them is frozen and given in order", () => {
  expect(
    run("assemble --bank bank.csv --length 8 --forms 2 --blueprint rare.yaml --out forms.csv").status,
  ).toBe(0);
  const rows = readFileSync(path("forms.csv"), "utf8")
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const forms = ["1", "2"].map((name) =>
    rows.filter(([form]) => form === name).map((row) => items.find(({ id }) => id === row[2])),
  );
  expect(new Set(forms.flat()).size).toBe(16);
  expect(forms.map((form) => form.filter(({ content }) => content === "rare").length)).toEqual([2, 2]);
  for (let theta = -2; theta <= 2; theta += 0.25)
    expect(Math.abs(informationOf(forms[0], theta) / informationOf(forms[1], theta) - 1)).toBeLessThan(0.03);

  expect(run("build --bank bank.csv --form forms.csv --out test.json").stderr).toContain("--form-id: 1, 2");
  run("build --bank bank.csv --form forms.csv --form-id 2 --out test.json");
  json("simulate --test test.json --examinees 2 --workers 1 --people-out people.csv");
  expect(readFileSync(path("people.csv"), "utf8")).toContain(forms[1].map(({ id }) => id).join("|"));
});

test("a target out of reach is refused with what stands in its way", () => {
  const { status, stderr } = run("assemble --bank bank.csv --length 8 --target -2=3.5");
  expect(status).toBe(2);
  expect(stderr).toMatch(/information of 3.5 at ability -2\n.*length \(8\)/);
});

test("a form's faulty rows are named", () => {
  write("twice.csv", "Position;ID\n2;q/1\n1;q/1\n");
  expect(run("simulate --bank bank.csv --form twice.csv").stderr).toMatch(/twice.csv, row 3.*"q\/1" twice/);
  write("damaged.csv", "form,id\n1,q/1\n#N/A,q/2\n");
  expect(run("simulate --bank bank.csv --form damaged.csv --form-id 1").stderr).toContain(
    'row 3, column "form"',
  );
});
