import { caseFile, prepareVerification } from "@thetakit/engine";
import { ItemBank } from "@thetakit/irt-core";
import { builtInTest, simulateCohort } from "@thetakit/sim";
import { parseHTML } from "linkedom";
import { describe, expect, test } from "vitest";
import {
  CohortTally,
  caseReport,
  cohortReport,
  groupRates,
  planReport,
  reportHtml,
} from "../src/internal.js";
import { exposureTable } from "../src/plan/tables.js";

const { document } = parseHTML("<html></html>");
const { test: frozen, plan } = builtInTest();
const bank = new ItemBank(frozen.items);
const cohort = await simulateCohort(bank, plan, { examinees: 60, baseRate: 0.4 });
const rows = cohort.map(({ person, result }) => ({ person, ...result }));
const someone = (decision) => cohort.find(({ result }) => result.decision === decision);
const bodyOf = (report) => reportHtml(report, { version: "1" }, document).split("<body>")[1];
const NONE = { items: [], responses: [], length: 0 };

describe("a case report", () => {
  const retested = caseFile(bank, plan, someone("retest"));

  test("names no item, and accuses nobody", () => {
    const body = bodyOf(caseReport(retested, plan));
    expect(bank.items.filter(({ id }) => body.includes(id))).toEqual([]);
    expect(body).not.toMatch(/cheat|fraud|guilt|enhanced|probability/i);
    expect(body).toContain("not a finding of misconduct");
  });

  test("quotes the false alarms of the person's own band", () => {
    const bands = plan.bands.map((band, k) => ({ ...band, falseAlarm: (k + 1) / 100, falseAlarmSe: 0.001 }));
    const score = retested.result.initialScore;
    const band = bands.find(({ from, to }) => score >= (from ?? -Infinity) && score < (to ?? Infinity));
    expect(caseReport(retested, { ...plan, bands }).highlights[1].value).toBe(
      `${(100 * band.falseAlarm).toFixed(1)}%`,
    );
  });

  test("never says that no honest person gets a retest", () => {
    const bands = plan.bands.map((band) => ({ ...band, falseAlarm: 0, falseAlarmSe: 0.01 }));
    expect(caseReport(retested, { ...plan, bands }).highlights[1].value).toBe("Up to 2.0%");
  });

  test("says whether real people stand behind its rate", () => {
    expect(bodyOf(caseReport(retested, plan))).toContain("Among simulated honest people");
    const { label, detail } = caseReport(retested, { ...plan, checkedOn: 1200 }).highlights[1];
    expect(label + detail).toContain("1,200 real people");
    expect(label + detail).not.toContain("simulated");
  });

  test("gives only the observed rate of a cohort that contradicts the plan", () => {
    const tally = new CohortTally(plan).add(rows);
    for (let k = 0; k < 40; k++) tally.add([{ ...retested.result, person: "" }]);
    const { decided, retests } = tally.bands[retested.band];
    expect(caseReport(retested, plan, tally)).toMatchObject({ highlights: { length: 4 }, warnings: [] });
    tally.contradictsPlan = true;
    expect(caseReport(retested, plan, tally)).toMatchObject({
      highlights: [{ label: "Outcome" }, { value: `${((100 * retests) / decided).toFixed(1)}%` }],
      warnings: [expect.stringContaining("contradicts the plan")],
    });
    expect(cohortReport(tally).finding).not.toContain("chance");
  });

  test("weighs the evidence as it stood at the decision", () => {
    const { person, initial, verification } = someone("confirmed");
    const unseen = bank
      .pool("verification")
      .filter((item) => !verification.items.includes(item))
      .slice(0, 15);
    const longer = {
      items: [...verification.items, ...unseen],
      responses: [...verification.responses, ...unseen.map(() => 0)],
      length: verification.length + 15,
    };
    const [before, after] = [verification, longer].map(
      (answers) =>
        caseReport(caseFile(bank, plan, { person, initial, verification: answers }), plan).highlights,
    );
    expect(after[2]).toEqual(before[2]);
    expect(after[0].detail).toBe(`after ${verification.length} of ${longer.length} proctored answers`);
  });

  test("shows a retest that later answers lifted", () => {
    const member = someone("retest");
    const { items, responses, length } = member.verification;
    const unseen = [...bank.pool("verification")].filter((item) => !items.includes(item)).slice(0, 150);
    const verification = {
      items: [...items, ...unseen],
      responses: [...responses, ...unseen.map(() => 1)],
      length: length + unseen.length,
    };
    const report = caseReport(caseFile(bank, plan, { ...member, verification }), plan);
    expect(report.finding).toContain("confirmed");
    expect(report.lead).toContain(
      `The first ${length} proctored answers pointed to a retest, which the later ones lifted.`,
    );
    expect(bodyOf(report)).toContain("at the second ring they had lifted it");
  });

  test("carries its date, and the caveat that a shorter initial test brings", () => {
    const member = someone("retest");
    const kept = [...member.initial.items.keys()].filter((k) => k % 5 !== 0);
    const [items, responses] = [member.initial.items, member.initial.responses].map((all) =>
      kept.map((k) => all[k]),
    );
    const report = caseReport(
      caseFile(bank, plan, { ...member, initial: { items, responses, length: 96 }, verification: NONE }),
      plan,
    );
    expect(report.warnings).toEqual([
      "This person answered 96 initial items, and the plan was made for 120. Its rates may not describe them.",
    ]);
    expect(bodyOf(report)).toMatch(/thetakit · \d+ [A-Z][a-z]+ 20\d\d/);
  });

  test.each([
    ["no proctored answers", { verification: NONE }, plan, "No decision has been reached yet"],
    ["no initial answers", { initial: NONE }, plan, "No decision could be reached"],
    [
      "a score too low to verify",
      { verification: NONE },
      { ...plan, verifyAbove: 9 },
      "No verification was called for",
    ],
  ])("explains %s", (_, missing, rules, opening) => {
    const report = caseReport(caseFile(bank, rules, { ...cohort[0], ...missing }), rules);
    expect(report.finding).toContain(opening);
    expect(bodyOf(report)).not.toMatch(/NaN|undefined|Infinity|null/);
  });

  test("gives an honest person two scores that agree within their errors", () => {
    // Two occasions' scores differ by their errors and a small true change, so few differ by 3 standard errors.
    const gaps = cohort
      .filter(({ group }) => group === "authentic")
      .map((member) => {
        const { initial, verification } = caseFile(bank, plan, member).scores;
        return Math.abs(initial.theta - verification.theta) / Math.hypot(initial.se, verification.se);
      });
    expect(gaps.filter((gap) => !(gap < 3)).length).toBeLessThanOrEqual(1);
  });
});

describe("a cohort's report", () => {
  test("counts as the rows do, however they are batched", () => {
    const tally = new CohortTally(plan).add(rows.slice(0, 7)).add(rows.slice(7));
    const retests = rows.filter(({ decision }) => decision === "retest");
    expect(cohortReport(tally).finding).toContain(
      `Of 60 people, ${60 - retests.length} are confirmed and ${retests.length} are asked to retest`,
    );
    const top = plan.bands.at(-1).from;
    expect(tally.bands.at(-1).retests).toBe(retests.filter(({ initialScore }) => initialScore >= top).length);
  });

  test("says how many retests chance alone would give", () => {
    // Binomial: 6,000 people at 5% give 300, with an SD of 16.9.
    const tally = new CohortTally({
      ...plan,
      bands: plan.bands.map((band) => ({ ...band, falseAlarm: 0.05, falseAlarmSe: 0 })),
    });
    while (tally.people < 6000) tally.add(rows);
    expect(cohortReport(tally).finding).toContain("chance would give 266 to 334");
  });

  test("stays small with 100,000 people", () => {
    const tally = new CohortTally(plan);
    while (tally.people < 100_000) tally.add(rows);
    expect(bodyOf(cohortReport(tally)).length).toBeLessThan(100_000);
  });

  test("decides nobody without a plan", () => {
    const run = prepareVerification(bank, { population: plan.population });
    const weighed = cohort.slice(0, 10).map(({ person, initial, verification }) => {
      run.replay(person, initial, verification);
      return { person, ...run.result() };
    });
    const above = weighed.filter(({ logBayesFactor }) => logBayesFactor > 0).length;
    const report = cohortReport(new CohortTally().add(weighed));
    expect(report.finding).toContain(`for ${above} of 10 people`);
    expect(bodyOf(report)).not.toMatch(/retest|confirmed/i);
  });
});

describe("retests by group", () => {
  const members = (site, initialScore, people, retests) =>
    Array.from({ length: people }, (_, k) => ({
      ...rows[0],
      initialScore,
      decision: k < retests ? "retest" : "confirmed",
      extra: { site },
    }));

  test("differ no more at equal initial score when only the scores differ", () => {
    // In both groups 2% of low scorers and 20% of high scorers are retested: 11% of everyone.
    const tally = new CohortTally(plan, "site")
      .add([...members("A", -9, 900, 18), ...members("A", 9, 100, 20)])
      .add([...members("B", -9, 100, 2), ...members(" B", 9, 900, 180)]);
    expect(groupRates(tally).map(({ rate, atEqualScore }) => [rate.value, atEqualScore.value])).toEqual([
      [0.038, expect.closeTo(0.11, 10)],
      [0.182, expect.closeTo(0.11, 10)],
    ]);
  });

  test("keep a gap that the scores do not explain, with Wilson's interval", () => {
    const tally = new CohortTally(plan, "site").add([...members("A", 0, 100, 10), ...members("", 0, 50, 0)]);
    // The roots of (0.1 − p)² = 1.96²·p(1 − p)/100.
    const interval = {
      value: expect.closeTo(0.1, 10),
      low: expect.closeTo(0.0552, 4),
      high: expect.closeTo(0.1744, 4),
    };
    expect(groupRates(tally)).toMatchObject([
      { rate: interval, atEqualScore: interval },
      { name: "(blank)" },
    ]);
  });

  test("count everyone in bounded space, however many groups there are", () => {
    const tally = new CohortTally(plan, "site").add(members("__proto__", 0, 10, 0));
    for (let k = 0; k < 12_000; k++) tally.add(members(`site ${k}`, 0, k < 30 ? 10 : 1, 0));
    const groups = groupRates(tally);
    expect([tally.groups.size, groups.length]).toEqual([10_000, 21]);
    expect(groups.reduce((sum, { people }) => sum + people, 0)).toBe(tally.people);
    expect(bodyOf(cohortReport(tally))).not.toMatch(/NaN|undefined|Infinity/);
  });
});

test("a plan's report leads with the worst case, says that it missed its target, and names no item", () => {
  const missed = {
    ...plan,
    met: false,
    hitRate: 0.7,
    targets: { ...plan.targets, hitRate: 0.9 },
    advice: ["more items"],
  };
  const body = bodyOf(planReport(missed));
  expect(planReport(missed).finding).toMatch(
    /^In simulation this plan confirms [\d.]+% of scores that are 1.5 SD/,
  );
  expect(body).toContain("Not met: a hit rate of at least 90.0%");
  expect(body).toContain("More items");
  expect(plan.exposure.filter(({ item }) => body.includes(item))).toEqual([]);
});

test("a pass/fail plan's reports speak of the pass, and of those who deserve it", () => {
  const passing = { ...plan, verifyPassers: true, verifyAbove: -1 };
  const file = caseFile(bank, passing, { ...someone("confirmed"), sitting: { noneSkipped: true } });
  expect(caseReport(file, passing).finding).toContain("The pass is confirmed");
  const reports = [
    caseReport(file, passing),
    cohortReport(new CohortTally(passing).add(rows)),
    planReport(passing),
  ];
  for (const body of reports.map(bodyOf)) {
    expect(body).toMatch(/who deserve to pass|deserving passers/);
    expect(body).not.toMatch(/inconsistency|steady ability|change in performance|probability of help/);
  }
});

test("each group's exposure has its own standard error, √(p(1 − p)/n)", () => {
  const exposure = [{ item: "a", authentic: 1, enhanced: 0.5, se: 0 }];
  expect(exposureTable({ ...plan, examinees: 100, exposure }).rows).toEqual([
    { Item: "a", Honest: "100.0% ±0.0", "With help": "50.0% ±5.0" },
  ]);
});
