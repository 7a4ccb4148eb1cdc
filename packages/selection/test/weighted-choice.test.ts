import { drawResponse, Random } from "@thetakit/irt-core/internal";
import { describe, expect, test } from "vitest";
import { createSelector, defineRule, parseRule, selectorByRanking } from "../src/index.js";
import { MODELS } from "./agreement.js";
import { randomBank, Sitting } from "./sitting.js";

const RULES = ["mfi", "kl", "mlwi", "mpwi", "kl-likelihood", "kl-posterior", "mepv"];

describe.each(MODELS.map((models) => ({ models })))("on a random bank of $models items", ({ models }) => {
  test.each(RULES)("%s picks the largest of all its merits times their factors", (rule) => {
    const random = new Random(1, `${rule} ${models}`);
    const bank = randomBank(random, 300, models);
    const sitting = new Sitting(bank, rule, { length: 12 });
    for (const spread of [0.05, 0.3, 3]) {
      const factors = bank.items.map(() => Math.exp(-spread * random.uniform()));
      const ability = random.normal();
      for (sitting.start("p"); sitting.step < sitting.length; ) {
        const products = sitting.merits().map((merit, item) => merit * factors[item]);
        const most = Math.max(...[...sitting.open].map((item) => products[item]));
        const item = sitting.selector.merits.bestWeighted(sitting, sitting.open, {
          of: (k) => factors[k],
          most: 1,
        });
        expect(sitting.open.has(item)).toBe(true);
        expect(products[item]).toBe(most);
        sitting.record(item, drawResponse(bank.curves[item], ability, random.uniform()));
      }
    }
  });
});

test("a rule whose merits are distances gives up, since a smaller factor would raise them", () => {
  const sitting = new Sitting(randomBank(new Random(1, "oid"), 30), "oid");
  expect(
    sitting.selector.merits.bestWeighted(sitting, sitting.open, { of: () => 1, most: 1 }),
  ).toBeUndefined();
});

test("priority weighs the merits of a rule that replaces those of a ranking", () => {
  const sitting = new Sitting(randomBank(new Random(1, "own"), 30), "mfi");
  const own = defineRule({
    name: "own",
    description: "Only item 3 has any merit",
    create: (context) => ({
      ...selectorByRanking(context, (item) => item),
      merits: (_, merits) => merits.fill(0).fill(1, 3, 4),
    }),
  });
  const control = { edges: [], weights: new Array(30).fill(1) };
  const selector = createSelector(sitting, parseRule("own+priority:max-exposure=0.5", [own]), { control });
  expect(selector.select(sitting, sitting.open)).toBe(3);
});
