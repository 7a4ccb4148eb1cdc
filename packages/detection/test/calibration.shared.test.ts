import { drawResponse, Random } from "@thetakit/irt-core/internal";
import { expect, test } from "vitest";
import { PosteriorVarianceRule } from "../../selection/src/internal.js";
import {
  createEvidenceTracker,
  PeopleSampler,
  posteriorProbability,
  resolvePopulation,
} from "../src/internal.js";
import { hostileCase } from "./hostile.js";
import { standIn, subtests } from "./stand-in.js";

/** The gap between mean probability and true share in ten equal-width bins, weighted by count. */
function calibrationError(probabilities: number[]) {
  const gaps = new Float64Array(10);
  for (const [n, probability] of probabilities.entries()) {
    gaps[Math.min(9, Math.floor(10 * probability))] += probability - (n % 2);
  }
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / probabilities.length;
}

function measure(method: string, link: "log" | "sqrt", occasionSd: number, length: number) {
  const { bank, population: stated } = standIn("full");
  const population = resolvePopulation(bank, { ...stated(link), occasionSd }, { method });
  const tracker = createEvidenceTracker(bank, population, { method });
  const people = new PeopleSampler(population, "surrogate");
  const [sit, rule, pool] = [subtests(bank), new PosteriorVarianceRule(bank), bank.pool("verification")];
  const random = new Random(1, "calibration");
  const probabilities: number[][] = [[], []];
  for (let n = 0; n < 20_000; n++) {
    people.draw(n % 2 ? "enhanced" : "authentic", random);
    tracker.start(sit(people.initial, random));
    probabilities[0].push(posteriorProbability(tracker.logBayesFactor, 0.5));
    const given: number[] = [];
    while (given.length < length) {
      const item = rule.select(tracker, pool, (each) => !given.includes(each));
      given.push(item);
      tracker.add(
        item,
        drawResponse(bank.curves[item], bank.abilityAlong(item, people.verification), random.uniform()),
      );
    }
    probabilities[1].push(posteriorProbability(tracker.logBayesFactor, 0.5));
  }
  const [before, after] = probabilities.map(calibrationError);
  console.info({ method, link, occasionSd, before, after });
  return { before, after };
}

test.each([0, 0.25])("ep with the square-root link is calibrated, occasionSd %d", (occasionSd) => {
  const { before, after } = measure("ep", "sqrt", occasionSd, 5);
  expect(before).toBeLessThan(0.05);
  expect(after).toBeLessThan(0.02);
});

test.each(["ep", "laplace"])("%s with the log link is not, before any verification item", (method) => {
  expect(measure(method, "log", 0, 0).before).toBeGreaterThan(0.1);
});

test.each([false, true])("ep stays finite on 200 banks of extreme items, quick %s", (quick) => {
  for (let seed = 300; seed < 500; seed++)
    expect(hostileCase(seed, "ep", 600, quick).every(Number.isFinite), `seed ${seed}`).toBe(true);
});
