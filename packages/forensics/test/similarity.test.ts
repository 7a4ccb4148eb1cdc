import { Random } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { gbt, isSurelyAbove } from "../src/similarity/match-tests.js";
import { findClosePairs } from "../src/similarity/pair-search.js";
import { modelOf, pairsByBruteForce } from "./all-pairs.js";
import { bankOf, cohortOf, copy } from "./cohorts.js";

test("the GBT is the sum over all patterns of matches", () => {
  const chances = [0.9, 0.3, 0.55, 0.7, 0.15];
  for (let matches = 0; matches <= 5; matches++) {
    let tail = 0;
    for (let pattern = 0; pattern < 32; pattern++) {
      const isMatch = chances.map((_, k) => (pattern >> k) & 1);
      if (isMatch.filter(Boolean).length >= matches)
        tail += chances.reduce((product, p, k) => product * (isMatch[k] ? p : 1 - p), 1);
    }
    expect(gbt(Float64Array.from(chances), matches)).toBeCloseTo(tail, 14);
  }
});

const graded = (k) => (k % 4 === 0 ? { model: "GRM", b: undefined, thresholds: [-1, 0, 1] } : {});

test.each([
  ["one form", bankOf(40), undefined],
  ["one form with gaps", bankOf(40), (_person, _item, random) => random.uniform() > 0.05],
  ["two forms that overlap", bankOf(70), (person, item) => (person % 2 ? item < 45 : item >= 25)],
  ["items drawn at random", bankOf(70), (_person, _item, random) => random.uniform() < 0.5],
  ["graded items among the others", bankOf(40, graded), undefined],
  ["two dimensions", bankOf(40, (k) => ({ dimension: `F${k % 2}` })), undefined],
])("the search loses no pair that the exact GBT finds: %s", async (_, bank, takes) => {
  const sittings = cohortOf(bank, 130, takes);
  for (let p = 0; p < 20; p++) copy(sittings[p], sittings[p + 20], (item) => item % 20 <= p);
  const { model } = modelOf(bank, sittings);
  const expected = pairsByBruteForce(model, 0.02);
  expect(expected.length).toBeGreaterThan(15);
  const found = await findClosePairs({ model, limit: 0.02 });
  expect(found.map(({ first, second }) => `${first} ${second}`).sort()).toEqual(expected.sort());
});

test("no bound claims more than the exact tail, in short tests or long", () => {
  const random = new Random(1, "bounds");
  for (const n of [1, 3, 10, 40, 170]) {
    for (const power of [0.1, 0.5, 1, 4]) {
      const chances = Float64Array.from({ length: n }, () => random.uniform() ** power);
      const overclaimed = Array.from({ length: n + 1 }, (_, matches) => matches).filter((matches) => {
        const limit = gbt(chances, matches) * (1 + 1e-9);
        return limit > 0 && limit < 0.5 && isSurelyAbove(chances, n, matches, limit);
      });
      expect(overclaimed).toEqual([]);
    }
  }
});
