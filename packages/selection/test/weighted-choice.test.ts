import { drawResponse, Random } from "@thetakit/irt-core";
import { describe, expect, test } from "vitest";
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
        const item = sitting.selector.selectWeighted(sitting, sitting.open, {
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
  expect(sitting.selector.selectWeighted(sitting, sitting.open, { of: () => 1, most: 1 })).toBeUndefined();
});
