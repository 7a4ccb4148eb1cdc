import type { ItemBank } from "@thetakit/irt-core";
import { parseDesign, testsOf } from "../design.js";
import type { FrozenTest } from "../saved/frozen-test.js";
import { savedDesign } from "../saved/saved-design.js";
import { scoreRange } from "../stopping/cut.js";
import { Reporter } from "./reporter.js";

/** A frozen test's own scale and levels. */
export function reporterOf(test: FrozenTest, bank: ItemBank): Reporter {
  return new Reporter(test, scoreRange(bank, testsOf(parseDesign(savedDesign(test)))));
}
