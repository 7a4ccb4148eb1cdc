import { parseDesign, prepareDesign, prepareTest } from "@thetakit/engine/internal";
import { ItemBank } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { paperBank } from "../src/index.js";
import { asRecorded, simulatedDesign } from "../src/plan/recorded-tests.js";
import { giveTests } from "../src/simulation/give-tests.js";
import { createRespondent } from "../src/simulation/people.js";

// The blueprint forces weak items into every test, so a test that ignored it would tell far more.
const bank = new ItemBank(paperBank("reading").items.slice(0, 80));
const slopes = bank.items.map(({ a }) => a).sort((left, right) => left - right);
const blueprint = { constraints: [{ count: "items", where: `a < ${slopes[30]}`, min: 5 }] };
const design = { length: 8, blueprint };
const population = { mean: [0], covariance: [[1]] };
const PEOPLE = 300;

const logOf = (run, people, seed) =>
  giveTests(run, createRespondent(run, people, seed), { from: 0, count: PEOPLE });

/** The mean of ln Σ I(θ) over the same people, at their true abilities. */
function logInformation(run) {
  const { abilities, starts, items } = logOf(run, { kind: "normal", ...population }, 2);
  const logs = abilities.map((theta, person) =>
    Math.log(
      [...items.subarray(starts[person], starts[person + 1])].reduce(
        (sum, item) => sum + bank.curves[item].information(theta),
        0,
      ),
    ),
  );
  return logs.reduce((sum, value) => sum + value) / PEOPLE;
}

test("people who follow recorded tests are measured as well as by real shadow tests", async () => {
  const standIn = await simulatedDesign({ design, population }, async (each, people, onLog) =>
    onLog(logOf(await prepareDesign(bank, each), people, 1)),
  );
  const real = logInformation(await prepareTest(bank, design));
  const followed = logInformation(await prepareTest(bank, standIn, { rules: [asRecorded] }));
  expect(Math.abs(followed - real)).toBeLessThan(0.03);
  expect(logInformation(await prepareTest(bank, { length: 8 })) - real).toBeGreaterThan(0.1);
});

test("a test that may stop early is simulated as it is", async () => {
  const early = { ...design, maxSe: 0.5 };
  expect(parseDesign(await simulatedDesign({ design: early, population }, expect.unreachable))).toEqual(
    parseDesign(early),
  );
});
