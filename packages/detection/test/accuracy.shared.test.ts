import { expect, test } from "vitest";
import { createEvidenceTracker, resolvePopulation } from "../src/index.js";
import { replay, standIn } from "./stand-in.js";

// Expected values: fixtures/*/expected.csv, from importance sampling. The manual quotes what this prints.
test.each(["full", "partial"] as const)("ep is nearer the truth than laplace on the %s battery", (name) => {
  const { bank, people, population } = standIn(name);
  const meanError = (method: string, link: "log" | "sqrt", quick = false) => {
    const tracker = createEvidenceTracker(bank, resolvePopulation(bank, population(link), { method }), {
      method,
      quick,
    });
    const errors = people.map(({ initial, verification, expected }) =>
      Math.abs(replay(tracker, initial, verification) - +expected[`${link}LinkLogBayesFactor`]),
    );
    const mean = errors.reduce((sum, error) => sum + error) / errors.length;
    console.info(
      name,
      method,
      link,
      quick ? "quick" : "",
      "mean",
      mean.toFixed(2),
      "largest",
      Math.max(...errors).toFixed(2),
    );
    return mean;
  };
  expect(
    Math.max(meanError("ep", "sqrt"), meanError("ep", "log"), meanError("ep", "sqrt", true)),
  ).toBeLessThan(meanError("laplace", "log"));
});
