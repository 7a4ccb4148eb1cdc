import { bankOfPlan, freezeTest, parsePlan, planForTest } from "@thetakit/engine/internal";
import { ItemBank } from "@thetakit/irt-core";
import { beforeAll, describe, expect, test } from "vitest";
import { builtInTest, checkPlan, makePlan, paperBank, simulateCohort, verifyPeople } from "../src/index.js";
import { draftPlan } from "../src/plan/draft.js";
import { planStandIn } from "../src/plan/stand-ins.js";

const bank = paperBank("reading");
const gain = { link: "sqrt", mean: [1.2], covariance: [[0.05]], crossCovariance: [[-0.05]] };
const population = { dimensions: ["theta"], mean: [0], covariance: [[1]], gain };
const settings = {
  initialLength: 12,
  reserve: 40,
  maxItems: 12,
  falseAlarm: 0.1,
  hitRate: 0.5,
  examinees: 400,
};
const planWith = (changes, options) =>
  makePlan(bank, { ...settings, ...changes }, { population, ...options });

describe("a plan", () => {
  let plan = null;
  beforeAll(async () => {
    plan = await planWith({});
  });

  test("keeps the three safeguards, and survives saving", () => {
    expect(plan).toMatchObject({ met: true, overall: false, advice: [] });
    expect(plan.bands).toHaveLength(10);
    for (const { lower, upper } of plan.bounds) {
      expect([...lower.slice(0, 8), ...upper.slice(0, 8)]).toEqual(new Array(16).fill(null));
      expect(Math.min(...upper.slice(8))).toBeGreaterThanOrEqual(0);
    }
    expect(parsePlan(JSON.parse(JSON.stringify(plan)))).toEqual(plan);
  });

  test("finds larger gains more often, and reports each failing assumption", () => {
    const rates = plan.byGain.filter(({ share }) => share > 0.1).map(({ hitRate }) => hitRate);
    expect(rates.at(-1)).toBeGreaterThan(rates[0]);
    const scenario = Object.fromEntries(plan.stress.map((result) => [result.name, result]));
    expect(Object.keys(scenario)).toEqual([
      "look-up-quarter",
      "look-up-half",
      "day-to-day",
      "proctor",
      "practice",
      "noisy-items",
    ]);
    expect(scenario["look-up-half"].hitRate).toBeGreaterThan(scenario["look-up-quarter"].hitRate);
    expect(scenario.proctor.falseAlarm).toBeGreaterThanOrEqual(scenario.practice.falseAlarm);
    expect(scenario.practice.hitRate).toBeLessThan(plan.hitRate);
  });

  test("gives reserved items in verification alone, and verify repeats its decisions", async () => {
    const cohort = await simulateCohort(bank, plan, { examinees: 60, baseRate: 0.2 });
    const ids = (phase) => cohort.flatMap((member) => member[phase].items.map((item) => bank.items[item].id));
    expect(ids("verification").filter((id) => !plan.reserved.includes(id))).toEqual([]);
    expect(ids("initial").filter((id) => plan.reserved.includes(id))).toEqual([]);
    const rows = [];
    for await (const batch of verifyPeople(bankOfPlan(bank, plan), plan, [cohort], { baseRate: 0.2 }))
      rows.push(...batch);
    expect(rows).toMatchObject(cohort.map(({ person, result }) => ({ person, ...result })));
  });

  test("says so when people's initial tests were not of its length", async () => {
    const [whole, other] = await simulateCohort(bank, plan, { examinees: 2, baseRate: 0.2 });
    const people = [whole, { ...other, initial: { ...other.initial, length: 5 } }];
    const warnings = [];
    const rows = [];
    for await (const batch of verifyPeople(bank, plan, [people], {
      onWarning: (text) => warnings.push(text),
    }))
      rows.push(...batch);
    expect(rows.map(({ decision }) => decision)).toEqual([whole.result.decision, "incomplete"]);
    expect(warnings).toContainEqual(expect.stringMatching(/has 12 items, but 1 of 2 people/));
  });

  test("refuses a cohort that contradicts it before giving a row, unless it is trusted", async () => {
    const population = { ...plan.population, occasionMean: -1.5 };
    const members = await simulateCohort(bank, { ...plan, population }, { examinees: 100, baseRate: 0.01 });
    const cohort = members.map((member) => ({ ...member, sitting: { noneSkipped: true } }));
    await expect(verifyPeople(bank, plan, [cohort]).next()).rejects.toThrow(
      /contradicts the plan.*--trust-plan/,
    );
    const warnings = [];
    const trusted = verifyPeople(bank, plan, [cohort], {
      trustPlan: true,
      onWarning: (text) => warnings.push(text),
    });
    expect((await trusted.next()).value).toHaveLength(100);
    expect(warnings).toContainEqual(expect.stringContaining("contradicts the plan"));
  });

  test("is measured again without a withdrawn item, on the same bounds", async () => {
    const [{ item }] = plan.exposure;
    const checked = await checkPlan(bank, plan, { examinees: 100 }, { withdrawn: [item] });
    expect(checked).toMatchObject({ bounds: plan.bounds, withdrawn: [item], examinees: 100 });
    expect(checked.exposure.map((row) => row.item)).not.toContain(item);
  });

  test("is refused with edited bounds, a later version or a test that it was not made from", () => {
    const bounds = plan.bounds.map((band) => ({ ...band, upper: band.upper.slice(1) }));
    expect(() => parsePlan({ ...plan, bounds })).toThrow(/do not fit maxItems/);
    expect(() => parsePlan({ ...plan, version: 3 })).toThrow(/version 3/);
    expect(() => planForTest(freezeTest(bank, { length: 12 }), plan)).toThrow(/plan --test/);
  });
});

test("out of reach, the hit rate gives way and the false alarms do not", async () => {
  const plan = await planWith({ hitRate: 0.99, examinees: 200, verifyAbove: 0 });
  expect(plan.met).toBe(false);
  expect(plan.advice).toEqual([expect.stringMatching(/short of 0.99.*--max-items/)]);
  expect(plan.falseAlarm).toBeLessThan(0.1);
  expect(plan.bands[0].from).toBe(0);
  expect(plan.initialScores.authentic.invited).toBeCloseTo(0.5, 0.7);
});

test.each([
  [{ reserve: undefined }, /must be secret/],
  [{ sharedPool: true }, /either/],
  [{ reserve: 5 }, /pool has 5 items/],
  [{ reserve: 200 }, /only 3 of/],
  [{ maxItems: 5 }, /fewer than 8/],
  [{ initialLength: undefined }, /--initial-length/],
  [{ verifyAbove: 50 }, /almost no/],
  [{ falseAlarm: 5 }, /falseAlarm/],
])("refuses %o", async (changes, message) => {
  await expect(planWith(changes)).rejects.toThrow(message);
});

test("the stored built-in plan is the one that today's defaults draft, and does what it says", async () => {
  const { test: frozen, plan } = builtInTest();
  const { bank: items, population: people, initialLength } = planStandIn("full");
  const {
    bounds: _,
    scoreRegression: ___,
    testHash: __,
    population: drafted,
    ...rules
  } = (await draftPlan(items, { initialLength }, { population: people })).rules;
  expect(planForTest(frozen, plan)).toMatchObject(JSON.parse(JSON.stringify(rules)));
  expect(plan.population.gain.mean).toEqual(drafted.gain.mean.map((mean) => expect.closeTo(mean, 6)));
  const helped = await simulateCohort(new ItemBank(frozen.items), plan, { examinees: 300, baseRate: 0.999 });
  const hitRate = helped.filter(({ result }) => result.decision === "retest").length / helped.length;
  expect(Math.abs(hitRate - plan.hitRate)).toBeLessThan(0.07);
});
