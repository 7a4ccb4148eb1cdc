import { estimatorSettings, marginals } from "@thetakit/estimation/internal";
import { InputError, type ItemBank } from "@thetakit/irt-core";
import { type Design, type TestDesign, testsOf } from "../design.js";

type Scoring = Pick<TestDesign, "prior" | "range" | "jointPrior">;

/** The ranges of a test's scores: its own, or one for each of its dimensions. */
function rangesOf(bank: ItemBank, { prior, range, jointPrior }: Scoring): (readonly [number, number])[] {
  const priors = jointPrior && marginals(jointPrior);
  return (priors ?? [prior]).map((each) => estimatorSettings(bank, { prior: each, range }).range);
}

/** The range that holds the scores of all these tests, and so their composite. */
export function scoreRange(bank: ItemBank, tests: readonly Scoring[]): readonly [number, number] {
  const ends = tests.flatMap((test) => rangesOf(bank, test)).flat();
  return [Math.min(...ends), Math.max(...ends)];
}

/** Refuses a cut that nobody, or everybody, would reach: most often a raw or scaled score taken for an ability. */
export function checkCuts(bank: ItemBank, design: Design): void {
  const tests = testsOf(design);
  if (design.kind === "battery") for (const test of tests) checkCuts(bank, test);
  if (design.cut === undefined) return;
  const [lowest, highest] = scoreRange(bank, tests);
  if (design.cut > lowest && design.cut < highest) return;
  throw new InputError(
    `the cut, ${design.cut}, must lie inside the range of scores, ${lowest} to ${highest}; give it on the bank's ability scale`,
  );
}
