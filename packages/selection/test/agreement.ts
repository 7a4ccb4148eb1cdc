import { drawResponse, Random } from "@thetakit/irt-core/internal";
import { expect } from "vitest";
import { plainChoice } from "./plain-rules.js";
import { randomBank, Sitting } from "./sitting.js";

export const MODELS = [["3PL"], ["2PL", "3PL", "4PL", "GRM", "GPCM"]];

/** Gives tests on a random bank, with items withheld and some answers at random, and compares every choice. */
export function expectPlainChoices(rule, { models, size, people, seed = 1, ...settings }) {
  const random = new Random(seed, `${rule} ${settings.estimator} ${models}`);
  const bank = randomBank(random, size, models);
  const candidates = [...bank.items.keys()].filter((item) => item % 11 !== 3);
  const sitting = new Sitting(bank, rule, { candidates, ...settings });
  for (let person = 0; person < people; person++) {
    sitting.start(`p${person}`);
    if (person % 2 === 1)
      for (const item of candidates) if (random.uniform() < 0.15) sitting.open.delete(item);
    const theta = 1.5 * random.normal();
    while (sitting.step < sitting.length) {
      const item = sitting.next();
      const plain = plainChoice(rule, sitting);
      // Two ways to integrate may part on a near tie.
      if (rule === "kl") expect(plain.merits.get(item) / plain.merits.get(plain.item)).toBeGreaterThan(0.999);
      else expect(item, `person ${person}, step ${sitting.step}`).toBe(plain.item);
      const curve = bank.curves[item];
      const isErratic = person % 3 === 2;
      sitting.record(
        item,
        isErratic ? random.integer(curve.categories) : drawResponse(curve, theta, random.uniform()),
      );
    }
  }
}
