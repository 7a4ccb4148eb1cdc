import { describe, expect, test } from "vitest";
import { fitPopulation, resolvePopulation } from "../src/index.js";
import { simulateCohort } from "./cohort.js";
import { credential, ctest, hasRealData, splice } from "./real-people.js";

describe.skipIf(!hasRealData)("real people", () => {
  describe.each(["forward", "reversed"] as const)("on a C-test, %s", (direction) => {
    test("with a tenth spliced, the base rate is at most a quarter or is withheld with the gains", async () => {
      const data = ctest(direction);
      for (const people of [data.mixed, ...[1, 2, 3, 4].map((seed) => splice(data, 0.1, seed))]) {
        const fit = await fitPopulation(data.bank, people);
        if (fit.baseRate === null) {
          expect(fit).toMatchObject({ withheld: expect.stringContaining("cannot tell"), meanGain: null });
          expect(fit.population.gain).toBeUndefined();
          // No less than the honest change that these people show.
          expect(fit.population.occasionSd).toBeGreaterThan(0.45);
        } else expect(fit.baseRate).toBeLessThanOrEqual(0.25);
      }
    });

    test("honest people show next to no help, and --honest doubts only the spliced file", async () => {
      const { bank, honest, mixed } = ctest(direction);
      const fit = await fitPopulation(bank, honest);
      expect(fit.baseRate).toBeLessThan(3 * Number(fit.baseRateSe));
      expect((await fitPopulation(bank, honest, { honest: true })).warnings).toEqual([]);
      expect((await fitPopulation(bank, mixed, { honest: true })).warnings.join()).toMatch(/had had help/);
    });
  });

  test.each([0.3, 0.4])(
    "people simulated on the C-test's items, %f of them helped, get an estimate",
    async (baseRate) => {
      const { bank } = ctest("forward");
      const truth = { ...resolvePopulation(bank), occasionSd: 0.45, occasionMean: 0.5 };
      const fit = await fitPopulation(
        bank,
        simulateCohort(bank, truth, { size: 1577, baseRate, length: 20 }).people,
      );
      expect(fit.withheld).toBeNull();
      expect(Math.abs(Number(fit.baseRate) - baseRate)).toBeLessThan(3 * Number(fit.baseRateSe));
    },
  );

  test.each([0, 0.1, 0.3])("on a credentialing exam, it finds a spliced share of %f", async (share) => {
    const data = credential();
    const fit = await fitPopulation(data.bank, splice(data, share, 1));
    expect(fit.withheld).toBeNull();
    expect(Math.abs(Number(fit.baseRate) - share)).toBeLessThan(0.04);
  });
});
