import { normalCdf, normalQuantile, Random } from "@thetakit/irt-core/internal";
import { expect, test } from "vitest";
import { Mean } from "../src/metrics/mean.js";
import { Roc } from "../src/metrics/roc.js";

function binormal(seed: number, count: number) {
  const random = new Random(seed, "roc");
  const group = (mean: number) => Array.from({ length: count }, () => mean + random.normal());
  return new Roc(group(0), group(2));
}

test("rates counted by hand", () => {
  const roc = new Roc([1, 2, 3, 6], [2.5, 4, 5, 7]);
  expect([0, 0.25, 0.5, 0.75, 1].map((hit) => roc.falseAlarmAt(hit).value)).toEqual([0, 0, 0.25, 0.25, 0.5]);
  expect([0, 0.1, 0.25, 0.5, 1].map((rate) => roc.hitRateAt(rate).value)).toEqual([0.25, 0.25, 0.75, 1, 1]);
});

test("an index that tells nothing gives the diagonal, and a missing one is flagged last", () => {
  expect(new Roc([1, 1], [1, 1, 1]).hitRateAt(0.3).value).toBeCloseTo(0.3, 12);
  expect(new Roc([Number.NaN, -5], [0, Number.NaN]).falseAlarmAt(0.75).value).toBeCloseTo(0.75, 12);
});

test("for two normal groups, rates follow Φ(z ± 2), and errors match the spread between samples", () => {
  const samples = Array.from({ length: 300 }, (_, seed) => binormal(seed, 1000));
  const cases = [
    { read: (roc: Roc) => roc.falseAlarmAt(0.9), expected: normalCdf(normalQuantile(0.9) - 2) },
    { read: (roc: Roc) => roc.hitRateAt(0.05), expected: normalCdf(normalQuantile(0.05) + 2) },
  ];
  for (const { read, expected } of cases) {
    const [values, errors] = [new Mean(), new Mean()];
    for (const { value, se } of samples.map(read)) {
      values.add(value);
      errors.add(se);
    }
    expect(Math.abs(values.value - expected)).toBeLessThan(0.005);
    expect(Math.abs(errors.value / Math.sqrt(values.variance) - 1)).toBeLessThan(0.12);
  }
});

test("a thinned curve keeps both ends, and stays on the true one", () => {
  const curve = binormal(1, 20_000).curve(60);
  expect(curve.length).toBeLessThanOrEqual(60);
  expect([curve[0], curve.at(-1)]).toEqual([0, 1].map((rate) => ({ falseAlarm: rate, hitRate: rate })));
  const middle = curve.filter(({ falseAlarm }) => falseAlarm > 0.02 && falseAlarm < 0.9);
  expect(middle.length).toBeGreaterThan(20);
  for (const { falseAlarm, hitRate } of middle) {
    expect(Math.abs(hitRate - normalCdf(normalQuantile(falseAlarm) + 2))).toBeLessThan(0.02);
  }
});
