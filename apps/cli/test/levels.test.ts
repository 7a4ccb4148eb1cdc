import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "./cli.js";

const { run, json, path, write } = workspace({
  "bank.csv": "id,a,b,D\nq1,1,-1,1\nq2,1,1,1\nq3,1,0,1\nq4,1,2,1\n",
  "answers.csv": "person,q1,q2\nhalf,1,0\nnone,,\n",
});
const REPORTING = "--report-scale mean=500,sd=100,round=1 --levels Basic=450,Proficient=550";

test("a frozen test reports as the flags do: one of two mirrored items right is θ = 0", () => {
  run(`build --bank bank.csv --rule fixed --length 2 ${REPORTING} --out test.json`);
  const rows = json(`score --bank bank.csv --responses answers.csv ${REPORTING} --report scores.html`);
  expect(rows).toMatchObject([
    { scaled: 500, scaledSe: 100 * rows[0].se, level: "Basic" },
    { scaled: null, level: null },
  ]);
  expect(readFileSync(path("scores.html"), "utf8")).toContain("100% Basic");
  expect(json("score --test test.json --responses answers.csv")).toEqual(rows);
  expect(json("score-table --test test.json").table[1]).toMatchObject({
    sum: 1,
    scaled: 500,
    level: "Basic",
  });
  expect(run("score-table --test test.json").stderr).toMatch(/scores the pattern of answers/);
});

test("a table is made from a file of forms as from its ids", () => {
  write("forms.csv", "form,position,id\n1,1,q1\n1,2,q2\n2,1,q3\n2,2,q4\n");
  const table = json("score-table --bank bank.csv --form forms.csv --form-id 2");
  expect(table).toEqual(json("score-table --bank bank.csv --items q3,q4"));
  expect(run("score-table --bank bank.csv --form forms.csv --items q1").stderr).toMatch(
    /--items has no effect/,
  );
});

test("an adaptive test has no table", () => {
  run("build --bank bank.csv --rule mfi --length 2 --out adaptive.json");
  expect(run("score-table --test adaptive.json").stderr).toMatch(/needs a fixed form/);
});

test("an omission is not taken for a nominal item's category 0", () => {
  write("nominal.csv", "id,model,ak0,ak1,ak2,ck0,ck1,ck2,D\nq1,NRM,0,-1,1,0,0,0,1\n");
  write("choice.csv", "person,q1\np,9\n");
  const { stderr } = run("score --bank nominal.csv --responses choice.csv --omitted 9");
  expect(stderr).toMatch(/item is nominal.*--not-given/);
});
