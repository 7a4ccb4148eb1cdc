// What error in item parameters does to scores and to the guarantee, for docs/scoring.md:
// node --import=tsx tools/studies/parameter-error.ts [--margin M] [--bank TRUE] [--people 500] [--calibrations 20]
// With a margin it measures the guarantee, and otherwise the coverage of scores.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { calibrate, responseMatrix } from "@thetakit/calibration";
import { bankOfPlan, prepareTest, prepareVerification } from "@thetakit/engine/internal";
import { readBank } from "@thetakit/formats";
import { drawResponse, ItemBank, Random } from "@thetakit/irt-core/internal";
import { makePlan, simulate } from "@thetakit/sim";

const text = { type: "string" } as const;
const { values } = parseArgs({ options: { margin: text, bank: text, people: text, calibrations: text } });
const { bank: file, people: calibratedOn = 500, calibrations = 20 } = values;
const random = new Random(1, "parameter error");

function syntheticBank(): ItemBank {
  return new ItemBank(
    Array.from({ length: 200 }, (_, k) => ({
      id: `i${k}`,
      D: 1.7,
      a: Math.exp(0.25 * random.normal()),
      b: random.normal(),
      c: 0.1 + 0.2 * random.uniform(),
    })),
  );
}

const truth = file ? (await readBank({ name: file, bytes: readFileSync(file) })).bank : syntheticBank();

/** Each item under its own model, from fresh people who answer them all. */
async function calibrated(): Promise<ItemBank> {
  const items = [...truth.items.keys()];
  const people = Array.from({ length: Number(calibratedOn) }, () => {
    const theta = random.normal();
    const responses = truth.curves.map((curve) => drawResponse(curve, theta, random.uniform()));
    return { length: items.length, items, responses };
  });
  const modelById = new Map(truth.items.map(({ id, model }) => [id, model]));
  const ids = truth.items.map(({ id }) => id);
  return new ItemBank((await calibrate(responseMatrix(ids, people), { models: ["3PL"], modelById })).items);
}

function withoutErrors({ items }: ItemBank): ItemBank {
  return new ItemBank(items.map((item) => ({ ...item, se: undefined })));
}

type Figures = Record<string, number>;

async function coverage(bank: ItemBank, seed: number): Promise<Figures> {
  const figures: Figures = {};
  for (const estimator of ["wle", "eap"]) {
    const settings = { rule: ["mfi"], length: 20, estimator, examinees: 4000, seed };
    figures[estimator] = (await simulate(bank, settings, { trueBank: truth }))[0].coverage;
  }
  return figures;
}

/** People at the floor who pass at home by help. Honest people are tried too, for the cost. */
async function guarantee(stated: ItemBank, seed: number): Promise<Figures> {
  const [margin, people] = [Number(values.margin), 2000];
  const settings = { initialLength: 20, reserve: 100, cut: 0, verifyPassers: true, margin, minItems: 4 };
  const plan = await makePlan(stated, { ...settings, falseAlarm: 0.2, examinees: 500, seed });
  const bank = bankOfPlan(stated, plan);
  // Bounds that confirm whoever wins the bet leave the guarantee alone to be measured.
  const always = new Array<number>(plan.maxItems + 1).fill(Number.MAX_VALUE);
  const bounds = [{ from: null, to: null, lower: always, upper: always }];
  const [home, run] = [await prepareTest(bank, plan.design), prepareVerification(bank, { ...plan, bounds })];
  const answer = (item: number, theta: number): number =>
    drawResponse(truth.curves[truth.indexOf(bank.items[item].id)], theta, random.uniform());
  const sit = (person: number, atHome: number, proctored: number): boolean => {
    do {
      home.start("home");
      for (let item = home.next(); item >= 0; item = home.next()) home.record(item, answer(item, atHome));
    } while ((home.result().theta ?? 0) < 0);
    run.start(`p${person}`, home.answers);
    for (let item = run.next(); item >= 0; item = run.next()) run.record(item, answer(item, proctored));
    return run.verdict === "confirmed";
  };
  const figures = { confirmedAtFloor: 0, honestItems: 0, honestUnproven: 0 };
  for (let person = 0; person < people; person++) {
    const ability = Math.abs(random.normal());
    figures.confirmedAtFloor += Number(sit(person, ability, -margin)) / people;
    figures.honestUnproven += Number(!sit(person, ability, ability)) / people;
    figures.honestItems += run.answers.length / people;
  }
  return figures;
}

const measure = values.margin === undefined ? coverage : guarantee;
const found = new Map<string, number[]>();
for (let seed = 1; seed <= Number(calibrations); seed++) {
  const bank = await calibrated();
  for (const [label, each] of Object.entries({ without: withoutErrors(bank), with: bank }))
    for (const [name, value] of Object.entries(await measure(each, seed))) {
      const key = `${name}, ${label} the allowance`;
      found.set(key, [...(found.get(key) ?? []), value]);
    }
}
for (const [key, all] of found) {
  const mean = all.reduce((sum, value) => sum + value) / all.length;
  const [average, least, most] = [mean, Math.min(...all), Math.max(...all)].map((x) => x.toFixed(4));
  console.log(`${key}: ${average} (${least} to ${most})`);
}
