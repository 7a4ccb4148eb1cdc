import type { AnswerFollower } from "@thetakit/estimation";
import { InputError, type ItemBank } from "@thetakit/irt-core";
import {
  createSelector,
  PersonRandom,
  parseRule,
  type RuleDefinition,
  type SelectionContext,
  type TuningContext,
} from "@thetakit/selection";
import { DEFAULT_SEED } from "../defaults.js";
import { type DesignInput, parseDesign, type TestDesign, testsOf } from "../design.js";
import { checkCuts } from "../stopping/cut.js";
import { StopRule } from "../stopping/stop-rule.js";
import { AdaptiveRun } from "./adaptive-run.js";
import { BatteryRun } from "./battery-run.js";
import { ItemCatalogue } from "./item-catalogue.js";
import { Pretest } from "./pretest.js";
import { refuseRepeats, testItems } from "./test-items.js";
import type { TestRun } from "./test-run.js";
import { testScoring } from "./test-scoring.js";

export interface PrepareOptions {
  /** With a person's id, fixes every random choice of their test. Default 1. */
  readonly seed?: number;
  /** The user's own rules, which a design can then name. */
  readonly rules?: readonly RuleDefinition[];
}

/** What a rule is told about the test that it is being tuned for. */
export async function tuningContext(bank: ItemBank, design: TestDesign): Promise<TuningContext> {
  const { candidates, fixedItems } = await testItems(bank, design);
  const { settings } = testScoring(bank, design, candidates);
  const content = design.blueprint ? "blueprint" : design.shares && "shares";
  return {
    bank,
    candidates,
    fixedItems,
    settings,
    content,
    length: Math.min(design.length, candidates.length),
  };
}

function preparePretest(catalogue: ItemCatalogue, design: TestDesign, seed: number): Pretest | undefined {
  if (!design.pretest) return undefined;
  const { items, count } = design.pretest;
  if (count > items.length)
    throw new InputError(`${count} pretest items cannot be drawn from ${items.length}`);
  return new Pretest(
    items.map((id) => catalogue.indexOf(id)),
    count,
    design.length,
    seed,
    design.dimension ?? "",
  );
}

function checkDimensions({ name, dimensions = "one" }: RuleDefinition, { jointPrior }: TestDesign): void {
  if (dimensions === "one" && jointPrior) {
    throw new InputError(
      `${name} picks items for one dimension: use d-optimal or a-optimal, or make the test a battery by giving each subtest its length, as in --length GS=15,AR=10`,
    );
  }
  if (dimensions === "several" && !jointPrior) {
    throw new InputError(
      `${name} picks items across dimensions, and needs their population and one length for the whole test`,
    );
  }
}

async function prepareAdaptive(
  bank: ItemBank,
  catalogue: ItemCatalogue,
  design: TestDesign,
  { seed = DEFAULT_SEED, rules }: PrepareOptions,
): Promise<TestRun> {
  const rule = parseRule(design.rule, rules);
  checkDimensions(rule.rule.definition, design);
  const { candidates, openingItems, fixedItems, shares, constrain } = await testItems(bank, design);
  const { ability, settings, weights, score } = testScoring(bank, design, candidates);
  const length = Math.min(design.length, candidates.length);
  const followers: AnswerFollower[] = [];
  const follow = <Follower extends AnswerFollower>(follower: Follower): Follower => {
    followers.push(follower);
    return follower;
  };
  const context: SelectionContext = { bank, candidates, length, settings, follow };
  const { selector, blueprint } = constrain(createSelector(context, rule, design.tuned));
  return new AdaptiveRun({
    bank,
    catalogue,
    candidates,
    openingItems,
    fixedItems,
    shares: shares ? [{ ...shares, dimension: design.dimension }] : [],
    blueprint,
    length,
    weights,
    cut: design.cut,
    start: design.start ?? ability.theta,
    ability,
    score,
    followers,
    selector,
    stopRule: new StopRule(context, design, blueprint),
    pretest: preparePretest(catalogue, design, seed),
    random: new PersonRandom(seed, `selection${design.dimension ?? ""}`),
  });
}

/** Checks a design against a bank, and builds what it needs. After this every step is synchronous. */
export async function prepareTest(
  bank: ItemBank,
  stated: DesignInput,
  options: PrepareOptions = {},
): Promise<TestRun> {
  const design = parseDesign(stated);
  const tests = testsOf(design);
  const pretestIds = tests.flatMap(({ pretest }) => pretest?.items ?? []);
  refuseRepeats(pretestIds, "pretest item");
  refuseRepeats(
    tests.map(({ dimension = "" }) => dimension),
    "subtest",
  );
  const catalogue = new ItemCatalogue(bank, pretestIds);
  const runs = await Promise.all(tests.map((test) => prepareAdaptive(bank, catalogue, test, options)));
  checkCuts(bank, design);
  return "subtests" in design ? new BatteryRun(design, runs) : runs[0];
}
