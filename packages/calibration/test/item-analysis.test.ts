import { ItemBank, Random } from "@thetakit/irt-core";
import { expect, test } from "vitest";
import { analyseItems, responseMatrix } from "../src/internal.js";
import mirt from "./fixtures/item-fit.json" with { type: "json" };
import { sit, syntheticBank } from "./sittings.js";

const groups = [{ mean: 0, sd: 1 }];
const known = ({ items }) => items.map((item) => ({ ...item, fixed: true }));
const flagged = ({ items }, flag) => items.filter(({ flags }) => flags.includes(flag)).map(({ id }) => id);

test.each(mirt.cases)("$model: S-X², item-rest, alpha and reliability are mirt's", async (expected) => {
  const { model, answers, parameters } = expected;
  const { items } = new ItemBank(
    parameters.map(([a, ...b], k) => ({
      id: `q${k}`,
      model,
      a,
      D: 1,
      ...(model === "GRM" ? { thresholds: b } : { b: b[0] }),
    })),
  );
  const people = answers.map((row) => ({
    length: row.length,
    items: [...items.keys()],
    responses: [...row].map(Number),
  }));
  const found = await analyseItems(
    responseMatrix(
      items.map(({ id }) => id),
      people,
    ),
    { items, groups },
  );
  for (const [k, { fit }] of found.items.entries()) {
    expect(fit.sX2).toEqual({
      chiSquare: expect.closeTo(expected.chiSquare[k], 2),
      df: expected.df[k],
      p: expect.closeTo(expected.p[k], 3),
    });
    expect(fit.itemRest).toBeCloseTo(expected.itemRest[k], 6);
  }
  expect(found.form.alpha).toBeCloseTo(expected.alpha, 6);
  expect(found.reliability).toBeCloseTo(expected.reliability, 2);
});

test("on adaptive data, sound items keep the residual test's level, and have no S-X²", async () => {
  const bank = syntheticBank(150, "3PL");
  const found = await analyseItems(sit(bank, { seed: 1, people: 3000, length: 15 }), {
    items: known(bank),
    groups,
  });
  const tests = found.items.flatMap(({ fit }) => fit.residual ?? []);
  expect(tests.length).toBeGreaterThan(80);
  expect(tests.filter(({ p }) => p < 0.05).length / tests.length).toBeLessThan(0.08);
  expect([found.form, flagged(found, "misfit"), found.dependentPairs]).toEqual([null, [], []]);
  expect(found.items.every(({ fit }) => fit.sX2 === null)).toBe(true);
});

test.each([undefined, 15])(
  "finds a wrong curve and a dependent pair in a test of length %s",
  async (length) => {
    const bank = syntheticBank(30);
    const random = new Random(1, "passage");
    const passage = new Map();
    const effective = (theta, item) => {
      if (item === 12) return theta > 0.8 ? -0.5 : theta;
      if (item !== 15 && item !== 17) return theta;
      if (!passage.has(theta)) passage.set(theta, 2 * random.normal());
      return 1.4 * theta + passage.get(theta);
    };
    const found = await analyseItems(sit(bank, { seed: 2, people: 3000, length, effective }), {
      items: known(bank),
      groups,
    });
    expect(flagged(found, "misfit")).toContain("q12");
    expect(found.dependentPairs.map(({ items }) => items)).toEqual([["q15", "q17"]]);
  },
);

test("a large file's statistics come from an even sample, and its mean scores from everyone", async () => {
  const bank = syntheticBank(8);
  const matrix = sit(bank, { seed: 3, people: 10_000, means: [-0.5, 0.5] });
  const found = await analyseItems(matrix, {
    items: known(bank),
    groups: [-0.5, 0.5].map((mean) => ({ mean, sd: 1 })),
  });
  const [{ fit, bands }] = found.items;
  expect(fit.meanScore).toBe(
    matrix.responses.filter((response, at) => at % 8 === 0 && response).length / 20_000,
  );
  expect(bands.reduce((sum, { people }) => sum + people, 0)).toBeCloseTo(5000, -1);
  expect(flagged(found, "misfit")).toEqual([]);
});

test("names the true key of a miskeyed item that was kept", async () => {
  const bank = syntheticBank(20);
  const matrix = sit(bank, { seed: 4, people: 1000 });
  const random = new Random(1, "choices");
  const codes = Int32Array.from(matrix.responses, (response) => (response ? 0 : 1 + random.integer(3)));
  const responses = matrix.responses.map((response, at) =>
    at % 20 === 10 ? Number(codes[at] === 2) : response,
  );
  const choices = { codes, names: ["A", "B", "C", "D"], omitted: [] };
  const items = bank.items.map((item, k) => (k === 10 ? { ...item, a: 0.1, b: 15 } : item));
  const found = await analyseItems({ ...matrix, responses, choices }, { items, groups });
  expect(found.items.filter(({ likelyKey }) => likelyKey)).toMatchObject([{ id: "q10", likelyKey: "A" }]);
  expect(flagged(found, "distractor")).toEqual(["q10"]);
  const key = found.items[10].choices.find(({ kind }) => kind === "key");
  expect([key.choice, key.share]).toEqual(["C", found.items[10].fit.meanScore]);
});
