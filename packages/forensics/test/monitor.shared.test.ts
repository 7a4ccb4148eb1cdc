import { Random } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { formOf, monitorForm } from "./monitored-cohort.js";

const form = formOf(15);

test("with errors in the bank and drifting people, runs with any flag are no commoner than stated", () => {
  const least = Array.from({ length: 60 }, (_, seed) => {
    const random = new Random(seed, "errors");
    const believed = formOf(form.size, (k) => ({
      a: form.items[k].a * Math.exp(0.25 * random.normal()),
      b: form.items[k].b + 0.25 * random.normal(),
    }));
    const drift = (person) => (0.3 * person) / 10_000;
    const items = monitorForm(form, {
      people: 10_000,
      seed,
      believed,
      timed: true,
      meanAt: drift,
      speedAt: drift,
    });
    return Math.min(...items.map(({ p }) => p));
  });
  for (const rate of [0.05, 0.5])
    expect(least.filter((p) => p <= rate).length / 60).toBeLessThanOrEqual(rate);
  // The evidence is not merely asleep.
  expect(least.some((p) => p < 1)).toBe(true);
});
