import { expect, test } from "vitest";
import { PersonRandom } from "../src/index.js";
import { StratifiedRandom } from "../src/person-random.js";

const COUNT = 20_000;
const SIDE = 10;
/** The 0.01% and 99.99% points of χ² with 99 degrees of freedom, rounded outward. */
const LIMITS = [54, 161];

const random = new PersonRandom(1);
const draw = (person, step, label, source = random) => {
  source.restart(`${person}`);
  return source.atStep(step, label);
};
const otherSeed = new PersonRandom(2);
const otherPurpose = new PersonRandom(1, "pretest");
const stratified = new StratifiedRandom(1, "selection");
const lotOf = (person, item, source = stratified) => {
  source.restart(`${person}`);
  return source.forItem(item);
};

test("each 13 stratified people in turn have one lot in each thirteenth, for every item", () => {
  const source = new StratifiedRandom(1, "selection");
  for (let block = 0; block < 3; block++) {
    const people = Array.from({ length: 13 }, (_, k) => [
      lotOf(13 * block + k, 0, source),
      source.forItem(7),
    ]);
    for (const item of [0, 1])
      expect(new Set(people.map((lots) => Math.floor(13 * lots[item]))).size).toBe(13);
  }
});

// A pair fills the unit square evenly only if both are uniform and they are independent.
test.each([
  ["neighbouring people", (k) => [draw(2 * k, 0, 0), draw(2 * k + 1, 0, 0)]],
  ["a stratified person's lots", (k) => [lotOf(k, 0), stratified.forItem(1)]],
  ["steps, across people", (k) => [draw(k, 0, 0), random.atStep(1)]],
  ["labels, across people", (k) => [draw(k, 3, 7), random.atStep(3, 8)]],
  ["a step and an item, across people", (k) => [draw(k, 0, 5), random.forItem(5)]],
  ["steps of one person", (k) => [draw("a", 2 * k, 0), random.atStep(2 * k + 1)]],
  ["items of one person", (k) => [draw("a", 4, 2 * k), random.atStep(4, 2 * k + 1)]],
  ["one person's items at two steps", (k) => [draw("a", 4, k), random.atStep(5, k)]],
  ["seeds", (k) => [draw(k, 0, 0), draw(k, 0, 0, otherSeed)]],
  ["purposes", (k) => [draw(k, 0, 0), draw(k, 0, 0, otherPurpose)]],
])("draws are uniform and independent for %s", (_, pair) => {
  const counts = new Array(SIDE * SIDE).fill(0);
  for (let k = 0; k < COUNT; k++) {
    const [x, y] = pair(k);
    counts[SIDE * Math.floor(SIDE * x) + Math.floor(SIDE * y)]++;
  }
  const expected = COUNT / SIDE ** 2;
  const chiSquare = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  expect(chiSquare).toBeGreaterThan(LIMITS[0]);
  expect(chiSquare).toBeLessThan(LIMITS[1]);
});

test("a draw does not depend on the draws or the people before it", () => {
  const fresh = draw("007", 9, 2, new PersonRandom(1));
  draw("7", 1, 1);
  draw("007", 0, 0);
  expect(random.atStep(9, 2)).toBe(fresh);
  expect(draw("7", 9, 2)).not.toBe(fresh);
});
