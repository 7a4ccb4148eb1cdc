import { ItemBank } from "@thetakit/irt-core";
import { describe, expect, test } from "vitest";
import { freezeTest, loadTest } from "../src/index.js";

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const bank = new ItemBank(
  [-2, -1.2, -0.6, 0, 0.6, 1.2].map((b, k) => ({ id: `i${k + 1}`, a: 1.5, b, D: 1 })),
);
const frozen = (change = {}) => throughJson(freezeTest(bank, { length: 4, estimator: "eap", ...change }));

function answerAll(session, responses) {
  for (const response of responses) session.answer(session.nextItem, response);
  return session;
}

test("a test saved with an item pending resumes to the path of a fine grid", async () => {
  const saved = throughJson(answerAll((await loadTest(frozen())).start("p"), [0, 0]).save());
  const session = (await loadTest(frozen())).resume(saved);
  expect(session.nextItem).toBe("i2");
  const near = (value) => expect.closeTo(value, 3);
  expect(answerAll(session, [1, 1]).audit()).toMatchObject([
    {
      item: "i4",
      response: 0,
      theta: near(-0.5302),
      se: near(0.8479),
      reason: "went on: 1 of 4 items given",
    },
    { item: "i3", response: 0, theta: near(-0.9556), se: near(0.7552), stopReason: null },
    { item: "i2", response: 1, theta: near(-0.6657), se: near(0.662), stopReason: null },
    {
      item: "i5",
      response: 1,
      theta: near(-0.1859),
      se: near(0.6173),
      reason: "ended: all 4 items were given",
    },
  ]);
  expect(session.result()).toMatchObject({
    person: "p",
    theta: near(-0.1859),
    items: 4,
    stopReason: "length",
  });
});

test("times are saved and audited, change nothing else, and alone raise the session's version", async () => {
  const live = await loadTest(frozen());
  const untimed = answerAll(live.start("p"), [0, 1]);
  const timed = live.start("p");
  for (const wrong of [-1, Number.NaN, "12", 1e9])
    expect(() => timed.answer(timed.nextItem, 0, wrong)).toThrow(/the time must be 0 to 2000000 seconds/);
  timed.answer(timed.nextItem, 0, 12.5);
  const resumed = answerAll(live.resume(throughJson(timed.save())), [1]);
  expect(resumed.audit().map(({ seconds }) => seconds)).toEqual([12.5, undefined]);
  expect(resumed.result()).toEqual(untimed.result());
  expect([untimed.save().version, resumed.save().version]).toEqual([1, 2]);
});

test("people's sessions can interleave, with a random rule and pretest items too", async () => {
  const live = await loadTest(frozen({ rule: "random", pretest: { items: ["new"], count: 1 } }));
  const people = ["a", "b", "c", "d"];
  const responses = [1, 0, 1, 1, 0];
  const alone = people.map((person) => answerAll(live.start(person), responses).save());
  let sessions = people.map((person) => live.start(person));
  for (const response of responses)
    sessions = sessions.map((session) => live.resume(answerAll(session, [response]).save()));
  expect(sessions.map((session) => session.save())).toEqual(alone);
  expect(new Set(alone.map(({ answers }) => JSON.stringify(answers))).size).toBeGreaterThan(1);
  expect(sessions[0].audit().filter(({ scored }) => !scored)).toMatchObject([{ item: "new" }]);
});

describe("a refused call changes nothing", async () => {
  const live = await loadTest(frozen());

  test.each([
    ["another item", [], (session) => session.answer("i1", 1), /item to answer is "i4", not "i1"/],
    ["an impossible response", [], (session) => session.answer("i4", 2), /from 0 to 1, found 2/],
    ["a response as text", [], (session) => session.answer("i4", "1"), /found "1"/],
    ["a finished test", [0, 0, 1, 1], (session) => session.answer("i6", 1), /is over/],
    ["early verification", [0], (session) => session.startVerification(), /once the initial test is over/],
    ["verification without a plan", [0, 0, 1, 1], (session) => session.startVerification(), /needs a plan/],
  ])("%s", (_, responses, call, message) => {
    const session = answerAll(live.start("p"), responses);
    const before = session.save();
    expect(() => call(session)).toThrow(message);
    expect(session.save()).toEqual(before);
  });
});

test("excluded items are never given, also after a resume", async () => {
  const live = await loadTest(frozen());
  const session = live.resume(answerAll(live.start("p", { exclude: ["i4", "i2", "i3"] }), [0]).save());
  expect(
    answerAll(session, [0, 0])
      .audit()
      .map(({ item }) => item)
      .toSorted(),
  ).toEqual(["i1", "i5", "i6"]);
  expect(session.result().stopReason).toBe("no-items");
  expect(() => live.start("p", { exclude: ["i9"] })).toThrow(/no item "i9"/);
});

test("withdrawing keeps earlier answers, and replaces a pending item only if it is withdrawn itself", async () => {
  const before = answerAll((await loadTest(frozen({ rule: "mm" }))).start("p"), [0]);
  const [{ item: answered }] = before.save().answers;
  const without = (withdrawn) => loadTest({ ...frozen({ rule: "mm" }), withdrawn });
  const replaced = (await without([answered, before.nextItem])).resume(before.save());
  expect(replaced.result()).toEqual(before.result());
  expect([answered, before.nextItem, null]).not.toContain(replaced.nextItem);
  const others = bank.items.map(({ id }) => id).filter((id) => id !== before.nextItem);
  for (const id of others) expect((await without([id])).resume(before.save()).nextItem).toBe(before.nextItem);
});

test("a session of another test, a later version and another kind of file are refused by name", async () => {
  const live = await loadTest(frozen());
  const saved = live.start("p").save();
  const other = await loadTest(frozen({ length: 5 }));
  expect(() => other.resume(saved)).toThrow(/saved from another test/);
  expect(() => live.resume({ ...saved, version: 3, extra: 1 })).toThrow(
    /^this "thetakit-session" file has version 3[^\n]*$/,
  );
  await expect(loadTest(saved)).rejects.toThrow(/"thetakit-test" file is needed.*"thetakit-session"/);
});
