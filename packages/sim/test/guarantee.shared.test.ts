// Real item parameters (NAEP), read in place from ../shared, and simulated people. PEOPLE=20000 gives the manual's figures.
import { existsSync, readFileSync } from "node:fs";
import { bankOfPlan, prepareTest, prepareVerification } from "@thetakit/engine/internal";
import { readBank } from "@thetakit/formats";
import { drawResponse, Random } from "@thetakit/irt-core/internal";
import { expect, test } from "vitest";
import { makePlan } from "../src/index.js";

const FILE = new URL("../../../../shared/data/paper-matched/math-622.csv", import.meta.url);
const PEOPLE = Number(process.env.PEOPLE ?? 2000);
const BANKS = 100;

test.skipIf(!existsSync(FILE))(
  "at the floor the guarantee holds for every home score, and nearly so with item errors",
  async () => {
    const { bank: stated } = await readBank({ name: "math-622.csv", bytes: readFileSync(FILE) });
    const settings = {
      initialLength: 30,
      reserve: 150,
      cut: 0,
      verifyPassers: true,
      margin: 0.5,
      minItems: 4,
    };
    const plan = await makePlan(stated, { ...settings, examinees: Math.min(PEOPLE, 10_000) });
    expect(plan.authenticItems).toBeLessThanOrEqual(8);
    expect(plan.falseAlarm).toBeLessThanOrEqual(0.035);

    const bank = bankOfPlan(stated, plan);
    const [home, run] = [await prepareTest(bank, plan.design), prepareVerification(bank, plan)];
    const random = new Random(1, "floor");
    const answer = (item, theta) => drawResponse(bank.curves[item], theta, random.uniform());
    const confirmedAtFloor = (errorSd) => {
      let [confirmed, errors] = [0, []];
      for (let person = 0; person < PEOPLE; person++) {
        if (person % (PEOPLE / BANKS) === 0) errors = bank.items.map(() => errorSd * random.normal());
        run.start(`p${person}`, home.answers);
        for (let item = run.next(); item >= 0; item = run.next())
          run.record(item, answer(item, -0.5 - errors[item]));
        confirmed += Number(run.verdict === "confirmed");
      }
      return confirmed / PEOPLE;
    };
    const rows = [0.03, 0.25, 0.5, 1, 2, 4].map((score) => {
      do {
        home.start("home");
        for (let item = home.next(); item >= 0; item = home.next())
          home.record(item, answer(item, score < 4 ? score : 40));
      } while (Math.abs(home.result().theta - score) > 0.03);
      return { score, exact: confirmedAtFloor(0), withErrors: confirmedAtFloor(0.2) };
    });
    const { falseAlarm, authenticItems, hitRate, falsePasses, exposure, bands } = plan;
    console.log({
      falseAlarm,
      bands: bands.map((band) => band.falseAlarm),
      authenticItems,
      hitRate,
      falsePasses,
      exposure: exposure[0],
      rows,
    });
    // The limits are on the true rates, so a sample may pass them by its own error.
    const room = 3 * Math.sqrt(0.05 / PEOPLE);
    expect(Math.max(...rows.map(({ exact }) => exact))).toBeLessThan(0.05 + room);
    expect(Math.max(...rows.map(({ withErrors }) => withErrors))).toBeLessThan(0.07 + room);
  },
);
