import {
  compositeSd,
  findEvidenceMethod,
  type Population,
  type ResolvedPopulation,
  resolveAbilities,
  resolvePopulation,
} from "@thetakit/detection/internal";
import {
  bankHash,
  DEFAULT_SEED,
  type DesignInput,
  errorsHash,
  type FrozenTest,
  fewestItems,
  type PlanRules,
  parseDesign,
  prepareTest,
  savedDesign,
  type TestRun,
  testHash,
  testsOf,
  verificationPool,
  withReserved,
} from "@thetakit/engine/internal";
import { dot, InputError, type ItemBank, mention } from "@thetakit/irt-core/internal";
import { loadOwnRules } from "../simulation/own-rules.js";
import { buildDesigns } from "../study/simulate.js";
import { checkFormSettings } from "./form.js";
import { symmetricBounds } from "./paper-rules.js";
import type { RealPeople } from "./pilot.js";
import { chooseReserved } from "./reserve.js";
import { PLAN_DEFAULTS, type PlanSettings } from "./settings.js";
import type { SimulatorOptions } from "./simulator.js";

/** Someone who can only guess shows nothing on any item, so no margin could be proved for the lowest scores. */
const LOWEST_FLOOR_SDS = 3;

export interface PlanOptions extends SimulatorOptions {
  /** Default: the test's, or N(0, 1) for a bank with one dimension. */
  readonly population?: Population;
  /** Where the population came from, for messages. */
  readonly populationFile?: string;
  /** The initial test, in place of `initialLength`. The bank must then be its items. */
  readonly test?: FrozenTest;
  /** Ids of items that are no longer given, besides the test's. */
  readonly withdrawn?: readonly string[];
  /** Real people who are known to be honest. They set the population and the cuts. */
  readonly pilot?: RealPeople;
  /** Told if the pilot does not look honest. */
  readonly onWarning?: (message: string) => void;
}

function pooledBank(
  bank: ItemBank,
  { reserve, sharedPool }: PlanSettings,
  key: readonly string[],
  hasTest: boolean,
): [ItemBank, string[]] {
  if (reserve !== undefined) {
    if (sharedPool) throw new InputError(`give either ${mention("reserve")} or ${mention("sharedPool")}`);
    if (hasTest) {
      throw new InputError(
        "a frozen test would still give the reserved items: set them aside first, with `thetakit bank FILE --reserve N --out pools.csv`, and build the test from pools.csv",
      );
    }
    const reserved = chooseReserved(bank, reserve, key);
    return [withReserved(bank, reserved), reserved];
  }
  const shared = bank.items.filter(({ pool }) => pool === undefined).length;
  if (shared === 0 || sharedPool) return [bank, []];
  const remedy = hasTest
    ? "Build the test from a bank with pools, such as `thetakit bank FILE --reserve N --out pools.csv` writes"
    : `Give each a pool (initial or verification), set some aside with ${mention("reserve")} N`;
  throw new InputError(
    `verification items must be secret, but ${shared} of the bank's ${bank.size} items have no pool and could be seen at home. ${remedy}, or accept the risk with ${mention("sharedPool")}`,
  );
}

async function initialDesign(
  bank: ItemBank,
  { initialLength, cut }: PlanSettings,
  population: Population,
  test?: FrozenTest,
): Promise<DesignInput> {
  if (test && initialLength !== undefined)
    throw new InputError(`the test has its own length, so leave out ${mention("initialLength")}`);
  if (test && cut !== undefined)
    throw new InputError(`the test has its own cut, so leave out ${mention("cut")}`);
  if (test) return savedDesign(test);
  if (initialLength === undefined) {
    throw new InputError(
      `give the length of the initial test, as in ${mention("initialLength")} 30 or GS=15,AR=10, or the test itself with ${mention("test")}`,
    );
  }
  if (typeof initialLength === "object" || bank.dimensions.length === 1)
    return (await buildDesigns(bank, { length: initialLength, cut }, { population }))[0];
  const subtests = Object.fromEntries(bank.dimensions.map((name) => [name, initialLength]));
  const settings = bank.hasCrossLoadings
    ? { length: initialLength, rule: ["d-optimal"] }
    : { length: subtests };
  return (await buildDesigns(bank, { ...settings, cut }, { population }))[0];
}

/** Refuses an initial test that would be shorter than stated, or that leaves a weighted dimension unmeasured. */
function checkInitialTest(bank: ItemBank, rules: PlanRules, run: TestRun, test?: FrozenTest): void {
  const design = parseDesign(rules.design);
  const stated = testsOf(design).reduce((sum, { length }) => sum + length, 0);
  if (!test && run.length < stated) {
    throw new InputError(
      `the initial pool has items for only ${run.length} of the initial test's ${stated}; shorten it, or reserve fewer`,
    );
  }
  const measured = new Set(
    [...run.candidates].flatMap((item) => bank.loadings[item].map(({ dimension }) => dimension)),
  );
  const absent = bank.dimensions.filter((_, k) => rules.population.weights[k] > 0 && !measured.has(k));
  if (absent.length > 0) {
    throw new InputError(
      `the initial test leaves out ${absent.join(", ")}, which the initial score needs; add it, or change the population's key and weights`,
    );
  }
}

/** Refuses a pool with which nobody could be decided. */
export function checkPool(bank: ItemBank, rules: PlanRules): void {
  const pool = verificationPool(bank, rules);
  // A form may lose items to withdrawal, down to the usual minimum.
  const minItems = Math.min(rules.minItems, rules.form ? PLAN_DEFAULTS.minItems : Infinity);
  const fewest = Math.max(fewestItems({ ...rules, minItems }), 1);
  const source = rules.form ? "the form" : "the verification pool";
  if (pool.length < fewest) {
    throw new InputError(
      `${source} has ${pool.length} items, and a decision needs at least ${fewest}; add some, or lower ${mention("minItems")}`,
    );
  }
  const covered = new Set(
    pool.flatMap((item) => bank.loadings[item].map(({ dimension }) => bank.dimensions[dimension])),
  );
  const bare = rules.overall ? [] : rules.population.key.filter((name) => !covered.has(name));
  if (bare.length > 0) {
    throw new InputError(
      `${source} has no item of ${bare.join(", ")}, and every key dimension must be covered; add some, or change the population's key`,
    );
  }
}

export function withdrawnIds(
  bank: ItemBank,
  earlier: readonly string[],
  added: readonly string[] = [],
): string[] {
  const unknown = added.find((id) => bank.indexOf(id) < 0);
  if (unknown !== undefined)
    throw new InputError(`the item "${unknown}" is not in the bank, so it cannot be withdrawn`);
  return [...new Set([...earlier, ...added])];
}

function invitedOf(
  { verifyPassers = false, verifyAbove, cut: stated, baseRate }: PlanSettings,
  cut?: number,
): Pick<PlanRules, "verifyAbove" | "verifyPassers"> {
  if (!verifyPassers) {
    if ((stated ?? baseRate) === undefined) return { verifyAbove: verifyAbove ?? null, verifyPassers };
    throw new InputError(
      `${mention(stated === undefined ? "baseRate" : "cut")} is for a pass/fail plan: add ${mention("verifyPassers")}`,
    );
  }
  if (verifyAbove !== undefined)
    throw new InputError(`give either ${mention("verifyPassers")} or ${mention("verifyAbove")}`);
  if (cut !== undefined) return { verifyAbove: cut, verifyPassers };
  throw new InputError(
    `${mention("verifyPassers")} needs a pass mark: build the test with ${mention("cut")}, or without ${mention("test")} give ${mention("cut")} here`,
  );
}

function guaranteeOf(
  { margin, risk, sharedPool, verifyPassers }: PlanSettings,
  population: ResolvedPopulation,
  { items }: ItemBank,
): PlanRules["guarantee"] {
  if (margin !== undefined && sharedPool)
    throw new InputError(
      `a guarantee needs secret items: give either ${mention("margin")} or ${mention("sharedPool")}`,
    );
  if (margin !== undefined) {
    const mean = dot(population.weights, population.mean);
    const lowestFloor = Number((mean - LOWEST_FLOOR_SDS * compositeSd(population)).toFixed(2));
    const errors = errorsHash(items);
    return {
      margin,
      risk: risk ?? PLAN_DEFAULTS.risk,
      ...(!verifyPassers && { lowestFloor }),
      ...(errors && { errorsHash: errors }),
    };
  }
  if (risk === undefined) return null;
  throw new InputError(`${mention("risk")} belongs to a guarantee: give its ${mention("margin")} too`);
}

/** Everything of a plan that needs no simulation. Its bounds stop nobody before the last item. */
export async function draftPlan(
  stated: ItemBank,
  settings: PlanSettings,
  options: PlanOptions,
): Promise<{ bank: ItemBank; rules: PlanRules }> {
  const { test, population: given = test?.population, populationFile: file } = options;
  const { overall = false, occasionSd, seed = DEFAULT_SEED } = settings;
  const {
    falseAlarm = PLAN_DEFAULTS.falseAlarm,
    hitRate = PLAN_DEFAULTS.hitRate,
    maxExposure = null,
  } = settings;
  const abilities = resolveAbilities(stated, given, file);
  const [bank, reserved] = pooledBank(stated, settings, abilities.key, test !== undefined);
  const method = findEvidenceMethod(settings.method).name;
  const people: Population = given ?? abilities;
  const resolved = resolvePopulation(
    bank,
    { ...people, occasionSd: occasionSd ?? people.occasionSd },
    { method, file },
  );
  const design = await initialDesign(bank, settings, people, test);
  const run = await prepareTest(bank, design, { rules: await loadOwnRules(options.ruleModules) });
  // The composite that is verified is the one that the test reports.
  const population = test ? { ...resolved, weights: [...run.weights] } : resolved;
  const withdrawn = withdrawnIds(bank, test?.withdrawn ?? [], options.withdrawn);
  checkFormSettings(bank, settings, population);
  const { form } = settings;
  const available = verificationPool(bank, { withdrawn, form }).length;
  const usual = form
    ? { minItems: available, maxItems: available }
    : { ...PLAN_DEFAULTS, ...(overall && { minItems: 0 }) };
  const { minItems = usual.minItems, maxItems: longest = usual.maxItems } = settings;
  const maxItems = Math.min(longest, available);
  const rules: PlanRules = {
    bankHash: bankHash(bank),
    testHash: test ? testHash(test) : null,
    seed,
    method,
    targets: { falseAlarm, hitRate, maxExposure },
    overall,
    minItems,
    maxItems,
    ...invitedOf(settings, run.cut),
    initialScore: "reported",
    scoreRegression: null,
    guarantee: guaranteeOf(settings, population, bank),
    reserved,
    ...(form && { form }),
    withdrawn,
    eligibility: [],
    bounds: symmetricBounds(maxItems, null),
    population,
    design,
  };
  checkPool(bank, rules);
  if (longest < fewestItems(rules)) {
    throw new InputError(
      `${form ? "the form's length" : mention("maxItems")} is ${longest}, but nobody is decided on fewer than ${fewestItems(rules)} answers (${mention("minItems")}, and one for each key dimension)`,
    );
  }
  checkInitialTest(bank, rules, run, test);
  return { bank, rules };
}
