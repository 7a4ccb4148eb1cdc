// Real people, read in place from ../shared. SPLITS=20 gives the manual's figures.
import { initialScorer, prepareVerification } from "@thetakit/engine/internal";
import { Random } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { credential, ctest, hasRealData } from "../../detection/test/real-people.js";
import { makePlan } from "../src/index.js";

const SPLITS = Number(process.env.SPLITS ?? 1);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The share sent to retest, when each person is asked the plan's items one by one. */
function retestRate(run, people) {
  return mean(
    people.map(({ id, initial, verification: { items, responses } }) => {
      run.start(id, initial);
      for (let item = run.next(); item >= 0; item = run.next())
        run.record(item, responses[items.indexOf(item)]);
      return Number(run.verdict === "retest");
    }),
  );
}

async function split({ bank, honest, helped }, seed) {
  const random = new Random(seed, "split");
  const order = honest.map((_, k) => [random.uniform(), k]).sort(([left], [right]) => left - right);
  const [first, second] = [0, 1].map((half) => order.filter((_, at) => at % 2 === half).map(([, k]) => k));
  const pilot = { people: first.map((k) => ({ ...honest[k], person: honest[k].id })) };
  const plan = await makePlan(
    bank,
    { initialLength: bank.pool("initial").length, examinees: 3000, seed },
    { pilot },
  );
  const [run, score] = [prepareVerification(bank, plan), initialScorer(bank, plan)];
  const spliced = second.filter((k) => helped[k].initial !== honest[k].initial);
  const both = (k) => (score(honest[k].initial) + score(honest[k].verification)) / 2;
  const passedByHelp = spliced.filter((k) => both(k) < -0.5 && score(helped[k].initial) >= -0.5);
  const rateOf = (people, some) =>
    retestRate(
      run,
      some.map((k) => people[k]),
    );
  return {
    stated: plan.falseAlarm,
    real: rateOf(honest, second),
    found: rateOf(helped, spliced),
    falsePasses: rateOf(helped, passedByHelp),
  };
}

test.skipIf(!hasRealData).each([
  { name: "C-test, forward", load: () => ctest("forward"), found: 0.16 },
  { name: "C-test, reversed", load: () => ctest("reversed"), found: 0.16 },
  { name: "credentialing exam", load: credential, found: 0.25, falsePasses: 0.67 },
])(
  "$name: the other half is retested as often as the pilot says",
  async ({ name, load, found, falsePasses = 0 }) => {
    const data = load();
    const splits = [];
    for (let seed = 1; seed <= SPLITS; seed++) splits.push(await split(data, seed));
    const means = Object.fromEntries(
      Object.keys(splits[0]).map((key) => [key, mean(splits.map((each) => each[key]))]),
    );
    console.log(name, SPLITS, means);
    // The targets are for 20 splits. With fewer, they get three standard errors of one split, over √SPLITS.
    const room = (se) => (SPLITS >= 20 ? 0 : (3 * se) / Math.sqrt(SPLITS));
    expect(Math.abs(means.real - means.stated)).toBeLessThan(0.005 + room(0.009));
    expect(means.real).toBeLessThan(0.05 + room(0.009));
    expect(means.found).toBeGreaterThan(found - room(0.02));
    expect(means.falsePasses).toBeGreaterThan(falsePasses - room(0.04));
  },
);
