import {
  bankOfPlan,
  caseFile,
  freezeTest,
  loadTest,
  parsePlan,
  prepareVerification,
  withReserved,
} from "@thetakit/engine/internal";
import { Random, simulatedTaker } from "@thetakit/irt-core/internal";
import { beforeAll, describe, expect, test } from "vitest";
import { chooseReserved, makePlan, paperBank, simulateCohort } from "../src/internal.js";

const whole = paperBank("reading");
const bank = withReserved(whole, chooseReserved(whole, 60, []));
const gain = { link: "sqrt", mean: [1.2], covariance: [[0.05]], crossCovariance: [[-0.05]] };
const population = { dimensions: ["theta"], mean: [0], covariance: [[1]], gain };
const quick = { maxItems: 12, minItems: 4, falseAlarm: 0.15, hitRate: 0.5, examinees: 300 };

describe("a pass/fail plan with a guarantee", () => {
  const settings = { ...quick, initialLength: 12, cut: 0, verifyPassers: true, margin: 0.8 };
  let plan = null;
  beforeAll(async () => {
    plan = await makePlan(bank, settings, { population });
  });

  test("survives saving, and counts false passes as a cohort shows them", async () => {
    expect(parsePlan(JSON.parse(JSON.stringify(plan)))).toEqual(plan);
    expect(plan.guarantee).toEqual({ margin: 0.8, risk: 0.05 });
    const { before, after, deserving, deservingRetested } = plan.falsePasses;
    expect(after).toBeLessThan(before);
    expect(deservingRetested / deserving).toBeCloseTo(plan.falseAlarm, 1);
    // Helped people gain about 1.5, so of the half below the cut most pass: 40 in 1,000 at a base rate of 0.1.
    expect(plan.falsePasses.helpedBefore).toBeCloseTo(40, -1.3);
    // Half of the 900 honest people reach the cut, and about nine in ten of them pass.
    expect(deserving).toBeCloseTo(405, -2);
  });

  test("confirms nobody before the bet is won, and sends to retest whoever never wins it", async () => {
    const run = prepareVerification(bank, plan);
    const standings = new Set();
    for (const member of await simulateCohort(bank, plan, { examinees: 300, baseRate: 0.5 })) {
      run.replay(member.person, member.initial, member.verification);
      standings.add(run.standing);
      if (run.verdict === "confirmed")
        expect(run.provenAfter).toBeLessThanOrEqual(member.verification.length);
      if (run.standing === "not-proven") expect([run.verdict, run.provenAfter]).toEqual(["retest", Infinity]);
    }
    expect([...standings].sort()).toEqual(["below-cut", "not-invited", "not-proven", "pass-stands"]);
  });

  test("refuses a margin that the pool cannot prove, and names one that it accepts", async () => {
    const refusal = await makePlan(bank, { ...settings, margin: 0.1 }, { population }).catch(
      (error) => error,
    );
    const margin = Number(refusal.message.match(/nearest that it can prove is --margin ([\d.]*\d)/)[1]);
    expect((await makePlan(bank, { ...settings, margin }, { population })).guarantee.margin).toBe(margin);
    const narrower = makePlan(bank, { ...settings, margin: margin - 0.05 }, { population });
    await expect(narrower).rejects.toThrow(/cannot prove/);
  });
});

test.each([
  ["--verify-passers", { verifyPassers: true }, {}],
  ["--verify-above at the cut", { verifyAbove: 1 }, {}],
  [
    "a stopping rule that passes scores below the cut",
    { verifyAbove: 1 },
    { estimator: "eap", prior: { mean: 0, sd: 0.5 }, classify: "sprt:delta=0.6:alpha=0.3" },
  ],
])(
  "exactly those who pass are verified, at the score that they were given: %s",
  async (_, settings, design) => {
    const frozen = freezeTest(bank, { length: 8, cut: 1, ...design }, { population });
    const plan = await makePlan(
      bank,
      { ...quick, examinees: 100, falseAlarm: 0.4, ...settings },
      { test: frozen },
    );
    const live = await loadTest(JSON.parse(JSON.stringify(frozen)), { plan });
    const random = new Random(1, "people");
    const passers = [];
    for (let person = 0; person < 150; person++) {
      const answer = simulatedTaker(bank, Float64Array.of(1 + 0.4 * random.normal()), () => random.uniform());
      const session = live.start(`p${person}`);
      while (session.nextItem !== null)
        session.answer(session.nextItem, answer(bank.indexOf(session.nextItem)));
      session.startVerification();
      const { theta, classification, verification } = session.result();
      expect(verification.initialScore).toBeCloseTo(theta, 8);
      if (classification === "pass") passers.push(theta);
      if (classification === "pass" || theta < 1)
        expect(session.nextItem !== null).toBe(classification === "pass");
    }
    expect(passers.length).toBeGreaterThan(30);
    expect(passers.some((theta) => theta < 1)).toBe("classify" in design);
    const [member] = await simulateCohort(bank, plan, { examinees: 1, baseRate: 0.1 });
    expect(caseFile(bankOfPlan(bank, plan), plan, member).scores.initial.theta).toBe(
      member.result.initialScore,
    );
  },
);

test.each([
  [{ verifyPassers: true }, /needs a pass mark/],
  [{ verifyPassers: true, cut: 0, verifyAbove: 0 }, /either/],
  [{ cut: 0 }, /pass\/fail plan/],
  [{ baseRate: 0.2 }, /pass\/fail plan/],
  [{ margin: 1, sharedPool: true }, /needs secret items/],
  [{ risk: 0.1 }, /--margin/],
])("refuses %o", async (changes, message) => {
  await expect(makePlan(bank, { ...quick, initialLength: 12, ...changes }, { population })).rejects.toThrow(
    message,
  );
});
