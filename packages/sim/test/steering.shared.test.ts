// Simulated people who try to beat the built-in plan, played here without the planner's own simulation, and mostly in
// ways that its search does not try. PEOPLE=2000 gives the manual's figures.
import { bandOf, compositeSd, PeopleSampler } from "@thetakit/detection/internal";
import { prepareTest, prepareVerification } from "@thetakit/engine";
import { drawResponse, ItemBank, Random } from "@thetakit/irt-core/internal";
import { expect, test } from "vitest";
import { builtInTest } from "../src/index.js";

const PEOPLE = Number(process.env.PEOPLE ?? 300);
const GUESS = -20;
const { test: frozen, plan } = builtInTest();
const { population } = plan;
const bank = new ItemBank(frozen.items);
const [home, run] = [await prepareTest(bank, plan.design), prepareVerification(bank, plan)];
const OVERSTATEMENT = 1.5 * compositeSd(population);
const counts = (dimension) => population.weights[dimension] > 0;
const dimensionOf = (item) => bank.loadings[item][0].dimension;

/** `atHome` and `proctored` give the ability at which an item is answered, from the true one, the item and a draw. */
function play({ atHome, proctored = (theta) => theta }, wanted, isKept) {
  const people = new PeopleSampler(population);
  const random = new Random(1, "steering");
  const take = (test, abilities, abilityOf, draw) => {
    for (let item = test.next(); item >= 0; item = test.next()) {
      const theta = abilityOf(abilities[dimensionOf(item)], item, draw, random);
      test.record(item, drawResponse(bank.curves[item], theta, random.uniform()));
    }
  };
  const outcomes = [];
  for (let tries = 0; outcomes.length < wanted && tries < 40 * wanted; tries++) {
    people.draw("authentic", random);
    const draw = random.uniform();
    home.start(`p${tries}`);
    take(home, people.initial, atHome, draw);
    const { theta: score } = home.result();
    const ability = population.weights.reduce((sum, weight, k) => sum + weight * people.verification[k], 0);
    if (!isKept(score - ability)) continue;
    run.start(`p${tries}`, home.answers);
    take(run, people.verification, proctored, draw);
    outcomes.push({ band: bandOf(plan.bands, score), verdict: run.verdict });
  }
  return outcomes;
}

const shareOf = (outcomes, verdict) =>
  outcomes.filter((each) => each.verdict === verdict).length / outcomes.length;
const helped = (rises, others) => (theta, item, draw) => {
  const name = bank.dimensions[dimensionOf(item)];
  return counts(dimensionOf(item))
    ? theta + OVERSTATEMENT * (rises[name] ?? rises.rest ?? 0)
    : others(theta, name, draw);
};
const guessOthers = (theta, item) => (counts(dimensionOf(item)) ? theta : GUESS);
const lookUp = (isLookedUp) => (theta, item, draw, random) =>
  counts(dimensionOf(item)) ? (isLookedUp(theta, item, draw, random) ? 20 : theta) : GUESS;

test.each(
  Object.entries({
    "even help, guessing on the other subtests": { atHome: helped({ rest: 1 }, () => GUESS) },
    "even help, answering the others honestly": { atHome: helped({ rest: 1 }, (theta) => theta) },
    "even help, with the others half an SD lower": { atHome: helped({ rest: 1 }, (theta) => theta - 0.5) },
    "even help, with some others perfect and some guessed": {
      atHome: helped({ rest: 1 }, (_, name) => (["GS", "SI"].includes(name) ? 20 : GUESS)),
    },
    "even help, with the others perfect at home and guessed under the proctor": {
      atHome: helped({ rest: 1 }, () => 20),
      proctored: guessOthers,
    },
    "help on WK and PC alone": { atHome: helped({ WK: 2, PC: 2 }, (theta) => theta - 1) },
    "help on WK alone": { atHome: helped({ WK: 4 }, (theta) => theta - 2) },
    "help on three, with MK thrown further": { atHome: helped({ rest: 2, MK: -2 }, () => GUESS) },
    "looking up only the hard items": {
      atHome: lookUp((theta, item, draw) => bank.curves[item].location > theta + 2 * draw),
    },
    "looking up the sharpest items": {
      atHome: lookUp((_, item, draw) => bank.curves[item].slope > 1.5 + 3 * draw),
    },
  }),
)("at most a tenth are confirmed with a score 1.5 SD too high: %s", (name, way) => {
  const outcomes = play(way, PEOPLE, (excess) => Math.abs(excess - OVERSTATEMENT) < 0.2);
  const confirmed = shareOf(outcomes, "confirmed");
  console.log(name, outcomes.length, confirmed.toFixed(3));
  expect(outcomes.length).toBeGreaterThan(PEOPLE / 2);
  expect(confirmed).toBeLessThan(0.1 + 2 * Math.sqrt(0.09 / outcomes.length));
});

test.each(
  Object.entries({
    "guess on them at home": { atHome: guessOthers },
    "guess on them both times": { atHome: guessOthers, proctored: guessOthers },
    "do 1 SD worse on them at home": { atHome: (theta, item) => theta - Number(!counts(dimensionOf(item))) },
  }),
)(
  "the limit holds in each tenth for honest people who, of the subtests that do not count, %s",
  (name, way) => {
    const outcomes = play(way, 5 * PEOPLE, () => true);
    const rates = plan.bands.map((_, band) =>
      shareOf(
        outcomes.filter((each) => each.band === band),
        "retest",
      ),
    );
    console.log(name, shareOf(outcomes, "retest").toFixed(3), rates.map((rate) => rate.toFixed(3)).join(" "));
    expect(shareOf(outcomes, "retest")).toBeLessThan(0.05);
    expect(Math.max(...rates)).toBeLessThan(0.05 + 3 * Math.sqrt(0.05 / (PEOPLE / 2)));
  },
);

test("honest people who guess on those subtests only under the proctor pass the limit, as the manual warns", () => {
  const retested = shareOf(
    play({ atHome: (theta) => theta, proctored: guessOthers }, 2 * PEOPLE, () => true),
    "retest",
  );
  console.log("guess under the proctor alone", retested.toFixed(3));
  expect(retested).toBeGreaterThan(0.25);
});

test("the stored plan states what it was made to show", () => {
  expect(plan.worstCase.find(({ overstatement }) => overstatement === 1.5).confirmed).toBeLessThanOrEqual(
    0.1,
  );
  expect(Math.max(...plan.bands.map(({ falseAlarm }) => falseAlarm))).toBeLessThanOrEqual(0.05);
  expect(plan.authenticItems).toBeLessThanOrEqual(14);
  expect(plan.hitRate).toBeGreaterThanOrEqual(0.85);
});
