import { AnswerList, type Answers } from "@thetakit/irt-core/internal";
import { expect, test } from "vitest";
import { evaluate } from "../src/fit/likelihood.js";
import { ParameterSpace } from "../src/fit/parameters.js";
import { emptySums, type FitPass, type RunPass } from "../src/fit/pass.js";
import { fitPopulation, InitialScorer, resolvePopulation } from "../src/internal.js";
import { simulateCohort, singleSubtest } from "./cohort.js";
import { standIn } from "./stand-in.js";

const bank = singleSubtest();
const standard = resolvePopulation(bank);
const cohort = simulateCohort(bank, standard, { size: 2000, baseRate: 0.2, length: 30 });

test("the gradient agrees with finite differences of the log posterior", async () => {
  const start = { ...standard, baseRate: 0.1, occasionMean: 0.2 };
  const space = new ParameterSpace(start, {
    baseRate: true,
    abilities: true,
    gains: true,
    occasionMean: true,
  });
  const chance = ({ baseRate }: { baseRate: number }) => 0.3 + 0.4 * baseRate;
  const few = { bank, people: cohort.people.slice(380, 420), invitation: { cut: 0, chance } };
  const point = space.startingPoint;
  const { gradient } = await evaluate(few, space, point);
  for (const [p, value] of point.entries()) {
    const [below, above] = await Promise.all(
      [-0.01, 0.01].map(async (step) => (await evaluate(few, space, point.with(p, value + step))).logDensity),
    );
    expect(Math.abs(gradient[p] - (above - below) / 0.02)).toBeLessThan(0.1 + 0.01 * Math.abs(gradient[p]));
  }
});

test("it recovers what was simulated, within three standard errors", async () => {
  const fit = await fitPopulation(bank, cohort.people);
  expect(fit).toMatchObject({ converged: true, warnings: [], occasionMean: 0, people: 2000 });
  expect(fit.baseRateSe).toBeLessThan(0.03);
  expect(Math.abs(Number(fit.baseRate) - 0.2)).toBeLessThan(3 * Number(fit.baseRateSe));
  expect(Math.abs(fit.occasionSd - 0.25)).toBeLessThan(3 * fit.occasionSdSe);
  expect(Math.abs(Number(fit.meanGain) - cohort.meanGain)).toBeLessThan(3 * Number(fit.meanGainSe));
  expect(resolvePopulation(bank, fit.population)).toMatchObject({
    occasionSdAssumed: false,
    gainAssumed: false,
  });
});

test("honest people who all do worse under a proctor are not taken for enhanced", async () => {
  const { people } = simulateCohort(
    bank,
    { ...standard, occasionMean: -0.2 },
    { size: 1500, baseRate: 0, length: 30 },
  );
  const fit = await fitPopulation(bank, people);
  expect(fit.occasionMean).toBeCloseTo(-0.2, 1);
  expect(fit.baseRate).toBeLessThan(0.02);
  expect(fit.meanGain).toBeNull();
  expect(fit.population.gain).toBeUndefined();
  expect(fit.warnings.join()).toMatch(/gains cannot be estimated/);
});

test("told that nobody had help, it recovers the change between occasions", async () => {
  const truth = { ...standard, occasionSd: 0.5, occasionMean: -0.4 };
  const { people } = simulateCohort(bank, truth, { size: 1000, baseRate: 0, length: 30 });
  const fit = await fitPopulation(bank, people, { honest: true });
  expect(fit).toMatchObject({ baseRate: 0, meanGain: null, converged: true, warnings: [] });
  expect(Math.abs(fit.occasionSd - 0.5)).toBeLessThan(3 * fit.occasionSdSe);
  expect(Math.abs(fit.occasionMean + 0.4)).toBeLessThan(3 * Number(fit.occasionMeanSe));
  expect(fit.population).toMatchObject({ occasionSd: fit.occasionSd, occasionMean: fit.occasionMean });
});

test("told that nobody had help when a fifth had, it says so", async () => {
  const { warnings } = await fitPopulation(bank, cohort.people, { honest: true });
  expect(warnings.join()).toMatch(/about (1[5-9]|2[0-5])% of these people fell/);
});

test.each([0.4, 0.7])("a base rate as high as %f is not withheld", async (baseRate) => {
  const fit = await fitPopulation(
    bank,
    simulateCohort(bank, standard, { size: 1000, baseRate, length: 30 }).people,
  );
  expect(fit.withheld).toBeNull();
  expect(Math.abs(Number(fit.baseRate) - baseRate)).toBeLessThan(0.1);
});

test("a fit that does not converge gives no figures", async () => {
  // The gradient is steep and changes sign with every pass, wherever the parameters are.
  const runPass: RunPass = (pass, _batches, deliver) => {
    const sums = emptySums(pass.point.length);
    if (stalls(pass)) sums.gradient[0] = 5 * (passes++ % 2 ? 1 : -1);
    deliver(sums);
  };
  let passes = 0;
  let stalls = ({ free }: FitPass) => free.baseRate;
  expect(await fitPopulation(bank, cohort.people, { runPass })).toMatchObject({
    converged: false,
    baseRate: null,
    meanGain: null,
    withheld: "the fit did not converge",
  });
  stalls = () => true;
  await expect(fitPopulation(bank, cohort.people, { runPass })).rejects.toThrow(/did not converge/);
});

test("a cut on another score gives the same fit as its equivalent on the EAP", async () => {
  const scorer = new InitialScorer(bank, standard);
  const scoreOf = (initial: Answers) => 1.5 * scorer.score(initial);
  const { baseRate } = await fitPopulation(bank, cohort.topOnly, { verifyAbove: cohort.cut });
  // The second is a file invited by the EAP, with that cut taken for one on the other score.
  for (const verifyAbove of [1.5 * cohort.cut, cohort.cut]) {
    const fit = await fitPopulation(bank, cohort.topOnly, { verifyAbove, scorerFor: () => scoreOf });
    expect(fit.baseRate).toBeCloseTo(Number(baseRate), 2);
  }
});

test("a file of the invited alone needs the cut, and is then conditioned on it", async () => {
  await expect(fitPopulation(bank, cohort.topOnly)).rejects.toThrow(/--verify-above/);
  const fit = await fitPopulation(bank, cohort.topOnly, { verifyAbove: cohort.cut });
  expect(Math.abs(Number(fit.baseRate) - 0.2)).toBeLessThan(3 * Number(fit.baseRateSe));
  expect(fit.population).toMatchObject({ mean: [0], covariance: [[1]] });
  expect(fit.warnings.join()).toMatch(/only those invited/);
});

test("data that cannot support a fit are refused", async () => {
  const unverified = cohort.people.map(({ initial }) => ({ initial, verification: new AnswerList() }));
  await expect(fitPopulation(bank, unverified)).rejects.toThrow(/at least 100 people.*found 0/);
  await expect(fitPopulation(bank, cohort.people, { verifyAbove: 50 })).rejects.toThrow(
    /nobody has an initial score above 50/,
  );
  await expect(fitPopulation(standIn("partial").bank, cohort.people)).rejects.toThrow(
    /nobody has initial answers on WK, PC, MK/,
  );
});
