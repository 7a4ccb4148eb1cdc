import { resolvePopulation } from "@thetakit/detection";
import { ItemBank } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { populationSchema } from "../src/internal.js";
import { resolvedPopulationSchema } from "../src/population-schema.js";

const plain = { dimensions: ["A"], mean: [0], covariance: [[1]] };

test("a file written by hand, one written by fit and a resolved population all read back unchanged", () => {
  const fitted = { format: "thetakit-population", version: 1, ...plain, occasionSd: 0.2 };
  const resolved = resolvePopulation(new ItemBank([{ id: "i", a: 1, b: 0, D: 1 }]), plain);
  expect(populationSchema.parse(plain)).toEqual(plain);
  expect(populationSchema.parse(fitted)).toEqual(fitted);
  expect(resolvedPopulationSchema.parse(JSON.parse(JSON.stringify(resolved)))).toEqual(resolved);
});

test.each([
  [{ version: 2 }, /has version 2/],
  [{ format: "thetakit-plan" }, /thetakit-population/],
  [{ ocasionSd: 0.1 }, /ocasionSd/],
  [{ occasionSd: 25 }, /such as 0.25/],
])("%j is refused", (change, message) => {
  expect(() => populationSchema.parse({ ...plain, ...change })).toThrow(message);
});
