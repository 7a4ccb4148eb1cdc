import type { AnswerFollower } from "@thetakit/estimation";
import { InputError, type ItemBank, ItemCatalogue, mention } from "@thetakit/irt-core";
import {
  checkTuned,
  createSelector,
  PersonRandom,
  parseRule,
  type RuleDefinition,
  type SelectionContext,
  StratifiedRandom,
  type TuningContext,
} from "@thetakit/selection/internal";
import { DEFAULT_SEED } from "../defaults.js";
import { type Design, parseDesign, pretestItems, type TestDesign, testsOf } from "../design.js";
import type { DesignInput } from "../design-schema.js";
import { checkCuts } from "../stopping/cut.js";
import { StopRule } from "../stopping/stop-rule.js";
import { AdaptiveRun } from "./adaptive-run.js";
import { BatteryRun } from "./battery-run.js";
import { Pretest } from "./pretest.js";
import { testItems } from "./test-items.js";
import type { TestRun } from "./test-run.js";
import { testScoring } from "./test-scoring.js";

export interface PrepareOptions {
  /** With a person's id, fixes every random choice of their test. Default 1. */
  readonly seed?: number;
  /** The user's own rules, which a design can then name. */
  readonly rules?: readonly RuleDefinition[];
  /**
   * The tuned parameters are still being found, and so are not checked. Under a blueprint, a test then depends on
   * earlier ones: see `KeptShadow` and `StratifiedRandom`.
   */
  readonly isPilot?: boolean;
}

/** What a rule is told about the test that it is being tuned for. */
export async function tuningContext(bank: ItemBank, design: TestDesign): Promise<TuningContext> {
  const { candidates, fixedItems, passages } = await testItems(bank, design);
  const { settings } = testScoring(bank, design, candidates);
  const content = design.blueprint ? "blueprint" : design.shares && "shares";
  return {
    bank,
    candidates,
    fixedItems,
    passages,
    settings,
    content,
    length: Math.min(design.length, candidates.length),
  };
}

function checkDimensions({ name, dimensions = "one" }: RuleDefinition, { kind }: TestDesign): void {
  if (dimensions === "one" && kind === "joint") {
    throw new InputError(
      `${name} picks items for one dimension: use d-optimal or a-optimal, or make the test a battery by giving each subtest its length, as in ${mention("length")} GS=15,AR=10`,
    );
  }
  if (dimensions === "several" && kind === "single") {
    throw new InputError(
      `${name} picks items across dimensions, and needs their population and one length for the whole test`,
    );
  }
}

async function prepareAdaptive(
  bank: ItemBank,
  catalogue: ItemCatalogue,
  design: TestDesign,
  { seed = DEFAULT_SEED, rules, isPilot }: PrepareOptions,
): Promise<TestRun> {
  const { pretest, dimension = "" } = design;
  const rule = parseRule(design.rule, rules);
  checkDimensions(rule.rule.definition, design);
  const { candidates, openingItems, fixedItems, shares, passages, constrain } = await testItems(bank, design);
  const { ability, settings, weights, score } = testScoring(bank, design, candidates);
  const length = Math.min(design.length, candidates.length);
  const followers: AnswerFollower[] = [];
  const follow = <Follower extends AnswerFollower>(follower: Follower): Follower => {
    followers.push(follower);
    return follower;
  };
  const form = design.form && Int32Array.from(design.form, (id) => bank.indexOf(id));
  const context: SelectionContext = { bank, candidates, form, passages, length, settings, follow };
  if (!isPilot) checkTuned(context, rule, design.tuned);
  const keepsShadows = isPilot && rule.rule.definition.name === "mfi";
  const { selector, blueprint } = constrain(createSelector(context, rule, design.tuned), keepsShadows);
  return new AdaptiveRun({
    bank,
    catalogue,
    candidates,
    openingItems,
    fixedItems,
    shares: shares ? [{ ...shares, dimension: design.dimension }] : [],
    passages: passages ? [{ ...passages, dimension: design.dimension }] : [],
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
    pretest:
      pretest &&
      new Pretest(
        pretest.items.map((id) => catalogue.indexOf(id)),
        pretest.count,
        design.length,
        seed,
        dimension,
      ),
    random: new (isPilot && blueprint ? StratifiedRandom : PersonRandom)(seed, `selection${dimension}`),
  });
}

/** Checks a design against a bank, and builds what it needs. After this every step is synchronous. */
export async function prepareDesign(
  bank: ItemBank,
  design: Design,
  options: PrepareOptions = {},
): Promise<TestRun> {
  const catalogue = new ItemCatalogue(bank, pretestItems(design));
  const runs = await Promise.all(
    testsOf(design).map((test) => prepareAdaptive(bank, catalogue, test, options)),
  );
  checkCuts(bank, design);
  return design.kind === "battery" ? new BatteryRun(design, runs) : runs[0];
}

/** The same for a design as it is written. */
export async function prepareTest(
  bank: ItemBank,
  design: DesignInput,
  options?: PrepareOptions,
): Promise<TestRun> {
  return prepareDesign(bank, parseDesign(design), options);
}
