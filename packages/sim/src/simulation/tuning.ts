import {
  type Design,
  prepareDesign,
  type TestDesign,
  type TestRun,
  testsOf,
  tuningContext,
} from "@thetakit/engine/internal";
import { type Item, ItemBank, Random, splitRule } from "@thetakit/irt-core/internal";
import type { Job } from "@thetakit/jobs";
import { Runner, type RunOptions } from "@thetakit/jobs";
import {
  type PilotRequest,
  parseRule,
  type RuleDefinition,
  type RunPilot,
  type TunedParameters,
  UnreachableLimit,
} from "@thetakit/selection/internal";
import { meanOverlap } from "../metrics/exposure.js";
import { givePilotTests } from "./give-tests.js";
import { loadOwnRules } from "./own-rules.js";
import { type Abilities, createRespondent, evenSample } from "./people.js";

/** What tuning depends on, besides the bank and the design. */
export interface TuningSettings {
  /** The people whom the test is meant for. */
  readonly population: Abilities;
  readonly seed: number;
  readonly ruleModules?: readonly string[];
  /** Leaves out a design that cannot meet its limit, in place of refusing it. */
  readonly skipsUnreachable?: boolean;
}

interface TuningSetup extends TuningSettings {
  readonly items: readonly Item[];
}

function pilotRunner(
  bank: ItemBank,
  { population, seed }: TuningSettings,
  rules: readonly RuleDefinition[],
  onTrial: (parameters: unknown) => TestDesign,
): RunPilot {
  const prepared = new Map<string, { parameters: unknown; run: TestRun }>();
  const runFor = async ({ parameters, revised, rule, withoutBlueprint }: PilotRequest): Promise<TestRun> => {
    const trial = onTrial(parameters);
    const blueprint = withoutBlueprint ? undefined : trial.blueprint;
    const key = `${rule} ${blueprint !== undefined}`;
    const last = prepared.get(key);
    if (last && last.parameters === parameters && (revised || parameters === undefined)) return last.run;
    const design = { ...trial, rule: rule ? splitRule(rule) : trial.rule, blueprint };
    const run = await prepareDesign(bank, design, { seed, rules, isPilot: true });
    prepared.set(key, { parameters, run });
    return run;
  };
  return async (request) => {
    const { examinees, sample } = request;
    const run = await runFor(request);
    const people = request.isStratified
      ? evenSample(population, examinees, bank.dimensions.length, new Random(seed, "pilot", String(sample)))
      : population;
    const respondent = createRespondent(run, people, seed, `pilot ${sample}/`);
    const log = await givePilotTests(run, respondent, { from: 0, count: examinees });
    const counts = new Float64Array(bank.size);
    for (let at = 0; at < log.starts[examinees]; at++) counts[log.items[at]]++;
    return {
      ...log,
      mse:
        log.estimates.reduce((sum, estimate, p) => sum + (estimate - log.abilities[p]) ** 2, 0) / examinees,
      overlap: meanOverlap(counts, examinees),
      exposure: counts.map((count) => count / examinees),
    };
  };
}

/** The rule is tuned first and alone; its exposure control is then tuned on top of it. */
async function tuneTest(
  bank: ItemBank,
  design: TestDesign,
  settings: TuningSettings,
): Promise<TunedParameters> {
  const rules = await loadOwnRules(settings.ruleModules);
  const { rule, control } = parseRule(design.rule, rules);
  const context = await tuningContext(bank, design);
  const pilot = (onTrial: (parameters: unknown) => TestDesign): RunPilot =>
    pilotRunner(bank, settings, rules, onTrial);
  const ofRule = await rule.definition.tune?.(
    pilot((parameters) => ({ ...design, rule: design.rule.slice(0, 1), tuned: { rule: parameters } })),
    context,
    rule.options,
  );
  const ofControl = await control?.definition.tune?.(
    pilot((parameters) => ({ ...design, tuned: { rule: ofRule, control: parameters } })),
    context,
    control.options,
  );
  return { rule: ofRule, control: ofControl };
}

export const tuningJob: Job<TuningSetup, TestDesign, TunedParameters | undefined> = {
  name: "tuning",
  async prepare(setup): Promise<(design: TestDesign) => Promise<TunedParameters | undefined>> {
    const bank = ItemBank.of(setup.items);
    return (design) =>
      tuneTest(bank, design, setup).catch((error) => {
        if (!(error instanceof UnreachableLimit)) throw error;
        if (setup.skipsUnreachable) return undefined;
        throw design.dimension ? new UnreachableLimit(`in ${design.dimension}, ${error.message}`) : error;
      });
  },
};

/** A design, and its rule as the settings wrote it. */
export interface NamedDesign {
  readonly rule: string;
  readonly design: Design;
}

/** The designs, with `tuned` filled in wherever a rule or control needs it. */
export async function tuneDesigns(
  bank: ItemBank,
  designs: readonly NamedDesign[],
  settings: TuningSettings,
  { runner = new Runner(), onProgress }: RunOptions,
): Promise<NamedDesign[]> {
  const setup = { ...settings, items: bank.items };
  const rules = await loadOwnRules(setup.ruleModules);
  const untuned = designs
    .flatMap(({ design }) => testsOf(design))
    .filter((test) => {
      const { rule, control } = parseRule(test.rule, rules);
      return test.tuned === undefined && (rule.definition.tune ?? control?.definition.tune) !== undefined;
    });
  const found = new Map<TestDesign, TunedParameters | undefined>();
  if (untuned.length > 0) {
    onProgress?.("Tuning", 0, untuned.length);
    await runner.map(tuningJob, setup, untuned, (tuned, test) => {
      found.set(test, tuned);
      onProgress?.("Tuning", found.size, untuned.length);
    });
  }
  const withTuned = <Test extends TestDesign>(test: Test): Test =>
    found.has(test) ? { ...test, tuned: found.get(test) } : test;
  return designs
    .filter(({ design }) => testsOf(design).every((test) => !found.has(test) || found.get(test)))
    .map(({ rule, design }) => ({
      rule,
      design:
        design.kind === "battery"
          ? { ...design, subtests: design.subtests.map(withTuned) }
          : withTuned(design),
    }));
}
