import { fitPopulation, resolvePopulation } from "@thetakit/detection";
import {
  bankOfPlan,
  checkAgainst,
  initialScorer,
  type Plan,
  type PlanRules,
  planForTest,
} from "@thetakit/engine/internal";
import { InputError, type ItemBank, mention } from "@thetakit/irt-core";
import { DEFAULT_EXAMINEES } from "../study/settings.js";
import { checkPool, draftPlan, type PlanOptions, withdrawnIds } from "./draft.js";
import { passesOn } from "./fit-job.js";
import { measurePlan, peopleMeasured } from "./measure.js";
import { decidedOnly, observedFigures } from "./observed.js";
import type { RealPeople } from "./pilot.js";
import {
  type CheckSettings,
  checkSettingsSchema,
  PLAN_DEFAULTS,
  type PlanSettings,
  planSettingsSchema,
} from "./settings.js";
import { Simulator } from "./simulator.js";
import { tunePlan } from "./tune-plan.js";

const STALE_PILOT =
  "items were withdrawn since the pilot, so its false alarms are those of the earlier pool. Make the plan again, with the pilot (--pilot) and those items named (--withdraw)";

/** The draft with the pilot's own abilities and change between occasions. Its initial test stays as it is. */
async function withPilotPopulation(
  bank: ItemBank,
  draft: PlanRules,
  { people, file }: RealPeople,
  { runner, onProgress, onWarning }: PlanOptions,
): Promise<PlanRules> {
  const { dimensions, mean, covariance, key, weights, gain, gainAssumed } = draft.population;
  const stated = { dimensions, mean, covariance, key, weights, gain: gainAssumed ? undefined : gain };
  const { population, warnings } = await fitPopulation(bank, people, {
    honest: true,
    population: stated,
    verifyAbove: draft.verifyAbove ?? undefined,
    scorerFor: () => initialScorer(bank, draft),
    runPass: runner && passesOn(runner, bank),
    onPass: (passes) => onProgress?.("fitting the pilot's population", 0, passes),
  });
  for (const warning of warnings) onWarning?.(warning);
  return { ...draft, population: resolvePopulation(bank, population, { method: draft.method, file }) };
}

/**
 * Finds the shortest verification test that meets the rates, and measures it on fresh people. If both rates cannot
 * be met, it keeps the false-alarm limit and sets `met` false.
 * @throws InputError
 */
export async function makePlan(
  stated: ItemBank,
  given: PlanSettings,
  options: PlanOptions = {},
): Promise<Plan> {
  const settings = checkAgainst(planSettingsSchema, given);
  const { examinees = DEFAULT_EXAMINEES, compare, baseRate = PLAN_DEFAULTS.baseRate } = settings;
  const { pilot } = options;
  if (pilot && settings.occasionSd !== undefined)
    throw new InputError(`the pilot sets the day-to-day change, so leave out ${mention("occasionSd")}`);
  if (pilot && settings.reserve !== undefined) {
    throw new InputError(
      "a pilot has answered both pools, so they must exist already: set items aside first, with `thetakit bank FILE --reserve N --out pools.csv`",
    );
  }
  const { bank, rules: assumed } = await draftPlan(stated, settings, options);
  const draft = pilot ? await withPilotPopulation(bank, assumed, pilot, options) : assumed;
  const simulator = new Simulator(bank, draft.seed, options);
  const measurement = { sample: "fresh", examinees, compare, baseRate };
  simulator.expect(peopleMeasured(draft, measurement));
  const { rules, bands, real } = await tunePlan(simulator, draft, examinees, pilot);
  return measurePlan(simulator, rules, bands, measurement, real);
}

/**
 * A plan with the same bounds, and its figures measured again on new people, without the items withdrawn since. A
 * pilot's false alarms are kept. With `responses`, it gains what it did to those real people.
 * @throws InputError, also if the plan was made from another bank or test.
 */
export async function checkPlan(
  stated: ItemBank,
  plan: Plan,
  given: CheckSettings = {},
  options: Omit<PlanOptions, "population" | "populationFile" | "pilot"> & {
    readonly responses?: RealPeople;
  } = {},
): Promise<Plan> {
  const {
    examinees = DEFAULT_EXAMINEES,
    seed = plan.seed,
    compare,
    baseRate = plan.falsePasses?.baseRate ?? PLAN_DEFAULTS.baseRate,
  } = checkAgainst(checkSettingsSchema, given);
  const bank = bankOfPlan(stated, plan);
  const { withdrawn } = options.test ? planForTest(options.test, plan) : plan;
  const rules = { ...plan, withdrawn: withdrawnIds(bank, withdrawn, options.withdrawn) };
  checkPool(bank, rules);
  const simulator = new Simulator(bank, seed, options);
  const measurement = { sample: "check", examinees, compare, baseRate };
  simulator.expect(peopleMeasured(rules, measurement));
  const { responses } = options;
  const remedy = "they need answers to the items that it chooses, or to the whole verification pool";
  simulator.label = "taking real people through the plan";
  const real =
    responses && decidedOnly(await simulator.real(rules, responses.people), responses.file, remedy);
  const checked = await measurePlan(
    simulator,
    rules,
    plan.bands,
    measurement,
    plan.checkedOn > 0 ? plan : undefined,
  );
  const isStale =
    plan.checkedOn > 0 &&
    (rules.withdrawn.length > plan.withdrawn.length || plan.advice.includes(STALE_PILOT));
  const advice = isStale ? [...checked.advice, STALE_PILOT] : checked.advice;
  return {
    ...checked,
    advice,
    met: advice.length === 0,
    observed: real && observedFigures(real, plan.bands),
  };
}
