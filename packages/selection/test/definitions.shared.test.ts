import { test } from "vitest";
import { expectPlainChoices, MODELS } from "./agreement.js";

test.each(["ml", "wle", "bwle", "map", "eap"])(
  "mei's pruning never changes a choice under %s",
  (estimator) => {
    for (const models of MODELS) {
      for (const [seed, range] of [
        [1, [-4, 4]],
        [2, [-1, 1.5]],
        [3, [-9, 9]],
      ]) {
        expectPlainChoices("mei:information=test", {
          models,
          estimator,
          seed,
          range,
          size: 150,
          length: 30,
          people: 18,
        });
      }
    }
  },
);
