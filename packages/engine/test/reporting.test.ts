import { drawResponse, ItemBank, Random } from "@thetakit/irt-core/internal";
import { expect, test } from "vitest";
import { freezeTest, loadTest, Reporter, scoreTable, testHash } from "../src/internal.js";
import mirt from "./fixtures/eapsum/expected.json";

const bank = new ItemBank(mirt.items);
const form = [...bank.items.keys()];
const reporter = (reporting) => new Reporter(reporting, [-4, 4]);
const reportScale = { mean: 500, sd: 100, round: 10, min: 200, max: 800 };
const levels = { Proficient: 550, Basic: 450 };

test.each([
  [-3.5, 200, "Below Basic"],
  [-0.551, 440, "Below Basic"],
  [-0.55, 450, "Basic"],
  [0.449, 540, "Basic"],
  [0.45, 550, "Proficient"],
  [3.9, 800, "Proficient"],
])("θ = %f is reported as %i, and its level follows that", (theta, scaled, level) => {
  const found = reporter({ reportScale, levels }).report({ theta, se: 0.25 });
  expect(found).toEqual({ scaled, scaledSe: 25, level });
});

test("decimal steps give decimal scores, which reach a cut that is typed alike", () => {
  const decimals = reporter({ reportScale: { mean: 0, sd: 1, round: 0.3 }, levels: { Pass: 0.9 } });
  expect(decimals.report({ theta: 0.8, se: 1 })).toMatchObject({ scaled: 0.9, level: "Pass" });
});

test("a first level at the lowest score names the bottom, and nobody without answers has a level", () => {
  const named = reporter({ reportScale, levels: { Fail: 200, Pass: 500 } });
  expect(named.levels.map(({ name }) => name)).toEqual(["Fail", "Pass"]);
  expect(named.report({ theta: null, se: null })).toEqual({ scaled: null, scaledSe: null, level: null });
});

test.each([
  [{ levels }, /"Basic" at 450, but scores run from -4 to 4/],
  [{ reportScale, levels: { Basic: -0.5, Proficient: 0.5 } }, /give it as a reported score/],
  [{ reportScale, levels: { A: 500, B: 500 } }, /"A" and "B" at 500/],
  [{ reportScale: { mean: 500, sd: -100 } }, /sd above 0/],
  [{ reportScale: { mean: 0, sd: 1, min: 200, max: 800 } }, /would give everyone 200/],
])("%j is refused", (reporting, message) => {
  expect(() => reporter(reporting)).toThrow(message);
});

test("a frozen test reports on its scale, gives a level at the end, and has a hash of its own", async () => {
  const frozen = freezeTest(bank, { length: 3 }, { reportScale, levels });
  expect(testHash(frozen)).not.toBe(testHash(freezeTest(bank, { length: 3 })));
  const live = await loadTest(JSON.parse(JSON.stringify(frozen)));
  const session = live.start("p");
  while (session.nextItem !== null) {
    expect(session.result().level).toBeNull();
    session.answer(session.nextItem, 0);
  }
  const { theta, scaled, level } = session.result();
  expect([scaled, level]).toEqual([500 + 10 * Math.round(10 * theta), "Below Basic"]);
  expect(live.stateless.score(session.save().answers)).toMatchObject({ scaled, level });
});

test("a pass mark must be where its level begins after rounding", async () => {
  const load = (cut, scale = reportScale) =>
    loadTest(freezeTest(bank, { length: 3, cut }, { reportScale: scale, levels }));
  // θ = 0.47 would be reported as 550 and Proficient, and fail.
  await expect(load(0.5)).rejects.toThrow(/"Proficient" begin at θ = 0.45,/);
  for (const cut of [0.45, 0, 0.55]) await expect(load(cut)).resolves.toBeDefined();
  await expect(load(0.5, { mean: 500, sd: 100 })).resolves.toBeDefined();
});

test.each(mirt.tables)("the table is mirt's EAPsum under the prior $prior", ({ prior, ...expected }) => {
  const { table } = scoreTable(bank, form, prior, reporter({ reportScale, levels }));
  expect(table.length).toBe(expected.theta.length);
  for (const field of ["theta", "se", "share"])
    for (const row of table) expect(row[field]).toBeCloseTo(expected[field][row.sum], 6);
});

test("accuracy, consistency and reliability are those of simulated people who sit the form twice", () => {
  const prior = { mean: 0.2, sd: 1.1 };
  const { table, classification, reliability } = scoreTable(
    bank,
    form,
    prior,
    reporter({ reportScale, levels }),
  );
  const random = new Random(1, "sittings");
  const people = 100_000;
  const found = { accuracy: 0, consistency: 0, atCut: 0, error: 0 };
  for (let person = 0; person < people; person++) {
    const theta = prior.mean + prior.sd * random.normal();
    const sit = () =>
      table[bank.curves.reduce((sum, curve) => sum + drawResponse(curve, theta, random.uniform()), 0)];
    const [first, second] = [sit(), sit()];
    // 445 and 545 are the least that round to the cuts.
    const level = theta < -0.55 ? "Below Basic" : theta < 0.45 ? "Basic" : "Proficient";
    found.accuracy += Number(first.level === level) / people;
    found.consistency += Number(first.level === second.level) / people;
    found.atCut += Number((first.level === "Proficient") === (level === "Proficient")) / people;
    found.error += (first.theta - theta) ** 2 / people;
  }
  expect(classification.accuracy).toBeCloseTo(found.accuracy, 2);
  expect(classification.consistency).toBeCloseTo(found.consistency, 2);
  expect(classification.levels[2].cut.accuracy).toBeCloseTo(found.atCut, 2);
  expect(reliability).toBeCloseTo(1 - found.error / prior.sd ** 2, 2);
});

test("a table refuses a nominal item by name", () => {
  const nominal = new ItemBank([
    { id: "q7", model: "NRM", D: 1, parameters: { ak: [0, 1, -1], ck: [0, 0, 0] } },
  ]);
  expect(() => scoreTable(nominal, [0], { mean: 0, sd: 1 }, reporter({}))).toThrow(/item "q7" is nominal/);
});
