import { drawResponse, Random } from "@thetakit/irt-core/internal";
import { describe, expect, test } from "vitest";
import { MODELS } from "./agreement.js";
import { randomBank, Sitting } from "./sitting.js";

// definitions.test.ts holds the merits to their plain definitions. Here the bank is longer than a shortlist, and later
// people meet lists that were ranked for earlier ones.
describe.each(MODELS.map((models) => ({ models })))("on a random bank of $models items", ({ models }) => {
  test.each(["kl", "mlwi", "mpwi", "kl-likelihood", "kl-posterior", "mepv", "mei"])(
    "%s picks the eligible item with most merit",
    (rule) => {
      const random = new Random(1, rule);
      const bank = randomBank(random, 200, models);
      const sitting = new Sitting(bank, rule, { estimator: "wle", length: 20 });
      for (let person = 0; person < 40; person++) {
        sitting.start(`p${person}`);
        for (const item of sitting.candidates)
          if (random.uniform() < (person % 4) / 4) sitting.open.delete(item);
        const theta = random.normal();
        while (sitting.step < sitting.length) {
          const item = sitting.next();
          const merits = sitting.merits();
          expect(merits[item]).toBe(Math.max(...[...sitting.open].map((open) => merits[open])));
          const curve = bank.curves[item];
          const isErratic = person % 5 === 4;
          sitting.record(
            item,
            isErratic ? random.integer(curve.categories) : drawResponse(curve, theta, random.uniform()),
          );
        }
      }
    },
  );
});
