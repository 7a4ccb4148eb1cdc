import { existsSync, readFileSync } from "node:fs";
import { resolvePopulation } from "@thetakit/detection";
import { createScorer, populationSchema } from "@thetakit/engine/internal";
import { writeBank } from "@thetakit/formats";
import { expect, test } from "vitest";
import { simulateCohort, singleSubtest } from "../../../packages/detection/test/cohort.js";
import { workspace } from "./cli.js";

const bank = singleSubtest();
const cohort = simulateCohort(bank, resolvePopulation(bank), { size: 1200, baseRate: 0.25, length: 20 });

function longFile(people: typeof cohort.people) {
  const rows = people.flatMap(({ initial, verification }, n) =>
    [initial, verification].flatMap(({ length, items, responses }) =>
      Array.from({ length }, (_, k) => `p${n},${bank.items[items[k]].id},${responses[k]}\n`),
    ),
  );
  return `person,item,response\n${rows.join("")}`;
}

const report = createScorer(bank);
const REPORTED_CUT = 1;
const invitedByReport = cohort.people.filter(({ initial }) => Number(report(initial).theta) > REPORTED_CUT);

const steady = { ...resolvePopulation(bank), occasionSd: 0.2 };
const erratic = [
  ...simulateCohort(bank, steady, { size: 1200, baseRate: 0, length: 20 }).people,
  ...simulateCohort(bank, { ...steady, occasionSd: 1.2 }, { size: 400, baseRate: 0, length: 20, seed: 2 })
    .people,
];

const { run, json, path } = workspace({
  "bank.csv": writeBank(bank),
  "everyone.csv": longFile(cohort.people),
  "invited.csv": longFile(cohort.topOnly),
  "reported.csv": longFile(invitedByReport),
  "erratic.csv": longFile(erratic),
});

test("fit prints its estimates, and writes a population file", () => {
  const fit = json("fit --bank bank.csv --responses everyone.csv --out fitted.json");
  expect(Math.abs(fit.baseRate - 0.25)).toBeLessThan(3 * fit.baseRateSe);
  expect(Math.abs(fit.meanGain - cohort.meanGain)).toBeLessThan(3 * fit.meanGainSe);
  const saved = populationSchema.parse(JSON.parse(readFileSync(path("fitted.json"), "utf8")));
  expect(saved).toMatchObject({ format: "thetakit-population", version: 1, occasionSd: fit.occasionSd });
});

test("a second thread changes nothing", () => {
  const [one, two] = [1, 2].map((count) =>
    json(`fit --bank bank.csv --responses everyone.csv --workers ${count}`),
  );
  expect(two).toEqual(one);
});

test("a file of the invited alone is refused, with nothing written, until the cut is given", () => {
  const command = "fit --bank bank.csv --responses invited.csv --out invited.json";
  expect(run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining("--verify-above") });
  expect(existsSync(path("invited.json"))).toBe(false);
  expect(run(`${command} --verify-above ${cohort.cut}`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("base rate"),
    stderr: expect.stringContaining("only those invited"),
  });
});

test("the cut is on the score that the test reports", () => {
  const fit = json(`fit --bank bank.csv --responses reported.csv --verify-above ${REPORTED_CUT}`);
  expect(fit.people).toBe(invitedByReport.length);
  expect(Math.abs(fit.baseRate - 0.25)).toBeLessThan(3 * fit.baseRateSe);
});

test("a withheld base rate leaves the population of --honest, with no gains", () => {
  const { status, stdout, stderr } = run("fit --bank bank.csv --responses erratic.csv --out erratic.json");
  expect(status).toBe(0);
  expect(stdout).toMatch(/base rate +withheld/);
  expect(stderr).toContain("cannot tell help from honest change");
  const saved = JSON.parse(readFileSync(path("erratic.json"), "utf8"));
  const honest = json("fit --bank bank.csv --responses erratic.csv --honest");
  expect(saved).not.toHaveProperty("gain");
  expect(saved.occasionSd).toBeCloseTo(honest.occasionSd, 2);
});
