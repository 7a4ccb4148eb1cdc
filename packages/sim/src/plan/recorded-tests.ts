import {
  type DesignInput,
  hasEarlyStop,
  type PlanRules,
  parseDesign,
  type TestDesign,
  testsOf,
  writeDesign,
} from "@thetakit/engine/internal";
import { firstWhere, splitRule } from "@thetakit/irt-core/internal";
import {
  defineRule,
  NO_ITEM,
  type RuleDefinition,
  roundTheta,
  type Selector,
} from "@thetakit/selection/internal";
import type { StudyLog } from "../simulation/give-tests.js";
import type { Abilities } from "../simulation/people.js";

export const TESTS_RECORDED = 1000;
/** The recorded people are more varied than the population, to cover the scores of those who have help. */
const VARIANCE_FACTOR = 2;
/** Besides those with the same estimate, so many on either side may be followed. */
const NEIGHBOURS = 3;

interface RecordedTest {
  readonly items: readonly number[];
  /** The estimate at which each item was chosen. */
  readonly estimates: readonly number[];
}

/** Gives `TESTS_RECORDED` real tests. */
type Recorder = (test: TestDesign, people: Abilities, onLog: (log: StudyLog) => void) => Promise<void>;

/** The first place in ascending values that holds more than `value`. */
function placeAbove(values: Float64Array, value: number): number {
  return firstWhere((place) => values[place] > value, values.length);
}

/**
 * Gives what a recorded test gave at this step and about this estimate, or else its latest item that is still open.
 * The items then tell as much as the real test's, though together they need not meet its blueprint.
 */
export const asRecorded: RuleDefinition = defineRule<unknown, readonly RecordedTest[]>({
  name: "as-recorded",
  description: "Follows recorded tests",
  create({ length }, _, recorded): Selector {
    const bySteps = Array.from({ length }, (_, step) => {
      const tests = recorded
        .filter(({ items }) => items.length > step)
        .sort((left, right) => left.estimates[step] - right.estimates[step]);
      return { tests, estimates: Float64Array.from(tests, ({ estimates }) => estimates[step]) };
    });
    return {
      select({ step, theta, random }, eligible): number {
        const { tests, estimates } = bySteps[step];
        const from = step === 0 ? 0 : Math.max(placeAbove(estimates, theta - 1e-6) - NEIGHBOURS, 0);
        const to =
          step === 0 ? tests.length : Math.min(placeAbove(estimates, theta) + NEIGHBOURS, tests.length);
        const items = tests[from + Math.floor(random.atStep(step) * (to - from))]?.items ?? [];
        return items.findLast((item, at) => at <= step && eligible.has(item)) ?? NO_ITEM;
      },
    };
  },
});

function testsIn({ people, starts, items, stageEstimates }: StudyLog): RecordedTest[] {
  return Array.from({ length: people }, (_, person) => {
    const [from, to] = [starts[person], starts[person + 1]];
    return {
      items: [...items.subarray(from, to)],
      estimates: [0, ...stageEstimates.subarray(from, to - 1)].map(roundTheta),
    };
  });
}

/**
 * The design by which a plan's simulated people take the initial test. A plan needs some 100,000 of them, and a
 * shadow test takes hundreds of times as long as any other, so they follow a sample of real ones. That cannot stand in
 * for a test across dimensions, nor for one whose blueprint has a say in when it stops.
 */
export async function simulatedDesign(
  { design: stated, population }: PlanRules,
  record: Recorder,
): Promise<DesignInput> {
  const design = parseDesign(stated);
  const covariance = population.covariance.map((row) => row.map((cell) => VARIANCE_FACTOR * cell));
  const standIns = new Map<TestDesign, TestDesign>();
  for (const test of testsOf(design)) {
    if (!test.blueprint || test.form || test.kind === "joint" || hasEarlyStop(test)) continue;
    const tests: RecordedTest[] = [];
    await record(test, { kind: "normal", mean: population.mean, covariance }, (log) =>
      tests.push(...testsIn(log)),
    );
    const rule = splitRule(asRecorded.name);
    standIns.set(test, { ...test, blueprint: undefined, shares: undefined, rule, tuned: { rule: tests } });
  }
  const standIn = <Test extends TestDesign>(test: Test): Test => ({ ...test, ...standIns.get(test) });
  return writeDesign(
    design.kind === "battery" ? { ...design, subtests: design.subtests.map(standIn) } : standIn(design),
  );
}
