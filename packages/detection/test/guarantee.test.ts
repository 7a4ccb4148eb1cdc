// Expected values are from the definitions: a supermartingale's next value averages no more than its present one, and
// Ville's inequality bounds its chance of reaching 1/risk. Each is summed exactly, over the items' own curves.
import { ItemBank, itemModels, Random } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { CompositeCurves, FloorBet, resolvePopulation } from "../src/internal.js";

const regression = { intercept: 0, slope: 0.9, sd: 0.35 };
const gainOn = (dimensions) => {
  const diagonal = (value) => dimensions.map((_, i) => dimensions.map((_, j) => (i === j ? value : 0)));
  return {
    link: "sqrt",
    mean: dimensions.map(() => 1),
    covariance: diagonal(0.1),
    crossCovariance: diagonal(0),
  };
};
const single = { dimensions: ["theta"], mean: [0], covariance: [[1]], gain: gainOn(["theta"]) };

function randomItem(model, id, random) {
  const between = (low, high) => low + (high - low) * random.uniform();
  const common = { id, model, D: 1.7, a: between(0.3, 3) };
  const steps = Array.from({ length: 2 + random.integer(3) }, () => between(-2, 2));
  return {
    "1PL": { ...common, a: 1, b: between(-3, 3) },
    "2PL": { ...common, b: between(-3, 3) },
    "3PL": { ...common, b: between(-3, 3), c: between(0, 0.35) },
    "4PL": { ...common, b: between(-3, 3), c: between(0, 0.35), d: between(0.8, 1) },
    GRM: { ...common, thresholds: steps.toSorted((left, right) => left - right) },
    GPCM: { ...common, thresholds: steps },
    RSM: { ...common, a: 1, thresholds: steps },
    PCM: { ...common, a: 1, thresholds: steps },
  }[model];
}

function betOn(bank, population, guarantee, cut) {
  return new FloorBet(
    new CompositeCurves(bank, resolvePopulation(bank, population)),
    regression,
    guarantee,
    cut,
    10,
  );
}

function replay(bet, score, answers) {
  bet.start(score);
  for (const [item, response] of answers) bet.add(item, response);
  return bet;
}

test.each(itemModels.filter(({ isNominal }) => !isNominal).map(({ name }) => name))(
  "on %s items the wealth is a martingale at the floor, and a supermartingale below it",
  (model) => {
    const random = new Random(1, model);
    let staked = 0;
    for (let round = 0; round < 25; round++) {
      const bank = new ItemBank(Array.from({ length: 10 }, (_, k) => randomItem(model, `i${k}`, random)));
      const [score, margin, occasionMean] = [
        3 * random.normal(),
        0.1 + random.uniform(),
        0.2 * random.normal(),
      ];
      const cut = round % 2 ? random.normal() : null;
      const bet = betOn(bank, { ...single, occasionMean }, { margin, risk: 0.05 }, cut);
      const floor = (cut ?? score) - margin + occasionMean;
      const answers = [];
      for (const [item, curve] of bank.curves.entries()) {
        const { wealth } = replay(bet, score, answers);
        const next = Array.from(
          { length: curve.categories },
          (_, response) => replay(bet, score, [...answers, [item, response]]).wealth / wealth,
        );
        const meanAt = (theta) =>
          next.reduce((sum, ratio, k) => sum + ratio * curve.probability(theta, k), 0);
        expect(meanAt(floor)).toBeCloseTo(1, 10);
        for (const drop of [0.01, 0.3, 1, 5]) expect(meanAt(floor - drop)).toBeLessThanOrEqual(1 + 1e-10);
        expect(Math.min(...next)).toBeGreaterThanOrEqual(0);
        expect(Math.max(...next)).toBeLessThanOrEqual(3 + 1e-10);
        if (next.at(-1) > 1.05) staked++;
        answers.push([item, random.integer(curve.categories)]);
      }
    }
    expect(staked).toBeGreaterThan(50);
  },
);

/** Every sequence of right and wrong answers that wins the bet, when each item is the one with the most growth. */
function winningPaths(bet, bank, score, answers = []) {
  if (replay(bet, score, answers).isWon) return [answers];
  const left = [...bank.items.keys()].filter((item) => answers.every(([given]) => given !== item));
  if (left.length === 0) return [];
  const item = left.reduce((best, other) => (bet.growth(other) > bet.growth(best) ? other : best));
  return [0, 1].flatMap((response) => winningPaths(bet, bank, score, [...answers, [item, response]]));
}

function chanceOf(paths, bank, abilityOf) {
  const ofPath = (path) =>
    path.reduce(
      (chance, [item, response]) => chance * bank.curves[item].probability(abilityOf(item), response),
      1,
    );
  return paths.reduce((sum, path) => sum + ofPath(path), 0);
}

const sharpItems = (dimensionOf) =>
  Array.from({ length: 10 }, (_, k) => ({
    id: `i${k}`,
    a: 2,
    b: k / 6 - 0.9,
    c: 0.1,
    D: 1.7,
    dimension: dimensionOf(k),
  }));

test.each([0, 1, 4])("whoever claims %d at home wins at the floor with no more than the risk", (score) => {
  const bank = new ItemBank(sharpItems(() => undefined));
  const paths = winningPaths(betOn(bank, single, { margin: 0.5, risk: 0.1 }, 0), bank, score);
  expect(chanceOf(paths, bank, () => -0.5)).toBeLessThanOrEqual(0.1);
  expect(chanceOf(paths, bank, () => 0.7)).toBeGreaterThan(0.95);
});

test("only a floor below the lowest needs no proof", () => {
  const bet = betOn(
    new ItemBank(sharpItems(() => undefined)),
    single,
    { margin: 1, risk: 0.1, lowestFloor: -3 },
    null,
  );
  expect([-2.01, -2].map((score) => replay(bet, score, []).isWon)).toEqual([true, false]);
});

test("on a battery that holds on average over the population's profiles", () => {
  const dimensions = ["X", "Y"];
  const covariance = [
    [1, 0.6],
    [0.6, 1],
  ];
  const bank = new ItemBank(sharpItems((k) => dimensions[k % 2]));
  const bet = betOn(
    bank,
    { dimensions, mean: [0, 0], covariance, gain: gainOn(dimensions) },
    { margin: 0.5, risk: 0.1 },
    0,
  );
  const paths = winningPaths(bet, bank, 1);
  // Given their mean, two standard abilities lie e above and below it, with e ~ N(0, (1 − 0.6)/2).
  const averageAt = (composite) => {
    const points = Array.from({ length: 81 }, (_, k) => (k - 40) / 10);
    const atPoint = (z) => chanceOf(paths, bank, (item) => composite + (item % 2 ? z : -z) * Math.sqrt(0.2));
    return points.reduce(
      (sum, z) => sum + (atPoint(z) * Math.exp(-(z * z) / 2)) / Math.sqrt(200 * Math.PI),
      0,
    );
  };
  expect(averageAt(-0.5)).toBeLessThanOrEqual(0.1);
  expect(averageAt(-0.8)).toBeLessThan(averageAt(-0.5));
  expect(averageAt(1)).toBeGreaterThan(0.9);
});

test("with standard errors the bet is fair on an item that is one of them easier than the bank says", () => {
  const item = { id: "i", D: 1.7, a: 1.2, b: 0.3 };
  const guarantee = { margin: 0.5, risk: 0.05, errorsHash: "" };
  const bet = betOn(new ItemBank([{ ...item, se: { b: 0.2 } }]), single, guarantee, 0);
  const [ifWrong, ifRight] = [0, 1].map((response) => replay(bet, 1, [[0, response]]).wealth);
  const chance = new ItemBank([{ ...item, b: 0.1 }]).curves[0].probability(-0.5, 1);
  expect(ifRight).toBeGreaterThan(1.5);
  expect(chance * ifRight + (1 - chance) * ifWrong).toBeCloseTo(1, 10);
});
