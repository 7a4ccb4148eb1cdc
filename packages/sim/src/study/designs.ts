import {
  DEFAULT_RULE,
  jointPriorOf,
  parseDesign,
  testDesignSchema,
  type WrittenTest,
} from "@thetakit/engine/internal";
import { marginal, type NormalMoments } from "@thetakit/estimation/internal";
import { InputError, type ItemBank, mention } from "@thetakit/irt-core";
import type { NamedDesign } from "../simulation/tuning.js";
import { type DesignSettings, type TestSettings, testSettings } from "./settings.js";
import type { StudyPopulation } from "./study-population.js";

/** Settings that are fields of a design, under the same name. */
const SHARED_KEYS = Object.keys(testSettings).filter((key) => key in testDesignSchema.shape);

/** A test's design, apart from what depends on its dimensions. */
function commonParts(settings: TestSettings): Partial<WrittenTest> {
  const { rule, firstItem, pretest, pretestCount, shares, shareBy, blueprint } = settings;
  if (typeof blueprint === "string")
    throw new InputError(
      `read the blueprint "${blueprint}" first, with readBlueprint from @thetakit/formats`,
    );
  if (shareBy !== undefined && !shares)
    throw new InputError(`${mention("shareBy")} needs ${mention("shares")}, the targets`);
  // A blueprint that counts all its items gives the length.
  const total = blueprint?.constraints.find(
    ({ count, where, per }) => count === "items" && where === undefined && !per,
  );
  const length = settings.length ?? settings.form?.length ?? total?.exactly ?? total?.max;
  if (length === undefined)
    throw new InputError(`give the length of the test, as in ${mention("length")} 20`);
  if (pretestCount !== undefined && !pretest)
    throw new InputError(`${mention("pretestCount")} needs ${mention("pretest")}, the items to try out`);
  return {
    ...Object.fromEntries(Object.entries(settings).filter(([key]) => SHARED_KEYS.includes(key))),
    rule,
    length,
    firstItems: firstItem,
    pretest: pretest && { items: pretest, count: pretestCount ?? 1 },
    shares: shares && { by: shareBy ?? "content", targets: shares },
  };
}

function oneDimension(
  bank: ItemBank,
  settings: TestSettings,
  normal: NormalMoments,
  dimension?: string,
): Partial<WrittenTest> {
  // The engine names a dimension that the bank lacks.
  const k = dimension === undefined ? 0 : Math.max(bank.dimensions.indexOf(dimension), 0);
  const { mean, sd } = marginal(normal, k);
  const prior = { mean: settings.priorMean ?? mean, sd: settings.priorSd ?? sd };
  return { ...commonParts(settings), prior, dimension };
}

function acrossDimensions(
  bank: ItemBank,
  settings: TestSettings,
  { normal, weights }: StudyPopulation,
): Partial<WrittenTest> {
  if (settings.priorMean !== undefined || settings.priorSd !== undefined) {
    throw new InputError(
      `a test across dimensions takes its prior from the population, not from ${mention("priorMean")} or ${mention("priorSd")}`,
    );
  }
  return { ...commonParts(settings), jointPrior: jointPriorOf(bank.dimensions, normal), weights };
}

function battery(
  bank: ItemBank,
  settings: DesignSettings,
  rule: string,
  { normal, weights }: StudyPopulation,
): object {
  const { length, subtests = {}, firstItem = [], cut } = settings;
  for (const key of ["classify", "pretest", "dimension", "shares", "blueprint", "form"] as const) {
    if (settings[key] !== undefined)
      throw new InputError(
        `in a battery, ${key} belongs to one subtest: set it under subtests in a study file`,
      );
  }
  const lengths = typeof length === "object" ? length : undefined;
  const listed = [...Object.keys(lengths ?? {}), ...Object.keys(subtests)];
  // One length serves every dimension, also those with no settings of their own.
  const dimensions = [...new Set([...listed, ...(typeof length === "number" ? bank.dimensions : [])])];
  const dimensionOf = (id: string): string => bank.items[bank.indexOf(id)]?.dimension ?? "";
  const stray = firstItem.find((id) => !dimensions.includes(dimensionOf(id)));
  if (stray !== undefined)
    throw new InputError(`the opening item "${stray}" belongs to none of the subtests`);
  const tests = dimensions.map((dimension) => {
    const own: TestSettings = {
      ...settings,
      rule: subtests[dimension]?.form ? "fixed" : rule,
      firstItem: firstItem.filter((id) => dimensionOf(id) === dimension),
      cut: undefined,
      ...subtests[dimension],
      // A length that names the subtest may come from a flag, and flags win.
      length:
        lengths?.[dimension] ??
        subtests[dimension]?.length ??
        (typeof length === "object" ? undefined : length),
    };
    return oneDimension(bank, own, normal, dimension);
  });
  // A population's weights may cover dimensions that this battery leaves out.
  const given =
    settings.weights ??
    (weights && Object.fromEntries(Object.entries(weights).filter(([name]) => dimensions.includes(name))));
  return { subtests: tests, weights: given, cut };
}

/** One design for each rule of the settings. */
export function designsOf(
  bank: ItemBank,
  settings: DesignSettings,
  population: StudyPopulation,
): NamedDesign[] {
  const {
    form,
    rule: rules = [form ? "fixed" : DEFAULT_RULE],
    length,
    subtests,
    dimension,
    weights,
  } = settings;
  const written = (rule: string): object => {
    if (subtests || typeof length === "object") return battery(bank, settings, rule, population);
    const own = { ...settings, rule, length };
    return bank.dimensions.length > 1 && dimension === undefined
      ? acrossDimensions(bank, own, population)
      : { ...oneDimension(bank, own, population.normal, dimension), weights };
  };
  return rules.map((rule) => ({ rule, design: parseDesign(written(rule)) }));
}
