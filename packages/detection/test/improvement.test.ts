import { ItemBank } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { changeContradiction, Improvement, resolvePopulation } from "../src/internal.js";

const answers = (items, responses) => ({ items, responses, length: items.length });
const gainOf = (count) => ({
  link: "sqrt",
  mean: new Array(count).fill(1),
  covariance: Array.from({ length: count }, (_, i) =>
    Array.from({ length: count }, (_, j) => 0.1 * +(i === j)),
  ),
  crossCovariance: new Array(count).fill(new Array(count).fill(0)),
});
const itemsOf = (count, dimensionOf = (_) => undefined) =>
  Array.from({ length: count }, (_, k) => ({
    id: `q${k}`,
    model: "2PL",
    a: 1.5,
    b: (k % 5) / 2 - 1,
    D: 1,
    dimension: dimensionOf(k),
  }));

test("over every way that an adaptive test can go, honest people's probabilities average 50% and 5%", () => {
  const bank = new ItemBank(itemsOf(20));
  const stated = { dimensions: bank.dimensions, mean: [0], covariance: [[1]], gain: gainOf(1) };
  const improvement = new Improvement(
    bank,
    resolvePopulation(bank, { ...stated, occasionSd: 0.4, occasionMean: 0.3 }),
  );
  const initial = answers([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], [1, 1, 1, 0, 0, 1, 1, 0, 1, 0]);
  // The chance of a set of answers, by a plain double sum over ability and the day's change.
  const nodes = Array.from({ length: 81 }, (_, k) => k / 8 - 5);
  const likelihood = ({ items, responses }, theta) =>
    items.reduce(
      (product, item, k) =>
        product / (1 + Math.exp((responses[k] ? -1.5 : 1.5) * (theta - bank.items[item].b))),
      1,
    );
  const weights = nodes.map((theta) =>
    nodes.reduce(
      (sum, eta) => sum + Math.exp(-(theta ** 2 + eta ** 2) / 2) * likelihood(initial, theta + 0.4 * eta),
      0,
    ),
  );
  const chance = (proctored) =>
    nodes.reduce((sum, theta, k) => sum + weights[k] * likelihood(proctored, theta + 0.3), 0);
  // A harder item follows a right answer, and three right answers or seven in all end the test.
  const ends = ({ items, responses }) => {
    if (items.length === 7 || responses.filter(Boolean).length === 3) return [answers(items, responses)];
    const unused = [10, 11, 12, 13, 14, 15, 16].filter((item) => !items.includes(item));
    const next = responses.at(-1) ? Math.min(14, unused.at(-1)) : unused[0];
    return [0, 1].flatMap((response) =>
      ends({
        items: [...items, unused.includes(next) ? next : unused[0]],
        responses: [...responses, response],
      }),
    );
  };
  const none = answers([], []);
  const [middle, top] = [0, 1].map((k) =>
    ends(none).reduce(
      (sum, verification) =>
        sum + (chance(verification) / chance(none)) * improvement.of({ initial, verification })[k],
      0,
    ),
  );
  expect(middle).toBeCloseTo(0.5, 2);
  expect(top).toBeCloseTo(0.05, 2);
});

test("answers on a subtest that does not count change nothing", () => {
  const bank = new ItemBank(itemsOf(20, (k) => (k < 10 ? "A" : "B")));
  const covariance = [
    [1, 0.8],
    [0.8, 1],
  ];
  const stated = { dimensions: ["A", "B"], mean: [0, 0], covariance, key: ["A"], gain: gainOf(2) };
  const improvement = new Improvement(bank, resolvePopulation(bank, stated));
  const person = (onB) => ({
    initial: answers([0, 1, 2, 10, 11], [1, 0, 1, 1 - onB, 1 - onB]),
    verification: answers([3, 4, 12, 13], [1, 0, onB, onB]),
  });
  expect(improvement.of(person(0))).toEqual(improvement.of(person(1)));
  expect(improvement.of({ ...person(0), verification: answers([12], [1]) })).toBeNull();
});

test.each([
  ["the plan's own", [0.5, 0.05], {}, /^none$/],
  ["a fifth who never improve", [0.4, 0.04], {}, /^none$/],
  ["a drop", [0.3, 0.02], {}, /30% did better.* 2% did much better.*at least 40% and 4%.*do worse/],
  ["a drop that the stated base rate explains", [0.3, 0.03], { baseRate: 0.4 }, /^none$/],
  ["a drop that the invited explain", [0.3, 0.03], { invited: 0.3 }, /^none$/],
  ["a drop among too few", [0.1, 0], { count: 49 }, /^none$/],
  ["a rise", [0.7, 0.15], {}, /help would be missed/],
  ["a wider spread", [0.5, 0.09], {}, /vary more from day to day/],
])("judges the shares of %s", (_, [middle, top], { count = 10_000, invited = 1, baseRate }, message) => {
  const expected = { authentic: { mean: 0, sd: 1, invited }, enhanced: { mean: 1, sd: 1, invited: 1 } };
  const tails = [
    { count, value: middle, variance: 0.08 },
    { count, value: top, variance: 0.01 },
  ];
  expect(changeContradiction(expected, tails, baseRate) ?? "none").toMatch(message);
});
