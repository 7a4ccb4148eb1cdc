import { estimators } from "@thetakit/estimation/internal";
import { describe, test } from "vitest";
import { expectPlainChoices, MODELS } from "./agreement.js";
import { plainRules } from "./plain-rules.js";

const quadrature = { from: -4, to: 4, points: 33 };

describe.each(MODELS.map((models) => ({ models })))("on random banks of $models items", ({ models }) => {
  test.each(Object.keys(plainRules))("%s picks the item of its plain definition", (rule) => {
    expectPlainChoices(rule, { models, estimator: "wle", quadrature, size: 44, length: 9, people: 4 });
  });

  test.each(["mpwi", "kl-posterior", "mepv", "mei"])(
    "%s does so on the default grid, against a far finer one",
    (rule) => {
      expectPlainChoices(rule, { models, estimator: "eap", size: 30, length: 8, people: 2 });
    },
  );

  test("a ranking deepens when a test outruns it", () => {
    expectPlainChoices("mfi", { models, estimator: "eap", size: 130, length: 85, people: 2 });
  });

  const names = estimators.map(({ name }) => name).filter((name) => name !== "owen" || models.length === 1);
  test.each(names)("both forms of mei pick the item of their plain definitions under %s", (estimator) => {
    expectPlainChoices("mei", { models, estimator, quadrature, size: 70, length: 20, people: 3 });
    expectPlainChoices("mei:information=test", { models, estimator, size: 70, length: 20, people: 6 });
  });
});
