import { prepareTest, type TestRun, type WrittenDesign } from "@thetakit/engine";
import { drawResponse, ItemBank, Random } from "@thetakit/irt-core/internal";
import { exposureControls, NO_ITEM, rules } from "@thetakit/selection/internal";
import { beforeAll, describe, expect, test } from "vitest";
import { buildDesigns } from "../src/index.js";

const LENGTH = 6;
const PEOPLE = 12;
const NOMINAL = { model: "NRM", a: undefined, b: undefined, c: undefined };
const population = {
  dimensions: ["x", "y"],
  mean: [0, 0],
  covariance: [
    [1, 0.5],
    [0.5, 1],
  ],
};

const specOf = ({ name, example }) => (example ? `${name}:${example}` : name);
const serving = (kind) =>
  rules.filter(({ dimensions = "one" }) => dimensions === kind || dimensions === "any");
const cases = ["one", "several"].flatMap((kind) => {
  const specs = serving(kind).map(specOf);
  const controlled = exposureControls.map(
    (control) => `${kind === "one" ? "mfi" : "d-optimal"}+${specOf(control)}`,
  );
  return [
    ...specs.map((rule) => ({ rule, kind, smallest: 1 })),
    // A cap needs more items than a test uses.
    ...controlled.map((rule) => ({ rule, kind, smallest: 4 })),
  ];
});

/** Right/wrong, polytomous and nominal items. Every seventh is kept for verification. */
function bankOf(size, kind) {
  const random = new Random(size, "contract");
  return new ItemBank(
    Array.from({ length: size }, (_, k) => {
      const b = random.normal();
      return {
        id: `i${k}`,
        D: 1.7,
        a: 0.6 + random.uniform(),
        ...(k % 5 === 1 ? { model: k % 2 ? "GRM" : "GPCM", thresholds: [b - 0.5, b + 0.5] } : { b, c: 0.2 }),
        ...(k % 5 === 3 &&
          kind === "one" && { ...NOMINAL, parameters: { ak: [0, 0.9, -0.6], ck: [0, -b, b] } }),
        dimension: kind === "one" ? undefined : population.dimensions[k % 2],
        pool: k % 7 === 6 ? "verification" : "initial",
      };
    }),
  );
}

async function designOf(bank, rule, length, kind) {
  const [design] = await buildDesigns(bank, { rule: [rule], length }, kind === "one" ? {} : { population });
  return JSON.parse(JSON.stringify(design));
}

function sit(run, person, excluded = []) {
  const random = new Random(1, "answers", person);
  const theta = 2 * random.normal();
  const answers = [];
  run.start(person, excluded);
  for (let item = run.next(); item !== NO_ITEM && answers.length <= run.bank.size; item = run.next()) {
    answers.push([item, drawResponse(run.bank.curves[item], theta, random.uniform())]);
    run.record(...answers.at(-1));
  }
  return { person, excluded, answers, items: answers.map(([item]) => item), result: run.result() };
}

describe.each(cases)("$rule on $kind dimension(s)", ({ rule, kind, smallest }) => {
  const bank = bankOf(35, kind);
  const pool = bank.pool("initial");
  let design: WrittenDesign;
  let run: TestRun;
  let sittings: ReturnType<typeof sit>[];

  beforeAll(async () => {
    design = await designOf(bank, rule, LENGTH, kind);
    run = await prepareTest(bank, design);
    sittings = Array.from({ length: PEOPLE }, (_, p) =>
      sit(
        run,
        `p${p}`,
        pool.filter((item) => p % 2 && item % 3 === p % 3),
      ),
    );
  });

  test("gives a full test of eligible items, none twice", () => {
    for (const { items, excluded, result } of sittings) {
      expect(items).toHaveLength(LENGTH);
      expect(new Set(items).size).toBe(LENGTH);
      expect(items.filter((item) => !pool.includes(item) || excluded.includes(item))).toEqual([]);
      expect(Number.isFinite(result.theta + result.se)).toBe(true);
    }
  });

  test("gives the same tests when prepared again, whoever came before", async () => {
    const again = await prepareTest(bank, design);
    for (const sitting of sittings.toReversed())
      expect(sit(again, sitting.person, sitting.excluded)).toEqual(sitting);
  });

  test("gives the same next item when answers are replayed, and when asked twice", async () => {
    const resumed = await prepareTest(bank, design);
    for (const { person, excluded, answers, items } of sittings) {
      for (let known = LENGTH - 1; known >= 0; known--) {
        resumed.start(person, excluded);
        for (const answer of answers.slice(0, known)) resumed.record(...answer);
        expect([resumed.next(), resumed.next()]).toEqual([items[known], items[known]]);
      }
    }
  });

  test.each([0, 1, 3])("gives all of the %i items left, and then ends", (count) => {
    const left = pool.slice(5, 5 + count);
    const { items, result } = sit(
      run,
      "p",
      pool.filter((item) => !left.includes(item)),
    );
    expect(items.toSorted((x, y) => x - y)).toEqual(left);
    expect(result.stopReason).toBe("no-items");
  });

  test("serves a tiny bank", async () => {
    const tiny = bankOf(Math.max(smallest, kind === "one" ? 1 : 2), kind);
    const length = smallest === 1 ? 3 : 1;
    const { items, result } = sit(await prepareTest(tiny, await designOf(tiny, rule, length, kind)), "p");
    expect(items).toHaveLength(Math.min(length, tiny.size));
    expect(new Set(items).size).toBe(items.length);
    expect(Number.isFinite(result.theta)).toBe(true);
  });
});
