// The level and power of `dif`, the level of the residual test of fit, and what `link` recovers, for docs/item-analysis.md:
// node --import=tsx tools/studies/item-analysis.ts level|power|fit|link [replications] [fixed|adaptive]
import {
  analyseItems,
  calibrate,
  findDif,
  linkBanks,
  type ResponseMatrix,
  ResponseMatrixBuilder,
} from "@thetakit/calibration/internal";
import { prepareTest } from "@thetakit/engine/internal";
import { drawResponse, ItemBank, Random } from "@thetakit/irt-core/internal";

const [study, replications = 100, only] = process.argv.slice(2);
const random = new Random(1, study);
/** Of each design: its items, and how many of them an adaptive test gives. */
const DESIGNS = { fixed: { size: 30, length: undefined }, adaptive: { size: 40, length: 20 } };
type Design = (typeof DESIGNS)[keyof typeof DESIGNS];
type Figures = Record<string, readonly (number | boolean)[]>;

/** The first item has middling difficulty and this slope. */
function syntheticBank(size: number, firstSlope = 1.3): ItemBank {
  return new ItemBank(
    Array.from({ length: size }, (_, k) => ({
      id: `q${k}`,
      a: k === 0 ? firstSlope : 1.3 * Math.exp(0.25 * random.normal()),
      b: k === 0 ? 0 : random.normal(),
      D: 1,
    })),
  );
}

interface Cohort {
  readonly means: readonly number[];
  readonly people: number;
  /** By how much an item is harder for a group. */
  shift?(item: number, group: number): number;
  /** People are tested until `people` of each group have answered the first item. */
  readonly untilAnswered?: boolean;
}

async function answersTo(
  bank: ItemBank,
  { length }: Design,
  { means, people, shift, untilAnswered }: Cohort,
): Promise<ResponseMatrix> {
  const run = length && (await prepareTest(bank, { rule: "mfi", length }));
  const builder = new ResponseMatrixBuilder();
  const all = [...bank.items.keys()];
  for (const [group, mean] of means.entries()) {
    for (let counted = 0; counted < people; ) {
      const theta = mean + random.normal();
      const answer = (item: number): number =>
        drawResponse(bank.curves[item], theta - (shift?.(item, group) ?? 0), random.uniform());
      if (run) {
        run.start("person");
        for (let item = run.next(); item >= 0; item = run.next()) run.record(item, answer(item));
      }
      const answers = run ? run.answers : { length: all.length, items: all, responses: all.map(answer) };
      builder.add(answers, `g${group}`);
      counted += Number(!untilAnswered || Array.from(answers.items).slice(0, answers.length).includes(0));
    }
  }
  return builder.build(bank.items.map(({ id }) => id));
}

const APART = { means: [0.5, -0.5], people: 1000 };

async function level(design: Design): Promise<Figures> {
  const bank = syntheticBank(design.size);
  const { rows } = await findDif(await answersTo(bank, design, APART), bank);
  return {
    "likelihood p < .05": rows.map(({ p }) => p < 0.05),
    "slope p < .05": rows.map(({ slopeP }) => slopeP < 0.05),
    "Mantel-Haenszel p < .05": rows.map(({ mantelHaenszel }) => (mantelHaenszel?.p ?? 1) < 0.05),
    "any flag": [rows.some(({ flagged }) => flagged)],
  };
}

/** One item alone differs, which is the hardest case for a false discovery rate. */
async function power(design: Design, slope: number): Promise<Figures> {
  const bank = syntheticBank(design.size, slope);
  const shift = (item: number, group: number): number => (item === 0 ? 0.5 * group : 0);
  const matrix = await answersTo(bank, design, { ...APART, shift, untilAnswered: true });
  const [row] = (await findDif(matrix, bank, { reference: "g0" })).rows;
  const effect = Number(row.effect);
  return {
    "p < .05": [row.p < 0.05],
    "Mantel-Haenszel p < .05": [(row.mantelHaenszel?.p ?? 1) < 0.05],
    flagged: [row.flagged],
    effect: [effect],
    covered: [Math.abs(effect - 0.5) < 1.96 * Number(row.effectSe)],
    "share who got it": [(2 * APART.people) / matrix.groups.length],
  };
}

async function residuals(design: Design): Promise<Figures> {
  const matrix = await answersTo(syntheticBank(design.size), design, { means: [0], people: 2000 });
  const { items, dependentPairs } = await analyseItems(
    matrix,
    await calibrate(matrix, { standardErrors: false }),
  );
  const pValues = items.flatMap((item) => item.fit.residual?.p ?? []);
  return {
    "residual p < .05": pValues.map((p) => p < 0.05),
    "residual p < .001": pValues.map((p) => p < 0.001),
    "any misfit": [items.some(({ flags }) => flags.includes("misfit"))],
    "any dependence": [dependentPairs.length > 0],
  };
}

/** Two calibrations of 2,000 people each. The new people are N(0.5, 1), and find six of the 30 items easier by 0.5. */
async function link(): Promise<Figures> {
  const bank = syntheticBank(DESIGNS.fixed.size);
  const calibrated = async (cohort: Omit<Cohort, "people">): Promise<ItemBank> => {
    const matrix = await answersTo(bank, DESIGNS.fixed, { ...cohort, people: 2000 });
    return new ItemBank((await calibrate(matrix, { standardErrors: false })).items);
  };
  const old = await calibrated({ means: [0] });
  const fresh = await calibrated({ means: [0.5], shift: (item) => (item < 6 ? -0.5 : 0) });
  const { slope, intercept, comparisons } = linkBanks(fresh, old);
  return {
    slope: [slope],
    intercept: [intercept],
    "intercept with all anchors": [linkBanks(fresh, old, { keepDrifted: true }).intercept],
    "drifted set aside": comparisons.slice(0, 6).map(({ drifted }) => drifted),
    "sound set aside": comparisons.slice(6).map(({ drifted }) => drifted),
  };
}

async function print(label: string, replicate: () => Promise<Figures>): Promise<void> {
  const all: Figures[] = [];
  while (all.length < Number(replications)) all.push(await replicate());
  const means = Object.keys(all[0]).map((name) => {
    const values = all.flatMap((figures) => figures[name].map(Number));
    return `${name} ${(values.reduce((sum, value) => sum + value) / values.length).toFixed(4)}`;
  });
  console.log(`${label}: ${means.join("; ")}`);
}

if (study === "link") await print(study, link);
for (const [name, design] of Object.entries(DESIGNS)) {
  if (only && only !== name) continue;
  if (study === "level") await print(name, () => level(design));
  if (study === "fit") await print(name, () => residuals(design));
  if (study !== "power") continue;
  // An adaptive test seldom gives an item as flat as 1.
  for (const slope of design.length ? [1.3] : [1, 1.3])
    await print(`${name}, a = ${slope}`, () => power(design, slope));
}
