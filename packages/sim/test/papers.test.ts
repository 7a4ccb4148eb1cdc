import { resolveAbilities } from "@thetakit/detection/internal";
import { ItemBank, Random } from "@thetakit/irt-core";
import { describe, expect, test } from "vitest";
import { paperBank, standInBattery } from "../src/internal.js";
import { studyBank } from "../src/papers/cheng-liou/banks.js";
import { StageErrors } from "../src/papers/cheng-liou/stage-errors.js";
import { claimResult, judge } from "../src/papers/cheng-liou/verdicts.js";
import { gainFigures } from "../src/papers/segall/gains.js";
import { PUBLISHED_GAINS } from "../src/papers/segall/published.js";
import { BayesRow } from "../src/papers/segall/rows.js";

describe("Segall", () => {
  test("gains agree with Table 3 and section 3.2 of the paper", () => {
    const { bank, population } = standInBattery("full");
    const { moments, gainWithAbility, amongGains } = gainFigures(
      resolveAbilities(bank, population),
      20_000,
      1,
    );
    for (const [k, { mean, sd, skewness, kurtosis }] of moments.entries()) {
      const published = PUBLISHED_GAINS[bank.dimensions[k]];
      for (const [column, { value }] of [mean, sd, skewness, kurtosis].entries()) {
        // About four standard errors of the paper's 10,000 draws and ours.
        expect(Math.abs(value - published[column])).toBeLessThan([0.045, 0.04, 0.15, 0.65][column]);
      }
      expect(Math.abs(Math.log(mean.se / (sd.value / Math.sqrt(20_000))))).toBeLessThan(Math.LN2);
    }
    expect(Math.abs(gainWithAbility.value + 0.25)).toBeLessThan(0.02);
    expect(Math.abs(amongGains.value - 0.25)).toBeLessThan(0.02);
  });

  test("a row ends each test at its first clear answer or at its maximum, counted by hand", () => {
    // A threshold of .1 is a log Bayes factor of ±2.2.
    const row = new BayesRow("full", [2, 0.1, 0, 0, 0, 0, 0, 0, 0], 2);
    row.add("authentic", [-3, 9, 9, 9]);
    row.add("authentic", [0, 1, 2, -9]);
    row.add("enhanced", [0, 3, -9, -9]);
    row.add("enhanced", [0, 0, 1, 9]);
    expect(row.row()).toMatchObject({
      ...{ authenticNone: 0.5, authenticItems: 1, enhancedNone: 0, enhancedItems: 1.5 },
      falseAlarms: [0.5, 0.5, 0.5],
    });
  });
});

describe("Cheng and Liou", () => {
  test.each([
    ["reading", 203, { a: [0.452, 2.502, 1.19], b: [-2.325, 3.061, -0.024], c: [0, 0.373, 0.124] }],
    ["math", 622, { a: [0.321, 4.26, 1.36], b: [-3.958, 5.275, 0.369], c: [0, 0.578, 0.149] }],
  ] as const)("the synthetic %s bank has the paper's size, ranges and means", (name, size, published) => {
    const { items } = paperBank(name);
    expect(items).toHaveLength(size);
    for (const parameter of ["a", "b", "c"] as const) {
      const values = items.map((item) => Number(item[parameter]));
      const found = [Math.min(...values), Math.max(...values), values.reduce((sum, x) => sum + x) / size];
      for (const [k, value] of found.entries()) expect(value).toBeCloseTo(published[parameter][k], 3);
    }
  });

  test("a bank that does not suit the study is refused, or warned of", () => {
    const { items } = paperBank("reading");
    const use = (own, firstItem?: string) =>
      studyBank("reading", { bank: new ItemBank(own), name: "own.csv", firstItem });
    expect(() => use(items, "nowhere")).toThrow(/own.csv: there is no item "nowhere".*--first-item/);
    const opening = items.find(({ id }) => id === use(items.slice(1)).firstItem);
    expect(items.slice(1).filter(({ b }) => b < opening.b).length).toBe((items.length - 1) >> 1);
    expect(() => use(items.slice(0, 20))).toThrow(/larger pool than 20/);
    expect(() => use(items.map((item, k) => ({ ...item, dimension: `d${k % 2}` })))).toThrow(/one dimension/);
    expect(use(items.slice(1), "R7")).toMatchObject({ firstItem: "R7", synthetic: false, warnings: [] });
    expect(use(items.map((item) => ({ ...item, b: Number(item.b) + 1 }))).warnings[0]).toMatch(/0\.98/);
  });

  test("people count at a stage once they have both a right and a wrong answer", () => {
    const errors = new StageErrors(3, 5);
    const responses = [1, 0, 1, 1, 1, 0, 0, 1, 0, 0, 1, 1, 1, 1, 1];
    const stageEstimates = responses.map((_, at) => 1 + Math.floor(at / 5));
    errors.add(
      { people: 3, abilities: [0, 0, 0], starts: [0, 5, 10, 15], responses, stageEstimates } as never,
      0,
    );
    expect(errors.figures()).toMatchObject({
      mixedMseByStage: [null, null, 2.5, 2.5, 2.5],
      mixedShareByStage: [0, 1 / 3, 2 / 3, 2 / 3, 2 / 3],
    });
    expect([[...errors.early], [...errors.earlyMixed]]).toEqual([
      [1, 4, 9],
      [1, 4, Number.NaN],
    ]);
  });

  const claim = { id: "", statement: "", measure: "mse", lower: ["nn"], higher: ["oid", "mfi"] } as const;
  const condition = (nn, oid, mfi = oid) =>
    ({ name: "", centred: true, rules: { nn: { mse: nn }, oid: { mse: oid }, mfi: { mse: mfi } } }) as never;
  const figure = (value: number) => ({ value, se: 0.1 });

  test("a verdict rests on the least favourable pair, and needs two standard errors", () => {
    const found = [2, 1.2, 0.8, 0.5].map((mfi) => judge(claim, condition(figure(1), figure(3), figure(mfi))));
    expect(found.map((each) => each?.verdict)).toEqual(["holds", "unclear", "unclear", "fails"]);
    expect(found[0]).toMatchObject({ rule: "nn", rival: "mfi", margin: 1 });
    const overall = (...places: number[]) => claimResult(claim, places.map((k) => found[k]) as never).verdict;
    expect([overall(0, 0), overall(0, 1), overall(0, 3), overall(1, 3)]).toEqual([
      "holds",
      "unclear",
      "mixed",
      "fails",
    ]);
    expect(judge({ ...claim, centred: false }, condition(figure(1), figure(3)))).toBeNull();
  });

  test("a margin's error matches its spread between samples, when people are shared and some are left out", () => {
    const random = new Random(1, "margins");
    const findings = Array.from({ length: 600 }, () => {
      const shared = Float64Array.from({ length: 200 }, () => 3 * random.normal());
      const rule = () => shared.map((term) => (random.uniform() < 0.1 ? Number.NaN : term + random.normal()));
      return judge({ ...claim, higher: ["oid"] }, condition(rule(), rule()));
    });
    const rms = (field) =>
      Math.sqrt(findings.reduce((sum, each) => sum + Number(each?.[field]) ** 2, 0) / 600);
    expect(Math.abs(rms("marginSe") / rms("margin") - 1)).toBeLessThan(0.1);
  });
});
