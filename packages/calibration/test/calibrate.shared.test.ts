import { createJobHost, Runner } from "@thetakit/jobs";
import { expect, test } from "vitest";
import { calibrate, calibrationJobs } from "../src/index.js";
import { sit, syntheticBank } from "./sittings.js";

test("adaptive answers alone recover a bank, and threads change no digit", async () => {
  const bank = syntheticBank(100);
  const matrix = sit(bank, { seed: 1, people: 50_000, length: 20 });
  const found = await calibrate(matrix);
  const errors = found.items.map(({ b, se }, k) => ((b - bank.items[k].b) / se.b) ** 2);
  // The mean of 100 squared standard normals, which share the error of the scale.
  expect(errors.reduce((sum, error) => sum + error, 0) / 100).toBeCloseTo(1, 0);
  const runner = new Runner([() => createJobHost(calibrationJobs)]);
  expect((await calibrate(matrix, {}, { runner })).items).toEqual(found.items);
});
