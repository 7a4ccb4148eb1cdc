import { existsSync, readFileSync } from "node:fs";
import { writeBank } from "@thetakit/formats";
import { paperBank } from "@thetakit/sim";
import { beforeAll, expect, test } from "vitest";
import { workspace } from "./cli.js";

const gain = { link: "sqrt", mean: [1.2], covariance: [[0.05]], crossCovariance: [[-0.05]] };
const population = { dimensions: ["theta"], mean: [0], covariance: [[1]], gain };
const { run, json, path, write } = workspace({
  "bank.csv": writeBank(paperBank("reading")),
  "people.json": JSON.stringify(population),
  "abler.json": JSON.stringify({ ...population, mean: [1] }),
});
const PLAN =
  "plan --bank bank.csv --population people.json --initial-length 10 --reserve 30 --max-items 10 --false-alarm 0.2 --examinees 300";
const VERIFY = "verify --bank bank.csv --responses answers.csv --plan plan.json";
const read = (name) => readFileSync(path(name), "utf8");
let planned = null;

beforeAll(() => {
  planned = run(`${PLAN} --hit-rate 0.99 --workers 1 --out plan.json --bank-out pools.csv`);
  const { reserved } = JSON.parse(read("plan.json"));
  const initial = paperBank("reading")
    .items.map(({ id }) => id)
    .filter((id) => !reserved.includes(id))
    .slice(0, 20);
  const rows = (person, proctored, response) => [
    ...initial.map((id) => `${person},${id},1`),
    ...reserved.slice(0, proctored).map((id) => `${person},${id},${response}`),
  ];
  const others = Array.from({ length: 30 }, (_, k) => rows(`p${k}`, 0, 1));
  write(
    "answers.csv",
    ["person,item,response", ...rows("007", 10, 1), ...rows("weak", 10, 0), ...others.flat()].join("\n"),
  );
});

test("a plan that misses its hit rate is written all the same, with a warning", () => {
  expect(planned.status).toBe(0);
  expect(planned.stdout).toMatch(
    /try to beat it[\s\S]*size of gain[\s\S]*Not met[\s\S]*When the assumptions fail/,
  );
  expect(planned.stderr).toMatch(/was assumed[\s\S]*What would help/);
  expect(JSON.parse(read("plan.json"))).toMatchObject({ format: "thetakit-plan", met: false });
});

test("two workers give the same bytes", () => {
  expect(run(`${PLAN} --hit-rate 0.99 --workers 2 --json`).stdout).toBe(read("plan.json"));
});

test("verify decides as CSV, and says that the cohort is not the plan's", () => {
  const { stdout, stderr } = run(VERIFY);
  const [header, ...rows] = stdout
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  expect(header.slice(0, 7).join()).toBe(
    "person,initialItems,verificationItems,logBayesFactor,probability,decision,nextItem",
  );
  expect(rows.slice(0, 3).map((row) => `${row[0]} ${row[5]}`)).toEqual([
    "007 confirmed",
    "weak retest",
    "p0 continue",
  ]);
  expect(stderr).toMatch(/was assumed[\s\S]*contradict the plan's population/);
});

test("the bank written with its pools fits the plan, and --final leaves nobody to continue", () => {
  const rows = json(
    "verify --bank pools.csv --responses answers.csv --plan plan.json --population people.json --final --base-rate 0.1",
  );
  expect(rows[2]).toMatchObject({
    decision: "incomplete",
    nextItem: null,
    probability: expect.any(Number),
    zChange: null,
  });
  expect(rows[1].signedLikelihoodRatio).toBeGreaterThan(2);
});

test.each([
  [`${VERIFY} --population abler.json`, /another population/],
  [`${VERIFY} --method laplace`, /tuned for --method ep/],
  ["plan --bank bank.csv --check plan.json --hit-rate 0.9", /--hit-rate cannot change it/],
  ["plan --bank bank.csv --initial-length 10 --false-alarm 5", /--false-alarm must be/],
])("refuses %s", (line, message) => {
  const { status, stdout, stderr } = run(`${line} --out new.json`);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(existsSync(path("new.json"))).toBe(false);
});

test("verify --out says how many got each decision", () => {
  expect(run(`${VERIFY} --final --out decisions.csv`).stderr).toContain(
    "Wrote decisions.csv: 1 confirmed, 1 retest, 30 incomplete.",
  );
});

test("without a plan, verify gives the initial score that a frozen test reports", () => {
  run("build --bank pools.csv --length 10 --estimator eap --out eap.json");
  const [verified] = json("verify --test eap.json --responses answers.csv --person 007");
  const [scored] = json("score --test eap.json --responses answers.csv --phase initial");
  expect(verified.initialScore).toBeCloseTo(scored.theta, 5);
});
