import { ItemBank, normalCdf, Random } from "@thetakit/irt-core/internal";
import { describe, expect, test } from "vitest";
import { createEstimator, estimators } from "../src/internal.js";
import reference from "./fixtures/estimates.json";

const bankOf = (D, items) => new ItemBank(items.map((item, k) => ({ id: `i${k}`, D, ...item })));
const inOrder = (responses) => ({ length: responses.length, items: [...responses.keys()], responses });
const score = (bank, name, responses, settings?) =>
  createEstimator(bank, name, settings).score(inOrder(responses));
const expectWithin = (actual, expected, tolerance) =>
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(tolerance);

describe.each(reference.cases)("catR 3.17, $id", ({ model, D, items, prior, responses, ...expected }) => {
  const bank = Array.isArray(items)
    ? bankOf(
        D,
        items.map(({ a, b }) => ({ model, a, thresholds: b })),
      )
    : bankOf(
        D,
        items.a.map((a, k) => ({ a, b: items.b[k], c: items.c[k], d: items.d[k] })),
      );

  test.each(["ML", "WLE", "MAP"])("%s", (name) => {
    const { theta, se, atBound } = score(bank, name, responses, { prior });
    expectWithin(theta, expected[name].theta, 1e-6);
    expectWithin(se / expected[name].se, 1, 1e-5);
    expect(atBound).toBe(Boolean(expected[name].atBound));
  });

  test.each([
    ["EAP", undefined, 1e-5],
    ["EAP33", { from: -4, to: 4, points: 33 }, 1e-8],
  ])("%s", (name, quadrature, tolerance) => {
    const { theta, se } = score(bank, "eap", responses, { prior, quadrature });
    expectWithin(theta, expected[name].theta, tolerance);
    expectWithin(se, expected[name].se, tolerance);
  });
});

test.each([
  ["ml", 0.4974],
  ["wle", 0.4746],
  ["map", 0.3448],
  ["bwle", 0.2752],
])("%s on three items agrees with an independent prototype", (name, expected) => {
  const bank = bankOf(
    1.7,
    [1, 1.5, 2].map((a, k) => ({ a, b: k - 1, c: 0.2 })),
  );
  expectWithin(score(bank, name, [1, 1, 0]).theta, expected, 1e-4);
});

describe("edge cases, with values from a fine grid confirmed in high precision", () => {
  const plain = bankOf(1.7, [
    { a: 1, b: -1 },
    { a: 1.2, b: 0 },
    { a: 0.8, b: 1 },
  ]);
  const guessable = bankOf(
    1.7,
    [
      { a: 1, b: -1 },
      { a: 1.2, b: 0 },
      { a: 1.5, b: 1.5 },
    ].map((item) => ({ ...item, c: 0.25 })),
  );
  const expectEstimate = ({ theta, se }, expectedTheta, expectedSe) => {
    expectWithin(theta, expectedTheta, 1e-4);
    expectWithin(se, expectedSe, 1e-4);
  };

  test.each([
    [[1, 1, 1], plain, 4, 1.0767, 0.7221],
    [[0, 0, 0], plain, -4, -1.1574, 0.6993],
    [[0, 0, 1], guessable, -4, -1.0931, 0.7268],
  ])("%j has no finite ML estimate", (responses, bank, bound, eap, se) => {
    expect(score(bank, "ml", responses)).toMatchObject({ theta: bound, atBound: true });
    expectEstimate(score(bank, "eap", responses), eap, se);
  });

  test("EAP after a single answer", () => {
    const bank = bankOf(1.7, [{ a: 1.5, b: -2 }]);
    expectEstimate(score(bank, "eap", [0]), -1.6369, 0.7186);
    expectEstimate(score(bank, "eap", [1]), 0.0882, 0.9348);
  });

  test("the search range does not come from the bank", () => {
    const bank = bankOf(
      1,
      [2, 2.3, 2.6].map((b) => ({ a: 1, b })),
    );
    expectEstimate(score(bank, "ml", [1, 0, 0]), 1.5969, 1.2329);
    expectEstimate(score(bank, "ml", [1, 1, 0]), 3.0031, 1.2329);
  });

  test.each([
    [1, 0.4107, 1.1795],
    [1.7, 0.539, 0.7727],
  ])("D = %d reaches scoring", (D, theta, se) => {
    expectEstimate(
      score(
        bankOf(D, [
          { a: 1, b: 0 },
          { a: 1.6, b: 1.1 },
        ]),
        "ml",
        [1, 0],
      ),
      theta,
      se,
    );
  });

  const twoItems = bankOf(1, [
    { a: 1.2, b: 0 },
    { a: 1, b: -0.5 },
  ]);
  test.each([
    [{ mean: 0, sd: 1 }, -0.0048, 0.8147],
    [{ mean: 1.5, sd: 0.5 }, 1.341, 0.4809],
    [{ mean: -1, sd: 0.8 }, -0.7554, 0.6976],
    [{ from: -2, to: 3 }, 0.1829, 1.1644],
  ])("the prior %j is the one used", (prior, theta, se) => {
    expectEstimate(score(twoItems, "eap", [1, 0], { prior }), theta, se);
  });
});

/** Mean, SD and mode of a density, by summing it over 6,000 points. */
function bruteForce(logDensity, from, to) {
  const nodes = Array.from({ length: 6001 }, (_, g) => from + ((to - from) * g) / 6000);
  const logs = nodes.map(logDensity);
  const top = Math.max(...logs);
  const moment = (power) =>
    nodes.reduce((sum, theta, g) => sum + theta ** power * Math.exp(logs[g] - top), 0);
  const mean = moment(1) / moment(0);
  return { mean, sd: Math.sqrt(moment(2) / moment(0) - mean ** 2), mode: nodes[logs.indexOf(top)] };
}

describe("hard patterns agree with brute force", () => {
  const random = new Random(1, "test");
  const many = (count, make) => Array.from({ length: count }, (_, k) => make(k));
  test.each([
    [
      "3,000 items, the wrong answers first",
      many(3000, () => ({ a: 1.2, b: random.normal(), c: 0 })),
      (k) => Number(k >= 1200),
      0,
      1,
    ],
    ["steep items", many(6, (k) => ({ a: 90, b: 0.3 + k / 25, c: 0.2 })), (k) => Number(k < 3), -6, 2],
    ["a mode far outside the prior", many(90, () => ({ a: 2, b: 9, c: 0.2 })), () => 1, 6, 14],
    ["far-out difficulties", many(4, (k) => ({ a: 1, b: k % 2 ? 300 : -300, c: 0 })), (k) => k % 2, -8, 8],
  ])("%s", (_, items, answer, from, to) => {
    const responses = many(items.length, answer);
    const logPosterior = (theta) =>
      items.reduce(
        (sum, { a, b, c }, k) => {
          const z = 1.7 * a * (theta - b);
          return (
            sum + Math.log(responses[k] ? c + (1 - c) / (1 + Math.exp(-z)) : (1 - c) / (1 + Math.exp(z)))
          );
        },
        -(theta ** 2) / 2,
      );
    const expected = bruteForce(logPosterior, from, to);
    const bank = bankOf(1.7, items);
    const eap = score(bank, "eap", responses);
    expectWithin(eap.theta, expected.mean, 1e-5);
    expectWithin(eap.se, expected.sd, 1e-5);
    expectWithin(
      score(bank, "map", responses, { range: [-15, 15] }).theta,
      expected.mode,
      (to - from) / 6000,
    );
    for (const { name } of estimators) {
      const { theta, se } = score(bank, name, responses);
      expect(Number.isFinite(theta) && Number.isFinite(se)).toBe(true);
    }
  });
});

test.each([0, 1])("Owen's update for answer %d has the moments that quadrature gives", (response) => {
  const [a, b, c, d] = [1.4, 0.6, 0.2, 0.95];
  const expected = bruteForce(
    (theta) => {
      const right = c + (d - c) * normalCdf(a * (theta - b));
      return Math.log(response ? right : 1 - right) - ((theta - 0.3) / 0.8) ** 2 / 2;
    },
    -8,
    8,
  );
  const { theta, se } = score(bankOf(1.7, [{ a, b, c, d }]), "owen", [response], {
    prior: { mean: 0.3, sd: 0.8 },
  });
  expectWithin(theta, expected.mean, 1e-8);
  expectWithin(se, expected.sd, 1e-8);
});

test.each(estimators)("$name: provisional, forecast and reported estimates agree", ({ name }) => {
  const random = new Random(2, "test");
  const bank = bankOf(
    1.7,
    Array.from({ length: 25 }, () => ({ a: 0.5 + 2 * random.uniform(), b: random.normal(), c: 0.2 })),
  );
  const [tracker, scorer] = [createEstimator(bank, name), createEstimator(bank, name)];
  for (let person = 0; person < 20; person++) {
    tracker.reset();
    const ability = random.normal();
    for (const [item, curve] of bank.curves.entries()) {
      const response = Number(random.uniform() < curve.probability(ability, 1));
      const forecast = tracker.thetaIf(item, response);
      tracker.add(item, response);
      expectWithin(forecast, tracker.theta, 1e-9);
    }
    expectWithin(tracker.theta, tracker.estimate().theta, 1e-3);
    expectWithin(tracker.provisionalSe() / tracker.estimate().se, 1, 0.02);
    const { theta, se, atBound } = tracker.estimate();
    expect(scorer.score(tracker.answers)).toEqual({
      theta: expect.closeTo(theta, 10),
      se: expect.closeTo(se, 10),
      atBound,
    });
  }
});

test.each(["eap", "wle"])("%s: a score does not depend on who was scored before, to the last bit", (name) => {
  const random = new Random(3, "test");
  const item = (_, k) =>
    k % 7 === 3 ? { model: "GPCM", thresholds: [-1, 0, 0.5] } : { b: random.normal(), c: 0.1 };
  const bank = bankOf(
    1.7,
    Array.from({ length: 20 }, item).map((stated) => ({ a: 1.2, ...stated })),
  );
  const scorer = createEstimator(bank, name);
  for (let person = 0; person < 300; person++) {
    const items = [...bank.items.keys()].filter(() => random.uniform() < 0.95);
    if (person % 5 === 0) items.splice(1, 2, items[2], items[1]);
    const responses = items.map((k) =>
      random.uniform() < 0.8 ? 1 : random.integer(bank.curves[k].categories),
    );
    const answers = { length: items.length, items, responses };
    expect(scorer.score(answers)).toEqual(createEstimator(bank, name).score(answers));
  }
});

test.each([3, 10, 60])("EAP is right against the end of a uniform prior, after %i answers", (length) => {
  // Far below the items each right answer has a likelihood of exp(θ), so 4 − θ is exponential with this rate.
  const bank = bankOf(
    1,
    Array.from({ length }, () => ({ a: 1, b: 25 })),
  );
  const answers = { length, items: [...bank.items.keys()], responses: new Array(length).fill(1) };
  const { theta, se } = createEstimator(bank, "eap", { prior: { from: -4, to: 4 } }).score(answers);
  expectWithin(theta, 4 - 1 / length, 1e-6);
  expectWithin(se, 1 / length, 1e-6);
});
