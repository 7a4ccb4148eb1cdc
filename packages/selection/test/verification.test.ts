import { ItemBank, Random } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { PosteriorVarianceRule } from "../src/internal.js";

const bank = new ItemBank(
  Array.from({ length: 20 }, (_, k) => ({
    id: `${k}`,
    a: 1,
    D: 1,
    ...(k % 4 ? { b: 0 } : { model: "GRM", thresholds: [0, 1] }),
  })),
);
const rule = new PosteriorVarianceRule(bank);
const all = [...bank.items.keys()];

function evidence(logBayesFactor: number, factors: number[][][]) {
  return {
    logBayesFactor,
    forecastPool(authentic: Float64Array, enhanced: Float64Array) {
      authentic.set(factors.flatMap(([row], item) => row.slice(0, bank.curves[item].categories)));
      enhanced.set(factors.flatMap(([, row], item) => row.slice(0, bank.curves[item].categories)));
    },
  };
}

test("it picks the item that Segall's equations 9 to 11 pick", () => {
  const random = new Random(1, "verification");
  for (let trial = 0; trial < 200; trial++) {
    const factors = bank.curves.map(({ categories }) =>
      [0, 1].map(() => Array.from({ length: categories }, () => random.uniform())),
    );
    const bayesFactor = Math.exp(3 * random.normal());
    const eligible = all.filter(() => random.uniform() < 0.7);
    const expectedVariance = (item: number) =>
      factors[item][0].reduce((sum, authentic, u) => {
        const enhanced = bayesFactor * factors[item][1][u];
        const probability = enhanced / (authentic + enhanced);
        return sum + (probability * (1 - probability) * (authentic + enhanced)) / (1 + bayesFactor);
      }, 0);
    const [best] = eligible.toSorted((first, second) => expectedVariance(first) - expectedVariance(second));
    expect(
      rule.select(evidence(Math.log(bayesFactor), factors), all, (item) => eligible.includes(item)),
    ).toBe(best);
  }
});

test.each([0, -5000, 5000])(
  "ties go to the first item in the bank, at a log Bayes factor of %i",
  (logBayesFactor) => {
    const same = evidence(
      logBayesFactor,
      all.map(() => [
        [0, 1, 0],
        [0.5, 0.5, 0],
      ]),
    );
    expect(rule.select(same, all.toReversed(), (item) => item > 2)).toBe(3);
    expect(rule.select(same, all, () => false)).toBe(-1);
  },
);
