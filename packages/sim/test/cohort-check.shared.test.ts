import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { fitPopulation, Improvement } from "@thetakit/detection/internal";
import { bankOfPlan } from "@thetakit/engine/internal";
import { readBank, readResponses } from "@thetakit/formats";
import { ItemBank, Random } from "@thetakit/irt-core";
import { describe, expect, test } from "vitest";
import { builtInTest, makePlan, paperBank, simulateCohort, verifyPeople } from "../src/index.js";
import { CohortCheck } from "../src/verify/warnings.js";

const CTEST = fileURLToPath(new URL("../../../../shared/data/ctest", import.meta.url));

async function single(settings) {
  const bank = paperBank("math");
  return {
    bank,
    plan: await makePlan(bank, { initialLength: 20, reserve: 100, examinees: 300, ...settings }),
  };
}

function battery() {
  const { test: frozen, plan } = builtInTest();
  return { bank: new ItemBank(frozen.items), plan };
}

test.each([
  ["one dimension", () => single({}), 4000],
  ["only high scorers verified", () => single({ verifyAbove: 0.5 }), 8000],
  ["a battery", battery, 2500],
])("%s: at most 5 of 500 cohorts that follow their plan are refused", async (name, make, examinees) => {
  const { bank: stated, plan } = await make();
  const bank = bankOfPlan(stated, plan);
  const improvement = new Improvement(bank, plan.population);
  const pool = await simulateCohort(bank, plan, { examinees, baseRate: 0.25 });
  const [honest, helped] = ["authentic", "enhanced"].map((group) =>
    pool.filter((one) => one.group === group).map((one) => improvement.of(one)),
  );
  const random = new Random(1, name);
  const refusals = Array.from({ length: 500 }, () => {
    const [size, baseRate] = [100 * 100 ** random.uniform(), 0.2 * random.uniform()];
    const improvements = Array.from({ length: size }, () => {
      const group = random.uniform() < baseRate ? helped : honest;
      return group[random.integer(group.length)];
    });
    const check = new CohortCheck(bank, plan);
    check.add({ rows: [], improvements: improvements.filter(Boolean) });
    return check.contradiction();
  });
  expect(refusals.filter(Boolean).length).toBeLessThanOrEqual(5);
});

describe.skipIf(!existsSync(CTEST)).each([
  ["reversed", /do worse under a proctor/],
  ["forward", /do better under a proctor/],
])("real people who took a C-test twice, %s", (direction, meaning) => {
  const file = (name) => ({ name, bytes: readFileSync(`${CTEST}/${direction}/${name}`) });
  const peopleOf = async (bank, name) => {
    const people = [];
    const input = { name, chunks: [file(name).bytes] };
    for await (const batch of readResponses(input, bank, { requirePhases: true })) people.push(...batch);
    return people;
  };
  const settings = { initialLength: 20, examinees: 200 };

  test("are refused under a default plan", async () => {
    const { bank } = await readBank(file("bank.csv"));
    const rows = verifyPeople(bank, await makePlan(bank, settings), [await peopleOf(bank, "honest.csv")]);
    await expect(rows.next()).rejects.toThrow(meaning);
  });

  test("are decided under a plan fitted to the other half, also with a tenth helped", async () => {
    const { bank } = await readBank(file("bank.csv"));
    const pilot = (await peopleOf(bank, "honest.csv")).filter((_, k) => k % 20 >= 10);
    const { population } = await fitPopulation(bank, pilot, { honest: true });
    const plan = await makePlan(bank, settings, { population });
    for (const name of ["honest.csv", "mixed.csv"]) {
      const others = (await peopleOf(bank, name)).filter((_, k) => k % 20 < 10);
      expect((await verifyPeople(bank, plan, [others]).next()).value).toHaveLength(others.length);
    }
  });
});
