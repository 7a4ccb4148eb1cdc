// One field of a saved file is changed. The file is then refused when it is opened, with a cause, or it works to the
// end.
import { readdirSync, readFileSync } from "node:fs";
import { resolvePopulation } from "@thetakit/detection";
import {
  checkAgainst,
  loadTest,
  parsePlan,
  populationSchema,
  prepareVerification,
} from "@thetakit/engine/internal";
import { InputError, ItemBank } from "@thetakit/irt-core";
import { planReport } from "@thetakit/report";
import { expect, test } from "vitest";
import { changed, changesOf, someOf } from "./changed-field.js";

/** Of some thousands for each file. */
const CHANGES = 80;
const SAVED = new URL("../../packages/engine/test/fixtures/saved/", import.meta.url);
const samples = readdirSync(SAVED, { recursive: true })
  .filter((name) => name.endsWith(".json"))
  .map((name) => ({ name, file: JSON.parse(readFileSync(new URL(name, SAVED), "utf8")) }));
const ofFormat = (format) => samples.map(({ file }) => file).filter((file) => file.format === format);
const [tests, plans] = [ofFormat("thetakit-test"), ofFormat("thetakit-plan")];
const bank = new ItemBank(tests[0].items);
const words = [...bank.dimensions, ...[0, 4, bank.size - 1].map((item) => bank.items[item].id)];

function answerAll(session) {
  const items = [];
  while (session.nextItem !== null) {
    expect(items).not.toContain(session.nextItem);
    items.push(session.nextItem);
    session.answer(session.nextItem, items.length % 2);
  }
}

function finishTest(session) {
  answerAll(session);
  const { items, composite, theta, se } = session.result();
  expect(items).toBeGreaterThan(0);
  expect(composite ?? { theta, se }).toEqual({
    theta: expect.toSatisfy(Number.isFinite),
    se: expect.toSatisfy(Number.isFinite),
  });
}

function finishVerification(session) {
  finishTest(session);
  if (session.phase === "initial") session.startVerification();
  answerAll(session);
  const { decision, logBayesFactor } = session.result().verification;
  expect(decision).not.toBe("continue");
  expect(logBayesFactor).toSatisfy(Number.isFinite);
  expect(session.audit().length).toBeGreaterThan(0);
}

/** The first of the candidates that `use` takes. */
async function fitting(candidates, use) {
  const outcomes = await Promise.allSettled(candidates.map(async (candidate) => use(candidate)));
  return candidates[outcomes.findIndex(({ status }) => status === "fulfilled")];
}

/** By format, and given a sample: a function that opens a file in its place, and returns what then uses it. */
const openers = {
  "thetakit-test": () => async (file) => {
    const live = await loadTest(file);
    return () => finishTest(live.start("person"));
  },
  async "thetakit-plan"(plan) {
    const frozen = await fitting(tests, (each) => loadTest(each, { plan }));
    return async (file) => {
      const live = await loadTest(frozen, { plan: file });
      return () => {
        finishVerification(live.start("person"));
        expect(planReport(parsePlan(file)).finding).not.toMatch(/NaN|undefined/);
      };
    };
  },
  "thetakit-population": () => (file) => {
    const run = prepareVerification(bank, {
      population: resolvePopulation(bank, checkAgainst(populationSchema, file)),
    });
    const answersTo = (pool) => ({ items: bank.pool(pool), responses: [1, 0, 1, 1, 0, 1], length: 6 });
    return () => {
      run.replay("person", answersTo("initial"), answersTo("verification"), [], { noneSkipped: true });
      expect(run.result().logBayesFactor).toSatisfy(Number.isFinite);
    };
  },
  async "thetakit-session"(saved) {
    const pairs = [...plans, undefined].flatMap((plan) => tests.map((frozen) => [frozen, { plan }]));
    const live = await loadTest(
      ...(await fitting(pairs, async (pair) => (await loadTest(...pair)).resume(saved))),
    );
    return (file) => {
      const session = live.resume(file);
      return () => (live.stateless.planHash ? finishVerification : finishTest)(session);
    };
  },
};

const namesCause = (error) =>
  error instanceof InputError && !/(?<!received )undefined|NaN|\[object/.test(error.message);

test.each(samples)("$name with one field changed is refused with the cause, or works", async ({ file }) => {
  const open = await openers[file.format](file);
  (await open(file))();
  const faults = [];
  let refused = 0;
  for (const change of someOf(changesOf(file, words), CHANGES)) {
    let use: (() => void) | undefined;
    try {
      use = await open(changed(file, change));
      use();
    } catch (error) {
      if (!use && namesCause(error)) refused++;
      else faults.push(`${change.path.join(".")} = ${JSON.stringify(change.value)?.slice(0, 40)}: ${error}`);
    }
  }
  expect(faults).toEqual([]);
  expect(refused).toBeGreaterThan(0);
});

test.each([
  ["prices", [], /tuned.rule.prices: must have one for each of the bank's 80 items/],
  ["stakes", [1], /tuned.rule.stakes/],
])("a priced test with too few %s is refused", async (field, value, message) => {
  const { file } = samples.find(({ file }) => file.design?.subtests?.[0].tuned?.rule && file.items);
  const path = ["design", "subtests", 0, "tuned", "rule", field];
  await expect(loadTest(changed(file, { path, value }))).rejects.toThrow(message);
});
