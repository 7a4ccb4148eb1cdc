import { cohortContradiction, verdictAt } from "@thetakit/detection/internal";
import { Random } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { tenths } from "../src/plan/bands.js";
import { criticalCuts } from "../src/plan/corridor.js";
import { boundsOf, tuneBounds } from "../src/plan/tune-bounds.js";

const STEPS = 30;
const SHIFT = 0.7;

/** Exact log likelihood ratios of N(SHIFT, 1) against N(0, 1), after each observation. */
function walks(count, sign, seed) {
  const random = new Random(seed, "walks");
  const paths = new Float64Array(count * (STEPS + 1));
  for (let at = 0; at < paths.length; at++) {
    if (at % (STEPS + 1) > 0) paths[at] = paths[at - 1] + (sign * SHIFT ** 2) / 2 + SHIFT * random.normal();
  }
  const scores = new Float64Array(count);
  return { count, paths, scores, logBayesFactors: scores.map((_, k) => paths[k * (STEPS + 1) + STEPS]) };
}

function follow(bounds, { paths }, person) {
  for (let step = 0; ; step++) {
    const verdict = verdictAt(bounds, step, paths[person * (STEPS + 1) + step]);
    if (verdict) return { step, retest: verdict === "retest" };
  }
}

test("a path ends in retest exactly when the cut is below its critical one", () => {
  const sample = walks(300, 1, 1);
  const gaps = (scale) =>
    Float64Array.from({ length: STEPS + 1 }, (_, step) => scale * Math.sqrt(STEPS - step));
  const corridor = { first: 3, below: gaps(0.2), above: gaps(0.5) };
  const critical = criticalCuts(corridor, sample, [...sample.scores.keys()]);
  for (const cut of [-1, 0.5, 2, 5]) {
    const side = (own, sign) => Array.from(own, (gap, step) => (step < 3 ? null : cut + sign * gap));
    const bounds = { lower: side(corridor.below, -1), upper: side(corridor.above, 1) };
    expect(Array.from(critical, (own) => own > cut)).toEqual(
      Array.from(critical, (_, k) => follow(bounds, sample, k).retest),
    );
  }
});

test("evidence that has not risen since the initial answers brings no retest at any cut", () => {
  const corridor = { first: 1, below: Float64Array.of(9, 9, 0), above: Float64Array.of(1, 1, 0) };
  const paths = { paths: [5, 4, 3, 5, 6, 3], rises: [0, 0, 0, 0, 1, 0] };
  expect([...criticalCuts(corridor, paths, [0, 1])]).toEqual([3, 5]);
  expect([...criticalCuts({ ...corridor, needsRise: true }, paths, [0, 1])]).toEqual([-Infinity, 5]);
});

test("under a guarantee nobody is confirmed before the proof, and without one every cut brings a retest", () => {
  const corridor = { first: 1, below: Float64Array.of(9, 1, 0), above: Float64Array.of(9, 9, 0) };
  const paths = [0, -4, 2, 0, -4, 2, 0, -4, 2];
  expect([...criticalCuts(corridor, { paths, provenAfter: [1, 2, Infinity] }, [0, 1, 2])]).toEqual([
    -3,
    2,
    Infinity,
  ]);
});

test("scores that differ only by rounding share a band", () => {
  const scores = Float64Array.from({ length: 1000 }, (_, k) => (k % 4) + 1e-13 * (k % 7));
  expect(tenths(scores, null).map(({ to }) => to && Number(to.toFixed(6)))).toEqual([0.5, 1.5, 2.5, null]);
});

test("tuned bounds meet their rates on new paths, in little more than Wald's least mean length", () => {
  const rules = { overall: true, minItems: 0, maxItems: STEPS, targets: { falseAlarm: 0.1, hitRate: 0.9 } };
  const sample = { authentic: walks(4000, -1, 2), enhanced: walks(4000, 1, 3) };
  const [bounds] = tuneBounds(rules, sample, [{ from: null, to: null }], 4000).map((band) => boundsOf(band));
  const mean = (group, field) =>
    group.scores.reduce((sum, _, k) => sum + follow(bounds, group, k)[field], 0) / group.count;
  const [authentic, enhanced] = [walks(8000, -1, 4), walks(8000, 1, 5)];
  expect(mean(authentic, "retest")).toBeLessThan(0.11);
  expect(mean(enhanced, "retest")).toBeGreaterThan(0.89);
  // Wald (1947): no test has a mean below this, and a fixed length needs (2·1.28/SHIFT)² = 13.4.
  const least = (0.8 * Math.log(9)) / (SHIFT ** 2 / 2);
  expect(mean(authentic, "step")).toBeGreaterThan(least);
  expect(mean(authentic, "step")).toBeLessThan(1.25 * least);
});

test("tied scores give fewer bands, none of them empty", () => {
  const bands = tenths(
    Float64Array.from({ length: 900 }, (_, k) => k % 3),
    null,
  );
  expect(bands).toEqual([
    { from: null, to: 0.5 },
    { from: 0.5, to: 1.5 },
    { from: 1.5, to: null },
  ]);
});

test("a cohort contradicts a plan when no plausible share of help explains it", () => {
  const expected = {
    authentic: { mean: 0, sd: 1, invited: 1 },
    enhanced: { mean: 1.1, sd: 0.8, invited: 1 },
  };
  const check = (mean, sd, count = 2000, baseRate = undefined) =>
    cohortContradiction(expected, { count, mean, sd }, baseRate);
  for (const fine of [check(0, 1), check(0.2, 1.05), check(0.4, 1, 30), check(0.55, 1.06, 2000, 0.5)])
    expect(fine).toBeUndefined();
  for (const odd of [check(-0.3, 1), check(0.55, 1), check(0, 0.7), check(0, 1.4)])
    expect(odd).toMatch(/contradict/);
});
