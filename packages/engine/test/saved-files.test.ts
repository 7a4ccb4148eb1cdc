// The samples were saved by the first release, from a synthetic bank. Never edit or regenerate them: every later
// release must open them whole, and go on as that one did. Expected values are what it reported when it saved them.
import { readFileSync } from "node:fs";
import { resolvePopulation } from "@thetakit/detection";
import { ItemBank } from "@thetakit/irt-core";
import { describe, expect, test } from "vitest";
import { freezeTest, loadTest, parseFrozenTest, parsePlan, populationSchema } from "../src/internal.js";

const sample = (name, version = 1) =>
  JSON.parse(
    readFileSync(new URL(`fixtures/saved/version-${version}/${name}.json`, import.meta.url), "utf8"),
  );
const near = (value) => expect.closeTo(value, 4);

test.each([
  ["test", parseFrozenTest],
  ["test-blueprint", parseFrozenTest],
  ["plan", parsePlan],
  ["population", populationSchema.parse],
])("version 1's %s opens with nothing lost", (name, parse) => {
  expect(parse(sample(name))).toMatchObject(sample(name));
});

test.each([
  [
    "session-initial",
    "VERB-15",
    { composite: { theta: near(-0.53291), se: near(0.31126) }, verification: null },
  ],
  [
    "session-verification",
    "NUM-32",
    { composite: { theta: near(-0.72866) }, verification: { logBayesFactor: expect.closeTo(-0.372, 2) } },
  ],
])("version 1's %s resumes where it stood", async (name, nextItem, result) => {
  const live = await loadTest(sample("test"), { plan: sample("plan") });
  const session = live.resume(sample(name));
  expect(session.save()).toEqual(sample(name));
  expect(session.result()).toMatchObject(result);
  // The same item is also chosen afresh, as it is for a caller of the HTTP service.
  expect(live.resume({ ...sample(name), pending: null }).nextItem).toBe(nextItem);
});

test("version 1's plan and session also open with the same test frozen again", async () => {
  const { items, design, seed } = sample("test");
  const live = await loadTest(freezeTest(new ItemBank(items), design, { seed }), { plan: sample("plan") });
  expect(live.resume(sample("session-verification")).nextItem).toBe("NUM-32");
});

test("version 2's test, with standard errors, opens whole and resumes its session", async () => {
  expect(parseFrozenTest(sample("test", 2))).toMatchObject(sample("test", 2));
  const session = (await loadTest(sample("test", 2))).resume(sample("session-initial", 2));
  expect(session.save()).toEqual(sample("session-initial", 2));
});

test("version 2's session keeps its response times", async () => {
  const session = (await loadTest(sample("test", 2))).resume(sample("session-timed", 2));
  expect(session.save()).toEqual(sample("session-timed", 2));
  expect(session.audit()).toMatchObject([{ item: "q3", seconds: 41.5 }]);
});

test("version 2's plan, with a guarantee, opens whole beside the version 1 test that it was made from", async () => {
  expect(parsePlan(sample("plan", 2))).toEqual(sample("plan", 2));
  const live = await loadTest(sample("test"), { plan: sample("plan", 2) });
  const session = live.resume({ ...sample("session-verification"), verification: null, pending: null });
  session.startVerification();
  while (session.nextItem !== null) session.answer(session.nextItem, 1);
  expect(session.result().verification.decision).toBe("confirmed");
});

test("version 1's tuned and random rules still give its person the same items", async () => {
  const { person, exclude, answers } = sample("session-verification");
  const session = (await loadTest(sample("test"))).start(person, { exclude });
  for (const { item, response } of answers) session.answer(item, response);
  expect(session.nextItem).toBeNull();
});

test("version 1's blueprint still holds: two or three of six items on content one", async () => {
  const frozen = sample("test-blueprint");
  const session = (await loadTest(frozen)).start("sample");
  while (session.nextItem !== null) session.answer(session.nextItem, 1);
  const contents = session
    .audit()
    .map(({ item }) => frozen.items.find(({ id }) => id === item).attributes.content);
  expect(contents).toHaveLength(6);
  expect([2, 3]).toContain(contents.filter((content) => content === "one").length);
});

test("version 1's fitted population is used as fitted", () => {
  const population = sample("population");
  const resolved = resolvePopulation(new ItemBank(sample("test").items), populationSchema.parse(population));
  expect(resolved).toMatchObject({
    occasionSd: population.occasionSd,
    occasionSdAssumed: false,
    gainAssumed: false,
  });
});

// The first release gave these items and hashes, to someone who got every third item wrong.
describe.each([
  {
    name: "a test",
    design: { rule: "mei", dimension: "NUM", length: 6 },
    items: "NUM-27 NUM-15 NUM-14 NUM-19 NUM-10 NUM-21",
    testHash: "bbb853de3f8c17f39945cdaea562a4f2b40dda2d440c37d9ec26d372eee18fb1",
  },
  {
    name: "a battery",
    design: {
      subtests: [
        { rule: "MEI", dimension: "NUM", length: 4, estimator: "eap" },
        { rule: "mei:information=item-fisher", dimension: "VERB", length: 3 },
      ],
    },
    items: "NUM-26 NUM-15 NUM-14 NUM-27 VERB-20 VERB-19 VERB-2",
    testHash: "fc216a504605e236726fd8c262c6e060c8752a9a0314619cd13847f90766f60e",
  },
])("$name of version 1 with plain mei", ({ design, items, testHash }) => {
  const frozen = { ...sample("test"), design };
  const plan = { ...sample("plan"), design, testHash };
  const saved = {
    ...sample("session-initial"),
    testHash,
    person: "p",
    exclude: [],
    answers: [],
    pending: null,
  };
  const itemsOf = (session) => {
    const given = [];
    while (session.nextItem !== null)
      session.answer(session.nextItem, given.push(session.nextItem) % 3 ? 1 : 0);
    return given.join(" ");
  };

  test("keeps the whole-test form, and its plan and sessions", async () => {
    expect(itemsOf((await loadTest(frozen, { plan })).resume(saved))).toBe(items);
  });

  test("keeps it in its plan, even once that is saved as a later version", async () => {
    const later = parsePlan({ ...parsePlan(plan), version: 2 });
    expect(itemsOf((await loadTest({ ...frozen, version: 2, design: later.design })).start("p"))).toBe(items);
  });

  test("is another test when frozen again from the same words", async () => {
    const again = await loadTest({ ...frozen, version: 2 });
    expect(itemsOf(again.start("p"))).not.toBe(items);
    expect(() => again.resume(saved)).toThrow(/another test/);
    await expect(loadTest({ ...frozen, version: 2 }, { plan })).rejects.toThrow(/another test/);
  });
});
