import { expect, test } from "vitest";
import { makePlan, paperBank, planStandIn } from "../src/internal.js";

function planOf(name, settings) {
  const { bank, population, ...own } = planStandIn(name);
  return makePlan(bank, { ...own, ...settings }, { population });
}

// The paper's lengths at these rates are 16.2 and 11.4 items (Segall, 2001, Table 5).
test.each([
  { hitRate: 0.9, falseAlarm: 0.01, maxItems: 30, mostItems: 6.5 },
  { hitRate: 0.95, falseAlarm: 0.08, maxItems: 15, mostItems: 5.5 },
])(
  "under the paper's assumptions, $hitRate at $falseAlarm takes at most $mostItems items",
  async ({ mostItems, ...targets }) => {
    const plan = await planOf("full", { ...targets, overall: true, occasionSd: 0 });
    expect(plan.met).toBe(true);
    expect(plan.authenticItems).toBeLessThan(mostItems);
  },
);

test("among the invited, the defaults hold in every tenth of initial scores", async () => {
  const plan = await planOf("full", { verifyAbove: 0 });
  expect(plan.population.occasionSd).toBe(0.25);
  expect(plan.bands).toHaveLength(10);
  for (const { falseAlarm } of plan.bands) expect(falseAlarm).toBeLessThanOrEqual(0.05);
  const { confirmed, confirmedSe } = plan.worstCase.find(({ overstatement }) => overstatement === 1.5);
  expect(confirmed).toBeLessThan(0.1 + 2 * confirmedSe);
  expect(plan.hitRate).toBeGreaterThanOrEqual(0.85);
  expect(plan.met).toBe(true);
});

test("at equal false alarms the plan finds more than any classical statistic of its length", async () => {
  const { comparison, authenticItems } = await planOf("partial", {
    overall: true,
    occasionSd: 0,
    hitRate: 0.95,
    falseAlarm: 0.02,
    examinees: 500,
    compare: true,
  });
  const [plan, ...others] = comparison;
  const short = others.filter((row) => row.authenticItems < authenticItems + 1);
  expect(short).toHaveLength(4);
  for (const { hitRate } of short) expect(hitRate).toBeLessThan(plan.hitRate);
});

test("an exposure cap holds on fresh people of both groups", async () => {
  const gain = { link: "sqrt", mean: [1.2], covariance: [[0.05]], crossCovariance: [[-0.05]] };
  const population = { dimensions: ["theta"], mean: [0], covariance: [[1]], gain };
  const lengths = { initialLength: 12, reserve: 40, maxItems: 12 };
  const targets = { falseAlarm: 0.1, hitRate: 0.5, maxExposure: 0.35, examinees: 500 };
  const plan = await makePlan(paperBank("reading"), { ...lengths, ...targets }, { population });
  const [most] = plan.exposure;
  expect(plan.eligibility.length).toBeGreaterThan(10);
  expect(Math.max(most.authentic, most.enhanced)).toBeLessThan(0.35 + 2 * most.se);
});
