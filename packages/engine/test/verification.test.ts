import { resolvePopulation } from "@thetakit/detection";
import { ItemBank, Random } from "@thetakit/irt-core";
import { describe, expect, test } from "vitest";
import { bankHash, planHash, prepareVerification } from "../src/internal.js";

const items = ["X", "Y"].flatMap((dimension) =>
  ["initial", "verification"].flatMap((pool) =>
    Array.from({ length: 12 }, (_, k) => ({
      id: `${dimension}-${pool[0]}${k}`,
      a: 1.5,
      b: k / 3 - 1.8,
      c: 0.1,
      D: 1.7,
      dimension,
      pool,
    })),
  ),
);
const bank = new ItemBank(items);
const identity = [
  [1, 0],
  [0, 1],
];
const scaled = (factor) => identity.map((row) => row.map((cell) => cell * factor));
const population = resolvePopulation(bank, {
  dimensions: ["X", "Y"],
  mean: [0, 0],
  covariance: identity,
  gain: { link: "sqrt", mean: [1, 1], covariance: scaled(0.1), crossCovariance: scaled(0) },
});
const side = (bound) => [...new Array(10).fill(bound), 0.5];
const plan = {
  bankHash: bankHash(bank),
  seed: 1,
  method: "ep",
  population,
  design: { subtests: ["X", "Y"].map((dimension) => ({ dimension, length: 12 })) },
  overall: false,
  minItems: 4,
  maxItems: 10,
  verifyAbove: null,
  reserved: [],
  withdrawn: [],
  eligibility: [],
  bounds: [{ from: null, to: null, lower: side(-2), upper: side(2) }],
};

const at = (id) => bank.indexOf(id);
const answers = (pairs) => ({
  length: pairs.length,
  items: pairs.map(([item]) => item),
  responses: pairs.map(([, response]) => response),
});
/** Right on every item easier than `ability`. */
const initialAt = (ability) =>
  answers(bank.pool("initial").map((item) => [item, Number(bank.items[item].b < ability)]));
const form = (ids, response) => ids.map((id) => [at(id), response]);
/** The last arguments of `replay` for items that the plan did not choose. */
const OWN_ITEMS = [[], { noneSkipped: true }];

function take(run, person, initial, respond, excluded) {
  const given = [];
  run.start(person, initial, excluded);
  for (let item = run.next(); item >= 0; item = run.next()) {
    given.push([item, respond(item)]);
    run.record(...given.at(-1));
  }
  return given;
}

describe("under a plan", () => {
  test("replaying any part of a test restores it, also with exposure capped", () => {
    const capped = {
      ...plan,
      eligibility: bank.pool("verification").map((item) => ({ item: bank.items[item].id, share: 0.4 })),
    };
    const [live, replayed] = [prepareVerification(bank, capped), prepareVerification(bank, capped)];
    const random = new Random(1, "test");
    const firstItems = new Set();
    for (let person = 0; person < 20; person++) {
      const given = take(live, `p${person}`, initialAt(1), () => random.integer(2));
      firstItems.add(given[0][0]);
      expect(new Set(given.map(([item]) => item)).size).toBe(given.length);
      for (const [step, [item]] of given.entries()) {
        replayed.replay(`p${person}`, initialAt(1), answers(given.slice(0, step)));
        expect(replayed.result()).toMatchObject({ decision: "continue", nextItem: bank.items[item].id });
      }
      replayed.replay(`p${person}`, initialAt(1), answers(given));
      expect(replayed.steps()).toEqual(live.steps());
      expect(replayed.result()).toEqual(live.result());
    }
    expect(firstItems.size).toBeGreaterThan(2);
  });

  test("nobody is decided on too few answers, and those cover the key dimensions", () => {
    const run = prepareVerification(bank, plan);
    for (const [ability, response, decision] of [
      [1.5, 0, "retest"],
      [-1, 1, "confirmed"],
    ]) {
      const given = take(run, "p", initialAt(ability), () => response);
      expect(run.result()).toMatchObject({ decision, decidedAfter: 4, nextItem: null });
      expect(new Set(given.map(([item]) => bank.items[item].dimension)).size).toBe(2);
      expect(run.steps().map(({ upper }) => upper)).toEqual([null, null, null, null, 2]);
      expect(run.accepts(at("X-v11"))).toBe(false);
    }
  });

  test("a fixed form that misses a key dimension decides nobody, however long", () => {
    const run = prepareVerification(bank, plan);
    run.replay(
      "p",
      initialAt(1.5),
      answers(
        form(
          Array.from({ length: 12 }, (_, k) => `X-v${k}`),
          0,
        ),
      ),
      ...OWN_ITEMS,
    );
    expect(run.logBayesFactor).toBeGreaterThan(2);
    expect(run.result()).toMatchObject({ decision: "continue", nextItem: expect.stringMatching(/^Y-v/) });
    expect(run.result({ final: true })).toMatchObject({ decision: "incomplete", nextItem: null });
    run.record(at("Y-v0"), 0);
    expect(run.verdict).toBe("retest");
  });

  test("the first bound crossed decides, and later answers are weighed as without a plan", () => {
    const wrong = form(["X-v5", "Y-v5", "X-v6", "Y-v6"], 0);
    const all = answers([...wrong, ...form(["X-v0", "Y-v0", "X-v1", "Y-v1", "X-v2", "Y-v2"], 1)]);
    const [run, weighing] = [prepareVerification(bank, plan), prepareVerification(bank, { population })];
    for (const each of [run, weighing]) each.replay("p", initialAt(1.5), all, ...OWN_ITEMS);
    expect(run.result()).toMatchObject({
      decision: "retest",
      decidedAfter: 4,
      verificationItems: 10,
      logBayesFactor: weighing.logBayesFactor,
    });
    expect(run.result().reason).toContain("after 4 of 10 answers");
    expect(weighing.result()).toMatchObject({ probability: null, decision: null, nextItem: null });
  });

  test("a retest falls when the later answers leave no evidence for it", () => {
    const run = prepareVerification(bank, plan);
    const right = [7, 8, 9, 10, 11].flatMap((k) => [`X-v${k}`, `Y-v${k}`]);
    run.replay("p", initialAt(1.5), answers(form(["X-v5", "Y-v5", "X-v6", "Y-v6"], 0)), ...OWN_ITEMS);
    expect(run.verdict).toBe("retest");
    for (const answer of form(right, 1)) run.record(...answer);
    expect(run.logBayesFactor).toBeLessThan(0.5);
    expect(run.result()).toMatchObject({ decision: "confirmed", decidedAfter: 14 });
    expect(run.result().reason).toContain("the first 4 answers pointed to a retest");
  });

  test("full marks on an easy form never bring a retest, however high the initial score", () => {
    const easy = answers(
      form(
        [0, 1, 2, 3, 4].flatMap((k) => [`X-v${k}`, `Y-v${k}`]),
        1,
      ),
    );
    const [run, unguarded] = [false, true].map((overall) => prepareVerification(bank, { ...plan, overall }));
    for (const each of [run, unguarded]) each.replay("p", initialAt(3), easy, ...OWN_ITEMS);
    expect(unguarded.verdict).toBe("retest");
    expect(run.result()).toMatchObject({ decision: "confirmed", decidedAfter: 10 });
  });

  test("someone who answered under half of a subtest is not decided, and not passed over as a low scorer", () => {
    const run = prepareVerification(bank, { ...plan, verifyAbove: 0.5 });
    const ids = (dimension, count) => Array.from({ length: count }, (_, k) => `${dimension}-i${11 - k}`);
    const proctored = answers(
      form(
        [7, 8, 9, 10, 11].flatMap((k) => [`X-v${k}`, `Y-v${k}`]),
        1,
      ),
    );
    for (const [x, y, decision] of [
      [1, 0, "incomplete"],
      [12, 5, "incomplete"],
      [12, 6, "confirmed"],
    ]) {
      run.replay("p", answers(form([...ids("X", x), ...ids("Y", y)], 1)), proctored);
      expect(run.result()).toMatchObject({ decision, nextItem: null });
    }
  });

  test("the base rate changes only the probability, by Bayes' rule", () => {
    const run = prepareVerification(bank, plan);
    run.replay("p", initialAt(1), answers(form(["X-v5"], 0)), ...OWN_ITEMS);
    const odds = (Math.exp(run.logBayesFactor) * 0.02) / 0.98;
    expect(run.result({ baseRate: 0.02 })).toEqual({
      ...run.result(),
      probability: expect.closeTo(odds / (1 + odds), 12),
    });
    expect(() => run.result({ baseRate: 2 })).toThrow(/between 0 and 1/);
  });

  test("withdrawn and excluded items are not given, and leave the plan valid", () => {
    const [[first], [second]] = take(prepareVerification(bank, plan), "p", initialAt(1), () => 1);
    const without = { ...plan, withdrawn: [bank.items[first].id] };
    const given = take(prepareVerification(bank, without), "p", initialAt(1), () => 1, [second]);
    expect(given.filter(([item]) => item === first || item === second)).toEqual([]);
    expect(planHash(without)).toBe(planHash(plan));
  });

  test("running out of items before the safeguards are met decides nobody", () => {
    const run = prepareVerification(bank, plan);
    take(run, "p", initialAt(1.5), () => 0, bank.pool("verification").slice(3));
    expect(run.result()).toMatchObject({ decision: "incomplete", verificationItems: 3 });
  });

  test("from a shared pool nobody gets an item of their initial test", () => {
    const shared = new ItemBank(items.map((item) => ({ ...item, pool: undefined })));
    const run = prepareVerification(shared, { ...plan, bankHash: bankHash(shared) });
    const given = take(run, "p", initialAt(0.5), (item) => item % 2);
    expect(given.every(([item]) => bank.items[item].pool === "verification")).toBe(true);
    run.start("p", initialAt(0.5));
    expect([run.accepts(at("X-i3")), run.accepts(at("X-v3"))]).toEqual([false, true]);
  });

  test("people with no initial answers, or whom the plan does not verify, get no verdict", () => {
    const run = prepareVerification(bank, { ...plan, verifyAbove: 0.5 });
    const wrong = answers(form(["X-v0", "Y-v0", "X-v1", "Y-v1", "X-v2"], 0));
    run.replay("p", initialAt(0), wrong);
    expect(run.result()).toMatchObject({
      decision: null,
      nextItem: null,
      reason: expect.stringContaining("below"),
    });
    run.replay("p", answers([]), wrong);
    expect(run.result()).toMatchObject({ decision: "incomplete", initialScore: null, logBayesFactor: 0 });
  });

  test("another bank is refused, though not for a new attribute", () => {
    const changed = (change) =>
      new ItemBank(items.map((item, k) => (k === 5 ? { ...item, ...change } : item)));
    expect(() => prepareVerification(changed({ b: 0.01 }), plan)).toThrow(/another bank/);
    expect(prepareVerification(changed({ attributes: { note: "x" } }), plan).bank.size).toBe(48);
  });
});
