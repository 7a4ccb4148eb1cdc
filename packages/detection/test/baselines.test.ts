import { drawResponse, ItemBank, type ItemInput, Random } from "@thetakit/irt-core/internal";
import { describe, expect, test } from "vitest";
import { BaselineTracker, baselines, discriminantScores, fitDiscriminant } from "../src/internal.js";
import reference from "./fixtures/score-change.json";
import { answersOf } from "./stand-in.js";

type Case = (typeof reference.cases)[number];

const itemsOf = ({ items: { a, b, c, d }, D }: Case, dimension = "one"): ItemInput[] =>
  a.map((_, k) => ({ id: `${dimension}${k}`, a: a[k], b: b[k], c: c[k], d: d[k], D, dimension }));

/** The reference's second set is the one that may have been helped. */
function occasions({ responses, firstSetSize }: Case, offset = 0) {
  const pairs = responses.map((response, k) => [offset + k, response]);
  return { initial: pairs.slice(firstSetSize), verification: pairs.slice(0, firstSetSize) };
}

function weigh(tracker: BaselineTracker, initial: number[][], verification: number[][]) {
  tracker.start(answersOf(initial));
  for (const [item, response] of verification) tracker.add(item, response);
  return tracker;
}

const all = (tracker: BaselineTracker) => baselines.map(({ name }) => tracker[name]());
const information = (bank: ItemBank, pairs: number[][], theta: number) =>
  pairs.reduce((sum, [item]) => sum + bank.curves[item].information(theta), 0);

describe.each(reference.cases)("against aberrance 0.3.0 and catR 3.17: $id", (each) => {
  const bank = new ItemBank(itemsOf(each));
  const { initial, verification } = occasions(each);

  test("the signed likelihood ratio, lz* and Z", () => {
    const tracker = weigh(new BaselineTracker(bank, { estimator: "ml" }), initial, verification);
    const variance =
      1 / information(bank, initial, each.thetaSecond) + 1 / information(bank, verification, each.thetaFirst);
    const expected = [(each.thetaSecond - each.thetaFirst) / Math.sqrt(variance), each.L_S, each.lzStar];
    for (const [k, found] of all(tracker).entries()) {
      expect(Math.abs(Number(found) - expected[k])).toBeLessThan(reference.tolerance.statistics);
    }
  });

  test("reading after every answer, and an earlier person, change nothing", () => {
    const tracker = weigh(new BaselineTracker(bank), verification, initial);
    all(tracker);
    tracker.start(answersOf(initial));
    for (const [item, response] of verification) {
      all(tracker);
      tracker.add(item, response);
    }
    expect(all(tracker)).toEqual(all(weigh(new BaselineTracker(bank), initial, verification)));
  });
});

test("a battery weights each dimension's ratio by the precision of its change", () => {
  const cases = reference.cases.slice(0, 2);
  const bank = new ItemBank([...itemsOf(cases[0], "one"), ...itemsOf(cases[1], "two")]);
  const parts = [occasions(cases[0]), occasions(cases[1], cases[0].responses.length)];
  const [v, w] = parts.map(({ initial, verification }, k) => {
    const { thetaAll } = cases[k];
    return (1 / information(bank, initial, thetaAll) + 1 / information(bank, verification, thetaAll)) ** -0.5;
  });
  const initial = parts.flatMap((part) => part.initial);
  const tracker = weigh(new BaselineTracker(bank), initial, parts[0].verification);
  expect(tracker.signedLikelihoodRatio()).toBeCloseTo(cases[0].L_S, 5);
  for (const [item, response] of parts[1].verification) tracker.add(item, response);
  expect(tracker.signedLikelihoodRatio()).toBeCloseTo(
    (v * cases[0].L_S + w * cases[1].L_S) / Math.hypot(v, w),
    5,
  );
});

test("for honest people on a long polytomous battery, each statistic is near N(0, 1), as theory says", () => {
  const random = new Random(1, "baselines");
  const bank = new ItemBank(
    Array.from({ length: 160 }, (_, k) => ({
      ...{ id: `i${k}`, model: k % 4 < 2 ? "GRM" : "GPCM", dimension: `d${k % 2}`, D: 1.7 },
      a: 0.6 + 0.5 * random.uniform(),
      thresholds: [-0.8, 0, 0.8].map((step) => step + 2 * Math.sin(k)),
    })),
  );
  const tracker = new BaselineTracker(bank);
  const people = Array.from({ length: 800 }, () => {
    const abilities = [random.normal(), random.normal()];
    const pairs = bank.curves.map((curve, k) => [k, drawResponse(curve, abilities[k % 2], random.uniform())]);
    return all(weigh(tracker, pairs.slice(0, 100), pairs.slice(100))) as number[];
  });
  for (const k of baselines.keys()) {
    expect(Math.abs(people.reduce((sum, row) => sum + row[k], 0) / 800)).toBeLessThan(0.15);
    expect(Math.abs(people.reduce((sum, row) => sum + row[k] ** 2, 0) / 800 - 1)).toBeLessThan(0.15);
  }
});

describe("awkward answers", () => {
  const items = Array.from({ length: 20 }, (_, k) => ({
    id: `i${k}`,
    a: 1.5,
    b: (k % 10) / 5,
    c: 0.2,
    D: 1.7,
  }));
  const tracker = new BaselineTracker(new ItemBank(items));
  const run = (from: number, response: number) => Array.from({ length: 10 }, (_, k) => [from + k, response]);

  test("what is undefined is null", () => {
    expect(all(weigh(tracker, [], []))).toEqual([null, null, null]);
    expect(all(weigh(tracker, [[0, 1]], []))).toEqual([null, null, null]);
    expect(all(weigh(tracker, [], run(0, 1))).slice(0, 2)).toEqual([null, null]);
    const crossed = new ItemBank([
      ...items.map((item) => ({ ...item, dimension: "x" })),
      { id: "both", slopes: { x: 1, y: 1 }, b: 0, D: 1.7 },
    ]);
    expect(all(weigh(new BaselineTracker(crossed), run(0, 1), [[20, 0]]))).toEqual([null, null, null]);
  });

  test("all right and then all wrong is flagged by each", () => {
    weigh(tracker, run(0, 1), run(10, 0));
    for (const { name, direction } of baselines)
      expect(direction * Number(tracker[name]())).toBeGreaterThan(2);
  });

  test("steep and far-out items never give NaN", () => {
    const random = new Random(2, "hostile");
    const bank = new ItemBank(
      items.map((item, k) => ({
        ...item,
        a: [0.01, 1, 60][k % 3],
        b: [-50, 0, 0.5, 900][k % 4],
        c: k % 5 ? 0 : 0.3,
      })),
    );
    const hostile = new BaselineTracker(bank);
    for (let person = 0; person < 300; person++) {
      const pairs = items.map((_, k) => [k, random.integer(2)]).filter(() => random.uniform() < 0.25);
      const values = all(weigh(hostile, pairs.slice(0, 2), pairs.slice(2)));
      expect(values.filter((value) => value !== null && !Number.isFinite(value))).toEqual([]);
    }
  });
});

describe("the discriminant", () => {
  const authentic = Float64Array.of(0, 0, 1, 2, 2, 1, -1, 0);
  const enhanced = Float64Array.of(2, 0, 3, 1, 1, 1);

  test("is the least-squares fit: residuals are orthogonal to the constant and to each score", () => {
    const scores = Float64Array.of(...authentic, ...enhanced);
    const fitted = discriminantScores(fitDiscriminant(authentic, enhanced, 2), scores);
    for (const column of [() => 1, (p: number) => scores[2 * p], (p: number) => scores[2 * p + 1]]) {
      expect(fitted.reduce((sum, y, p) => sum + (Number(p >= 4) - y) * column(p), 0)).toBeCloseTo(0, 10);
    }
  });

  test("is not changed by a score that never varies", () => {
    const padded = (scores: Float64Array) =>
      Float64Array.from([...scores].flatMap((x, k) => (k % 2 ? [x, 0] : [x])));
    const plain = discriminantScores(fitDiscriminant(authentic, enhanced, 2), enhanced);
    const found = discriminantScores(
      fitDiscriminant(padded(authentic), padded(enhanced), 3),
      padded(enhanced),
    );
    for (const [p, y] of plain.entries()) expect(found[p]).toBeCloseTo(y, 10);
  });
});
