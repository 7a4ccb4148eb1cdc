import { mkdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { workspace } from "./cli.js";

const rows = Array.from({ length: 30 }, (_, k) => `i${k},${1 + (k % 5) / 5},${k / 7.5 - 2},1.7`);
const bank = `id,a,b,D\n${rows.join("\n")}\n`;
const { run, json, path, write } = workspace({
  "bank.csv": bank,
  "D=1.7.csv": bank,
  "answers.csv": "person,i10,i19,i20,new\nAda,1,1,0,1\nBo,1,0,0,0\n",
  "mixed.yaml": "bank: bank.csv\nlength: 5\nminLength: 2\nconditions: [{ name: fixed }, { maxSe: 0.5 }]",
  "simulated.yaml":
    "bank: bank.csv\nlength: 5\nexaminees: 20\nsweep: true\nreport: study.html\nitemsOut: items.csv",
});
const DESIGN = "--bank bank.csv --length 5 --workers 1";
const SCORE = "score --bank bank.csv --responses answers.csv --extra new";
run(`build ${DESIGN} --rule priced --mean 0.5 --sd 1.2 --seed 7 --pretest new --out test.json`);

test.each([
  ["score --test test.json --responses answers.csv --scale 1", "--scale has no effect without --bank"],
  ["verify --test test.json --responses answers.csv --scale 1", "--scale has no effect without --bank"],
  [`${SCORE} --prior-sd 1.2`, "--prior-sd has no effect: wle uses no prior"],
  [`${SCORE} --estimator eap --range=-2,2`, "--range has no effect: eap has no bounds"],
  [`${SCORE} --sheet Data`, "--sheet has no effect: no workbook is given"],
  [`${SCORE} --encoding key=utf-16le`, "--encoding has no effect: no text table is given for key"],
  [`simulate ${DESIGN} --omitted 9`, "--omitted has no effect without --responses"],
  [`simulate ${DESIGN} --phase initial`, "--phase has no effect without --responses"],
  [`simulate ${DESIGN} --extra new`, "--extra has no effect without --responses"],
  [`simulate ${DESIGN} --key answers.csv`, "--key has no effect without --responses"],
  [`simulate ${DESIGN} --min-length 2`, "--min-length has no effect without a rule that ends tests early"],
  ["simulate --test test.json --length 9", "--length cannot change a frozen test"],
  ["simulate --bank bank.csv --length A=2 --length B=3", "--length is given twice"],
  [`build ${DESIGN} --examinees 50 --out new.json`, "unknown option '--examinees'"],
  ["bank bank.csv --prefix-ids", "--prefix-ids has no effect without a file for each subtest"],
  ["bank bank.csv --csv --json", "give either --json or --csv"],
  ["reproduce cheng-liou --scale 1", "--scale has no effect without --small-bank or --large-bank"],
  ["verify --bank bank.csv --responses answers.csv --final", "--final has no effect without --plan"],
  ["plan --stand-in single --scale 1", "--scale has no effect without --bank"],
  ["plan --bank bank.csv --rule-module own.mjs", "--rule-module has no effect without --test or --check"],
  ["demo --out demo.csv", "no form as CSV"],
])("%s is refused", (line, message) => {
  expect(run(line)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("a study's setting need take effect in only one condition, and build passes over what only simulate uses", () => {
  expect(json("simulate mixed.yaml --examinees 20 --workers 1").results).toHaveLength(2);
  expect(run("build simulated.yaml --workers 1 --out built.json")).toMatchObject({ status: 0, stderr: "" });
  expect(() => readFileSync(path("items.csv"))).toThrow();
});

test("a study file's paths are relative to it, and a file's name may have = in it", () => {
  mkdirSync(path("studies"));
  write("studies/score.yaml", "bank: ../D=1.7.csv\nresponses: ../answers.csv\nextra: [new]");
  expect(json("score studies/score.yaml")).toEqual(json(SCORE));
  expect(json("bank D=1.7.csv").items).toHaveLength(30);
});

test("a frozen test is simulated as its design is, on its own people unless others are stated", () => {
  const design = `simulate ${DESIGN} --rule priced --mean 0.5 --sd 1.2 --seed 7 --pretest new --examinees 200`;
  const frozen = "simulate --test test.json --examinees 200 --workers 1";
  const [result] = json(frozen).results;
  expect(result).toEqual(json(design).results[0]);
  const centres = ({ byAbility }) => byAbility.map(({ ability }) => ability);
  // The middle band is at the mean, and bands are half an SD apart.
  expect(centres(json(`${frozen} --mean=-1`).results[0])).toEqual(
    expect.arrayContaining([-1, expect.closeTo(-0.4, 9)]),
  );
});

test("a frozen test's withdrawn items are given to nobody, simulated or replayed", () => {
  run("withdraw test.json i19 --out second.json");
  for (const people of ["--examinees 200", "--responses answers.csv"]) {
    const exposure = (file) => json(`simulate --test ${file} ${people} --workers 1`).results[0].exposure.i19;
    expect([exposure("test.json") > 0, exposure("second.json")]).toEqual([true, 0]);
  }
});
