// Expected values are mirt 1.46.1's, from fixtures/mirt-categories/reference.R.
import { readFileSync } from "node:fs";
import { createScorer } from "@thetakit/engine/internal";
import { describe, expect, test } from "vitest";
import { writeBank } from "../src/index.js";
import { bankOf, itemsOf } from "./files.js";
import reference from "./fixtures/mirt-categories/expected.json";

const textOf = (name) =>
  readFileSync(new URL(`./fixtures/mirt-categories/${name}.csv`, import.meta.url), "utf8");
const [nominal, rating] = reference.cases;
const within = (actual, expected, most) => expect(Math.abs(actual - expected)).toBeLessThan(most);

describe.each([
  ["nominal", nominal, ["NRM", "2PL", "NRM", "NRM"]],
  ["nominal-irt", nominal, ["NRM", "2PL", "NRM", "NRM"]],
  ["rating", rating, ["RSM", "RSM", "RSM"]],
  ["rating-irt", rating, ["RSM", "RSM", "RSM"]],
])("mirt's file %s", (name, expected, models) => {
  test("gives its items in order, and converts without loss", async () => {
    const bank = await bankOf(textOf(name));
    expect(bank.items.map(({ id, model }) => [id, model])).toEqual(
      expected.ids.map((id, k) => [id, models[k]]),
    );
    expect(await itemsOf(writeBank(bank))).toEqual(bank.items);
  });

  test("gives mirt's curves and information", async () => {
    for (const [item, curve] of (await bankOf(textOf(name))).curves.entries()) {
      for (const [g, theta] of expected.grid.entries()) {
        within(curve.information(theta), expected.information[item][g], 1e-9);
        for (const [k, chance] of expected.probabilities[item][g].entries())
          within(curve.probability(theta, k), chance, 1e-9);
      }
    }
  });

  test.each(["eap", "map", "wle"])("gives mirt's %s scores", async (estimator) => {
    const bank = await bankOf(textOf(name));
    const score = createScorer(bank, { estimator, prior: expected.prior, range: [-8, 8] });
    for (const [person, responses] of expected.patterns.entries()) {
      const { theta, se } = score({ length: bank.size, items: [...responses.keys()], responses });
      within(theta, expected[estimator][person][0], 1e-5);
      within(se, expected[estimator][person][1], 1e-5);
    }
  });
});

test("catR's nominal items gain category 0, and its rating-scale steps are added to the location", async () => {
  // catR's help for Pi: P(k) ∝ exp(αₖθ + cₖ) with α₀ = c₀ = 0, and P(k) ∝ exp Σ D(θ − (λ + δₜ)).
  expect(await itemsOf("alpha1,c1,alpha2,c2\n1.5,0.2,-0.5,1\n0.7,-1,NA,NA")).toMatchObject([
    { id: "1", model: "NRM", D: 1, parameters: { ak: [0, 1.5, -0.5], ck: [0, 0.2, 1] } },
    { id: "2", model: "NRM", D: 1, parameters: { ak: [0, 0.7], ck: [0, -1] } },
  ]);
  expect(await itemsOf('"",lambdaj,delta1,delta2,Group\nx,0.3,-1,0.6,Sleep', { scale: 1.7 })).toMatchObject([
    { id: "x", model: "RSM", D: 1.7, a: 1, thresholds: [-0.7, 0.9], attributes: { content: "Sleep" } },
  ]);
});

test.each([
  ["0,1,2,0,1,", /column "ck2".*a slope and an intercept, found 3 and 2/],
  ["1,1,1,0,1,2", /slopes differ/],
])("a nominal item with the parameters %s is refused", async (values, message) => {
  await expect(itemsOf(`id,model,ak0,ak1,ak2,ck0,ck1,ck2,D\nq,NRM,${values},1`)).rejects.toThrow(message);
});

test("standard errors are kept from headings that end in SE", async () => {
  const [item] = await itemsOf("id,a,a SE,b,b_se,D\nq,1,0.1,0,0.2,1");
  expect(item.se).toEqual({ a: 0.1, b: 0.2 });
});
