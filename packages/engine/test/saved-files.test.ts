// The samples were saved by the first release, from a synthetic bank. Never edit or regenerate them: every later
// release must open them whole, and go on as that one did. Expected values are what it reported when it saved them.
import { readFileSync } from "node:fs";
import { resolvePopulation } from "@thetakit/detection";
import { ItemBank } from "@thetakit/irt-core";
import { expect, test } from "vitest";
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
