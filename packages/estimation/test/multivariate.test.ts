import { readFileSync } from "node:fs";
import { AnswerList, ItemBank, Random } from "@thetakit/irt-core/internal";
import { describe, expect, test } from "vitest";
import { choleskyInPlace, choleskySolve, MultivariateNormal, PosteriorMode } from "../src/internal.js";
import { choleskyInverse, choleskyLogDeterminant } from "../src/multivariate/cholesky.js";
import { HighestMode } from "../src/multivariate/highest-mode.js";
import { LogPosterior } from "../src/multivariate/log-posterior.js";

const largestGap = (first: ArrayLike<number>, second: ArrayLike<number>) =>
  Math.max(...Array.from(first, (value, k) => Math.abs(value - second[k])));

test("Cholesky solves, inverts and refuses", () => {
  // L = [[2], [6, 1], [−8, 5, 3]], multiplied out by hand.
  const matrix = [4, 12, -16, 12, 37, -43, -16, -43, 98];
  const factor = Float64Array.from(matrix);
  expect(choleskyInPlace(factor, 3)).toBe(true);
  expect(choleskyLogDeterminant(factor, 3)).toBeCloseTo(Math.log(36), 12);
  const vector = Float64Array.of(-20, -43, 192);
  choleskySolve(factor, 3, vector);
  expect(largestGap(vector, [1, 2, 3])).toBeLessThan(1e-10);
  const inverse = new Float64Array(9);
  choleskyInverse(factor, 3, inverse);
  expect(
    largestGap(
      inverse.map((cell) => 36 * cell),
      [1777, -488, 76, -488, 136, -20, 76, -20, 4],
    ),
  ).toBeLessThan(1e-9);
  expect(choleskyInPlace(Float64Array.of(1, 2, 2, 1), 2)).toBe(false);
  expect(choleskyInPlace(Float64Array.of(Number.NaN), 1)).toBe(false);
});

interface ReferenceSet {
  id: string;
  D: number;
  prior: { mean: number[]; covariance: number[][] };
  items: { a: number[][]; b: number[]; c: number[] };
  cases: {
    id: string;
    responses: (number | null)[];
    theta: number[];
    covariance: number[][];
    seFisher: number[];
  }[];
}
const { sets } = JSON.parse(
  readFileSync(new URL("./fixtures/multidimensional.json", import.meta.url), "utf8"),
);

describe.each(sets as ReferenceSet[])("against mirt 1.45.1, $id", ({ D, prior, items, cases }) => {
  const bank = new ItemBank(
    items.a.map((slopes, k) => ({
      id: `i${k}`,
      D,
      slopes: { ...(slopes as object) },
      b: items.b[k],
      c: items.c[k],
    })),
  );
  const order = bank.dimensions.map(Number);
  const inOrder = <T>(values: T[]) => order.map((k) => values[k]);
  const finder = new HighestMode(bank, {
    mean: inOrder(prior.mean),
    covariance: inOrder(prior.covariance).map(inOrder),
  });

  test.each(cases)("$id", ({ responses, theta, covariance, seFisher }) => {
    const answers = new AnswerList();
    for (const [item, response] of responses.entries()) if (response !== null) answers.push(item, response);
    finder.findHighest(answers);
    expect(finder.converged).toBe(true);
    expect(largestGap(finder.mode, inOrder(theta))).toBeLessThan(1e-4);
    const fisher = finder.fisherCovariance();
    expect(
      largestGap(
        order.map((_, k) => Math.sqrt(fisher[k * order.length + k])),
        inOrder(seFisher),
      ),
    ).toBeLessThan(1e-4);
    expect(largestGap(finder.observedCovariance(), inOrder(covariance).flatMap(inOrder))).toBeLessThan(1e-3);
  });
});

test("derivatives under a link agree with finite differences, for cross-loading and polytomous items", () => {
  const bank = new ItemBank([
    { id: "1", D: 1.7, slopes: { A: 1, B: 0.5 }, b: 0.5, c: 0.2 },
    { id: "2", D: 1.7, model: "GRM", a: 1.2, thresholds: [-1, 1], dimension: "B" },
    { id: "3", D: 1.7, model: "GPCM", slopes: { A: 0.4, B: 0.9 }, thresholds: [0, 0.5] },
  ]);
  const covariance = [0, 1, 2, 3].map((i) => [0, 1, 2, 3].map((j) => (-0.4) ** Math.abs(i - j)));
  const link = { value: Math.exp, slope: Math.exp, curvature: Math.exp };
  const posterior = new LogPosterior(
    bank,
    new MultivariateNormal({ mean: [0, 0.3, -0.2, 0], covariance }),
    link,
  );
  posterior.use({ length: 3, items: [0, 1, 2], responses: [1, 1, 0] }, 2);
  const point = Float64Array.of(-0.5, 0.2, -0.3, 0.1);
  const information = new Float64Array(16);
  posterior.differentiate(point);
  posterior.writeInformation(point, "observed", information);
  const gradient = posterior.gradient.slice();
  for (let i = 0; i < 4; i++) {
    const [below, above] = [-1e-5, 1e-5].map((step) => {
      const near = point.with(i, point[i] + step);
      posterior.differentiate(near);
      return { value: posterior.value(near), gradient: posterior.gradient.slice() };
    });
    expect(gradient[i]).toBeCloseTo((above.value - below.value) / 2e-5, 6);
    for (let j = 0; j <= i; j++)
      expect(information[4 * i + j]).toBeCloseTo((below.gradient[j] - above.gradient[j]) / 2e-5, 6);
  }
});

test("the shortcut is Segall's equation 12 with one more answer, at the mode before it", () => {
  const bank = new ItemBank([-0.5, 0.3, 0.8].map((b) => ({ id: `${b}`, a: 1.4, b, c: 0.2, D: 1.7 })));
  const finder = new PosteriorMode(bank, { mean: [0], covariance: [[1]] });
  finder.find({ length: 2, items: [0, 1], responses: [1, 0] });
  const factors = new Float64Array(2);
  finder.forecast(2, factors);
  const P = 0.2 + 0.8 / (1 + Math.exp(-2.38 * (finder.mode[0] - 0.8)));
  const information = 1 / finder.observedCovariance()[0];
  for (const u of [0, 1]) {
    // The paper's equation 14, times a².
    const w = (2.38 ** 2 * (1 - P) * (P - 0.2) * (0.2 * u - P ** 2)) / (0.8 ** 2 * P ** 2);
    expect(factors[u]).toBeCloseTo((u ? P : 1 - P) * Math.sqrt(information / (information - w)), 10);
  }
});

test("where guessing gives several modes, the highest is the one that a grid search finds", () => {
  const random = new Random(1, "modes");
  const bank = new ItemBank(
    Array.from({ length: 12 }, (_, k) => ({
      id: `${k}`,
      a: 2.5,
      b: 1.5 * random.normal(),
      c: 0.2,
      D: 1.7,
      dimension: k % 2 ? "B" : "A",
    })),
  );
  const prior = {
    mean: [0, 0],
    covariance: [
      [1, 0.5],
      [0.5, 1],
    ],
  };
  const finder = new HighestMode(bank, prior);
  const posterior = new LogPosterior(bank, new MultivariateNormal(prior), undefined);
  const point = new Float64Array(2);
  let climbsThatMissed = 0;
  for (let person = 0; person < 200; person++) {
    const answers = {
      length: 12,
      items: [...bank.items.keys()],
      responses: bank.items.map(() => +(random.uniform() < 0.7)),
    };
    posterior.use(answers, 0);
    let highest = -Infinity;
    for (point[0] = -3; point[0] < 3; point[0] += 0.15) {
      for (point[1] = -3; point[1] < 3; point[1] += 0.15) highest = Math.max(highest, posterior.value(point));
    }
    finder.reset();
    finder.find(answers);
    if (posterior.value(finder.mode) < highest) climbsThatMissed++;
    finder.findHighest(answers);
    expect(posterior.value(finder.mode)).toBeGreaterThanOrEqual(highest - 1e-9);
  }
  expect(climbsThatMissed).toBeGreaterThan(0);
});
