import { prepareVerification } from "@thetakit/engine";
import { filterAnswers, ItemBank, Random, simulatedTaker } from "@thetakit/irt-core/internal";
import { beforeAll, expect, test } from "vitest";
import { checkPlan, makePlan } from "../src/index.js";

const bank = new ItemBank(
  ["initial", "verification"].flatMap((pool) =>
    Array.from({ length: 14 }, (_, k) => ({ id: `${pool}${k}`, a: 2.5, b: k / 4 - 1.6, D: 1, pool })),
  ),
);
const settings = { initialLength: 14, minItems: 4, falseAlarm: 0.1, hitRate: 0.3, examinees: 400 };

/** Synthetic honest people who break the model: one in eight has a very bad day under the proctor. */
function people(count, purpose) {
  const random = new Random(1, purpose);
  return Array.from({ length: count }, (_, person) => {
    const ability = random.normal();
    const answersAt = (theta, pool) => {
      const items = bank.pool(pool);
      const responses = items.map(simulatedTaker(bank, Float64Array.of(theta), () => random.uniform()));
      return { length: items.length, items, responses };
    };
    const drop = random.uniform() < 1 / 8 ? 1.8 : 0;
    return {
      person: `${purpose}${person}`,
      initial: answersAt(ability, "initial"),
      verification: answersAt(ability - drop, "verification"),
    };
  });
}

const pilot = { people: people(800, "pilot"), file: "pilot.csv" };
const others = { people: people(2000, "later") };
let plan = null;
beforeAll(async () => {
  plan = await makePlan(bank, settings, { pilot });
});

test("a pilot's stated rate is the one that new people of its kind meet", async () => {
  expect(plan).toMatchObject({ checkedOn: 800, population: { occasionSdAssumed: false } });
  const { observed, falseAlarm, checkedOn } = await checkPlan(
    bank,
    plan,
    { examinees: 100 },
    { responses: others },
  );
  expect([falseAlarm, checkedOn]).toEqual([plan.falseAlarm, 800]);
  expect(Math.abs(observed.retestRate - falseAlarm)).toBeLessThan(
    2 * Math.hypot(plan.falseAlarmSe, observed.retestRateSe),
  );
  expect(observed.retestRate).toBeLessThan(0.1);
  // The plain way: ask the engine for each item, and look the answer up.
  const run = prepareVerification(bank, plan);
  const retested = others.people.filter(({ person, initial, verification: { items, responses } }) => {
    run.start(person, initial);
    for (let item = run.next(); item >= 0; item = run.next())
      run.record(item, responses[items.indexOf(item)]);
    return run.verdict === "retest";
  });
  expect(observed).toMatchObject({ people: 2000, retestRate: retested.length / 2000, substituted: 0 });
  expect(observed.bands.reduce((sum, band) => sum + band.people, 0)).toBe(2000);
});

test("once an item is withdrawn, the plan says that its pilot no longer describes it", async () => {
  const checked = await checkPlan(bank, plan, { examinees: 100 }, { withdrawn: ["verification7"] });
  expect(checked.advice).toContainEqual(expect.stringMatching(/withdrawn since the pilot/));
});

const shortened = pilot.people.map((each) => ({
  ...each,
  verification: { ...each.verification, length: 9 },
}));

test.each([
  [{ people: pilot.people.slice(0, 150) }, { falseAlarm: 0.05 }, /pilot.csv: .*needs 200 people .*found 150/],
  [{ people: shortened }, {}, /pilot.csv: 800 of 800 people have too few proctored answers.*--max-items/],
  [{}, { occasionSd: 0.3 }, /leave out --occasion-sd/],
])("refuses a pilot that cannot serve: %#", async (changes, others, message) => {
  await expect(
    makePlan(bank, { ...settings, ...others }, { pilot: { ...pilot, ...changes } }),
  ).rejects.toThrow(message);
});

test("refuses blanks that may be skips, where another item would stand in", async () => {
  const withBlanks = (noneSkipped) => ({
    people: others.people.slice(0, 50).map((each) => ({
      ...each,
      verification: filterAnswers(each.verification, (item) => item !== bank.indexOf("verification7")),
      sitting: { noneSkipped, source: { file: "later.csv", row: 2, layout: "wide" } },
    })),
  });
  const check = (responses) => checkPlan(bank, plan, { examinees: 100 }, { responses });
  await expect(check(withBlanks(false))).rejects.toThrow(/later.csv.*has no answer.*--not-given blank/);
  expect((await check(withBlanks(true))).observed.substituted).toBeGreaterThan(0);
});

test("a pilot may hold only those whom the plan verifies", async () => {
  const run = prepareVerification(bank, { population: plan.population });
  const invited = pilot.people.filter(({ person, initial }) => {
    run.start(person, initial);
    return run.initialScore >= 0;
  });
  const made = await makePlan(
    bank,
    { ...settings, examinees: 100, verifyAbove: 0 },
    { pilot: { people: invited } },
  );
  expect(made).toMatchObject({ checkedOn: invited.length, population: { mean: [0] } });
});
