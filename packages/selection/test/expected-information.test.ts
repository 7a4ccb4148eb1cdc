import { estimators } from "@thetakit/estimation/internal";
import { drawResponse, ItemBank, Random } from "@thetakit/irt-core/internal";
import { describe, expect, test } from "vitest";
import { ExpectedInformation, INFORMATION_KINDS } from "../src/rules/expected-information.js";
import { plainRules } from "./plain-rules.js";
import { randomBank, Sitting } from "./sitting.js";

const SEEDS = [1, 2];
const SIZE = 36;
const LENGTH = 30;
const MIXES = [["3PL"], ["2PL"], ["4PL", "GRM", "GPCM", "3PL"]];
const STEEPENINGS = [0.4, 1, 2.5];
const SETTINGS = [{}, { range: [-1.234, 2.001], prior: { mean: 0.5, sd: 2 } }];
const TOLERANCE = 1e-9;

function sittingOf(random, models, steepening, settings) {
  const items = randomBank(random, SIZE, models).items.map(({ id, model, a, b, c, d, D, thresholds }) => ({
    ...{ id, model, D, a: a * steepening },
    ...(b === null ? { thresholds } : { b, c, d }),
  }));
  return new Sitting(new ItemBank(items), "mfi", settings);
}

/** Each step of three tests. One person gets random items and one answers at random, which gives several modes. */
function* steps(sitting, random) {
  for (let person = 0; person < 3; person++) {
    const ability = 1.5 * random.normal();
    for (sitting.start("p"); sitting.step < LENGTH; ) {
      yield sitting.step;
      const item = person === 1 ? [...sitting.open][random.integer(sitting.open.size)] : sitting.next();
      const curve = sitting.bank.curves[item];
      sitting.record(item, drawResponse(curve, person === 2 ? curve.location : ability, random.uniform()));
    }
  }
}

/** The items that a bound would pass over though they could win, or whose merit is not the plain one. */
function faultsIn(sitting, kind, random) {
  const plain = plainRules[`mei:information=${kind}`];
  const merits = new ExpectedInformation(sitting, sitting.ability, kind);
  const faults = [];
  for (const step of steps(sitting, random)) {
    merits.update(sitting.theta);
    for (const item of sitting.open) {
      const expected = plain(sitting)(item);
      const merit = merits.merit(item);
      if (!merits.canReach(item, merit) || !(Math.abs(merit - expected) < TOLERANCE))
        faults.push({ step, item, merit, expected });
    }
  }
  return faults;
}

test.each(["ml", "wle"])(
  "under %s no bound is below the plain merit on a range that is too wide for tables",
  (estimator) => {
    const random = new Random(1, estimator);
    const sitting = sittingOf(random, ["3PL"], 1, { estimator, range: [-100, 100] });
    expect(faultsIn(sitting, "test", random)).toEqual([]);
  },
);

describe.each(INFORMATION_KINDS)("with information=%s", (kind) => {
  test.each(estimators.map(({ name }) => name))("no bound is below the plain merit under %s", (estimator) => {
    for (const seed of SEEDS) {
      for (const models of estimator === "owen" ? MIXES.slice(0, 2) : MIXES) {
        for (const [k, steepening] of STEEPENINGS.entries()) {
          const random = new Random(seed, `${estimator} ${models} ${steepening}`);
          const sitting = sittingOf(random, models, steepening, { estimator, ...SETTINGS[(k + seed) % 2] });
          expect(faultsIn(sitting, kind, random), `${seed} ${models} ${steepening}`).toEqual([]);
        }
      }
    }
  });
});
