// A person must not be able to choose which of their proctored answers count. Expected decisions are those of a live
// session, which takes an answer only to the item that it offers.
import { bankOfPlan, caseFile, loadTest, prepareVerification } from "@thetakit/engine/internal";
import { ItemBank } from "@thetakit/irt-core";
import { describe, expect, test } from "vitest";
import { builtInTest, verifyPeople } from "../src/index.js";

const { test: frozen, plan } = builtInTest();
const bank = bankOfPlan(new ItemBank(frozen.items), plan);
const live = await loadTest(frozen, { plan });
const idsOf = (pool) => bank.pool(pool).map((item) => bank.items[item].id);
const knows = (ability) => (id) => Number(bank.items[bank.indexOf(id)].b < ability);
const marked = (phase, answers) => answers.map((answer) => ({ ...answer, phase }));
const indexed = (answers) => ({
  length: answers.length,
  items: answers.map(({ item }) => bank.indexOf(item)),
  responses: answers.map(({ response }) => response),
});

function finish(session, respond) {
  while (session.nextItem !== null) session.answer(session.nextItem, respond(session.nextItem));
  return session;
}

const home = finish(live.start("p"), knows(1.5)).save();

function proctored(respond, saved = home) {
  const session = live.resume(saved);
  session.startVerification();
  return finish(session, respond);
}

const helped = proctored(knows(0));
const offered = helped.save().verification.answers;
const firstMiss = offered.findIndex(({ response }) => response === 0);
const skipped = offered[firstMiss].item;
const request = (answers, more = {}) => ({
  person: "p",
  answers: [...marked("initial", home.answers), ...marked("verification", answers)],
  ...more,
});
const record = (answers, sitting) => ({
  person: "p",
  initial: indexed(home.answers),
  verification: indexed(answers),
  sitting,
});
const rightAnswers = (ids) => ids.map((item) => ({ item, response: 1 }));

const ways = {
  stateless: (answers, sitting) => live.stateless.verify(request(answers, sitting)),
  caseFile: (answers, sitting) => caseFile(bank, plan, record(answers, sitting)).result,
  verifyPeople: async (answers, sitting) =>
    (await verifyPeople(bank, plan, [[record(answers, sitting)]]).next()).value[0],
};

describe.each(Object.entries(ways))("%s", (_, way) => {
  const decide = async (...args) => way(...args);
  const { decision, logBayesFactor, decidedAfter } = helped.result().verification;

  test("the plan's own items give the live decision, in whatever order they are listed", async () => {
    expect(decision).toBe("retest");
    for (const answers of [offered, offered.toSorted((a, b) => b.response - a.response)])
      expect(await decide(answers)).toMatchObject({ decision, logBayesFactor, decidedAfter });
  });

  test("an offered item that is left out is refused by name, unless nothing was skipped", async () => {
    const rest = offered.filter(({ item }) => item !== skipped);
    await expect(decide(rest)).rejects.toThrow(new RegExp(`person "p", item "${skipped}".*noneSkipped`));
    expect(await decide(rest, { noneSkipped: true })).toMatchObject({ verificationItems: rest.length });
  });

  test("stopping at an item decides nothing, and it is offered again", async () => {
    const result = await decide(offered.slice(0, firstMiss));
    expect(result).toMatchObject({ decision: "continue", nextItem: skipped });
  });

  test("chosen right answers after a retest do not lift it", async () => {
    const weak = proctored(knows(0.7)).save().verification.answers;
    const rest = idsOf("verification").filter((id) => !weak.some(({ item }) => item === id));
    const all = [...weak, ...rightAnswers(rest.slice(1))];
    expect((await decide(weak)).decision).toBe("retest");
    expect((await decide(all, { noneSkipped: true })).decision).toBe("confirmed");
    await expect(decide(all)).rejects.toThrow(/would lift a retest/);
  });

  test("the whole pool needs no statement, and putting the right answers first gains nothing", async () => {
    const all = idsOf("verification").map((item) => ({ item, response: knows(-0.5)(item) }));
    const rightFirst = all.toSorted((a, b) => b.response - a.response);
    const [inOrder, sorted] = [await decide(all), await decide(rightFirst)];
    expect(sorted).toMatchObject({ decision: "retest", decidedAfter: inOrder.decidedAfter });
  });

  test("home items are never proctored answers", async () => {
    const unseen = idsOf("initial").filter((id) => !home.answers.some(({ item }) => item === id));
    await expect(decide(rightAnswers(unseen.slice(0, 12)), { noneSkipped: true })).rejects.toThrow(
      /marked verification, but the item is in the initial pool/,
    );
  });
});

test("a form counts in the plan's order, except that a plan from the first release keeps an order that everyone shares", () => {
  const form = idsOf("verification")
    .filter((_, k) => k % 3 === 0)
    .map((item) => ({ item, response: knows(0)(item) }));
  const counted = (initialScore, answers) =>
    caseFile(bank, { ...plan, initialScore }, record(answers, { noneSkipped: true, order: "shared" })).steps;
  expect(counted("reported", form.toReversed())).toEqual(counted("reported", form));
  expect(counted("eap", form).slice(1)).toMatchObject(form);
});

test("a run refuses a home item, a secret item answered at home, and a repeat", () => {
  const run = prepareVerification(bank, plan);
  const replay = (initial, answers) => () =>
    run.replay("p", indexed(initial), indexed(answers), [], { noneSkipped: true });
  expect(replay([...home.answers, offered[0]], [])).toThrow(/marked initial/);
  expect(replay(home.answers, [offered[0], offered[0]])).toThrow(/answered twice/);
  run.start("p", indexed(home.answers));
  expect(() => run.record(bank.pool("initial")[0], 1)).toThrow(/initial pool/);
});

describe("exclude", () => {
  const before = offered.slice(0, firstMiss);

  test("cannot pass over the item that is offered", () => {
    expect(() => live.stateless.verify(request(before, { exclude: [skipped] }))).toThrow(/is excluded/);
    const verification = { ...helped.save().verification, answers: before };
    const edited = { ...home, verification, exclude: [skipped] };
    expect(() => live.resume({ ...edited, pending: skipped })).toThrow(/cannot be given/);
    expect(() => live.resume({ ...edited, pending: null })).toThrow(/is excluded/);
  });

  test("still keeps back items that were seen before", () => {
    const seen = offered.map(({ item }) => item);
    const retake = proctored(knows(1.5), { ...home, exclude: seen });
    const { answers } = retake.save().verification;
    expect(answers.filter(({ item }) => seen.includes(item))).toEqual([]);
    expect(live.stateless.verify(request(answers, { exclude: seen, noneSkipped: true }))).toEqual(
      retake.result().verification,
    );
    const harmless = idsOf("initial").slice(0, 50);
    expect(live.stateless.verify(request(offered, { exclude: harmless })).decision).toBe("retest");
  });
});

test("withdrawing any items later leaves a test's answers standing, and is no way to choose others", async () => {
  const given = offered.map(({ item }) => item);
  const others = idsOf("verification").filter((id) => !given.includes(id));
  for (const withdrawn of [given, [skipped], others.filter((_, k) => k % 2)]) {
    const { stateless } = await loadTest({ ...frozen, withdrawn }, { plan });
    expect(stateless.verify(request(offered))).toEqual(helped.result().verification);
  }
  const leaked = others.slice(0, 12);
  const { stateless } = await loadTest({ ...frozen, withdrawn: leaked }, { plan });
  expect(() => stateless.verify(request(rightAnswers(leaked)))).toThrow(/the plan offers it/);
});
