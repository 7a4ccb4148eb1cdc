import { expect, test } from "vitest";
import { fitPopulation, resolvePopulation } from "../src/index.js";
import { simulateCohort } from "./cohort.js";
import { standIn } from "./stand-in.js";

const { bank, population: stated } = standIn("full");
const population = { ...stated("sqrt"), gain: undefined, occasionSd: undefined };
const truth = resolvePopulation(bank, population);
const cohort = simulateCohort(bank, truth, { size: 10_000, baseRate: 0.1 });

test.each([
  { name: "everyone verified", people: cohort.people, verifyAbove: undefined, rate: 0.02, gain: 0.15 },
  {
    name: "the top 30% verified",
    people: cohort.topVerified,
    verifyAbove: cohort.cut,
    rate: 0.03,
    gain: 0.2,
  },
  {
    name: "only the top 30% in the file",
    people: cohort.topOnly,
    verifyAbove: cohort.cut,
    rate: 0.03,
    gain: 0.2,
  },
])("10,000 people on the full battery, $name", async ({ name, people, verifyAbove, rate, gain }) => {
  const fit = await fitPopulation(bank, people, { population, verifyAbove });
  const { baseRate, baseRateSe, meanGain, meanGainSe, occasionSd } = fit;
  console.info(name, { baseRate, baseRateSe, meanGain, meanGainSe, trueGain: cohort.meanGain, occasionSd });
  expect(fit.converged).toBe(true);
  expect(Math.abs(Number(baseRate) - 0.1)).toBeLessThan(rate);
  expect(Math.abs(Number(meanGain) - cohort.meanGain)).toBeLessThan(gain);
  expect(Math.abs(occasionSd - 0.25)).toBeLessThan(0.05);
});

test("with nobody enhanced, and no population to start from, it finds the abilities and no gains", async () => {
  const fit = await fitPopulation(bank, simulateCohort(bank, truth, { size: 5000, baseRate: 0 }).people);
  expect(fit.meanGain).toBeNull();
  expect(fit.baseRate).toBeLessThan(0.005);
  expect(fit.warnings.join()).toMatch(/gains cannot be estimated/);
  const errors = fit.population.covariance
    .flat()
    .map((cell, k) => Math.abs(cell - truth.covariance.flat()[k]));
  expect(Math.max(...errors)).toBeLessThan(0.08);
});
