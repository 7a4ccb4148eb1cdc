import {
  batteryDesignSchema,
  blueprintSchema,
  DEFAULT_ESTIMATOR,
  DEFAULT_RULE,
  DEFAULT_SEED,
  itemIdSchema,
  MOST_ITEMS_IN_A_TEST,
  testDesignSchema,
} from "@thetakit/engine/internal";
import { LARGEST_ABILITY, mention } from "@thetakit/irt-core/internal";
import * as z from "zod";
import { plantingSchema } from "../planting/settings.js";
import { byName, listOf, numberBetween, setting, wholeBetween } from "./setting-types.js";

export const DEFAULT_EXAMINEES = 10_000;
const MOST_EXAMINEES = 1_000_000_000;

const ability = numberBetween(-LARGEST_ABILITY, LARGEST_ABILITY);
const spread = numberBetween(0.001, LARGEST_ABILITY);
const itemCount = wholeBetween(1, MOST_ITEMS_IN_A_TEST);

/** One length, or one for each dimension. */
export const lengthSchema = z.union([itemCount, byName(itemCount)], {
  error: `must be a whole number from 1 to ${MOST_ITEMS_IN_A_TEST}, or one for each dimension as in GS=15,AR=10`,
});

/** What a subtest of a battery can set for itself. One that is named as a field of a design goes into it. */
export const testSettings = {
  estimator: setting(z.string(), "name", `ability estimator (default: ${DEFAULT_ESTIMATOR})`),
  finalEstimator: setting(z.string(), "name", "another estimator for the reported score"),
  priorMean: setting(ability, "number", "mean of the Bayesian estimators' prior (default: the population's)"),
  priorSd: setting(spread, "number", "its SD (default: the population's)"),
  range: setting(
    listOf(ability).pipe(z.tuple([z.number(), z.number()], "must be two numbers, as in -4,4")),
    "low,high",
    "bounds of ML, WLE, BWLE and MAP (default: -4,4, or the prior's mean ± 4 SD)",
  ),
  quadrature: testDesignSchema.shape.quadrature,
  start: setting(ability, "number", "ability at which the first item is chosen (default: the prior's mean)"),
  firstItem: setting(listOf(itemIdSchema), "ids", "opening items that everyone gets"),
  minLength: setting(itemCount, "count", "fewest items before a stopping rule can end a test"),
  maxSe: setting(spread, "number", "end a test once its standard error is this or less"),
  minChange: setting(
    spread,
    "number",
    "end a test once three answers in a row each move the estimate by less than this",
  ),
  minInformation: setting(
    numberBetween(1e-9, 1e6),
    "number",
    "end a test once no item that is left has this much information at the estimate",
  ),
  form: testDesignSchema.shape.form,
  cut: setting(ability, "number", "pass at this score or above"),
  classify: setting(z.string(), "rule", "end a test once pass or fail is clear"),
  pretest: setting(listOf(itemIdSchema), "ids", "unscored items to try out; they need not be in the bank"),
  pretestCount: setting(itemCount, "count", "how many of them each person gets (default: 1)"),
  shares: setting(byName(numberBetween(0, 100)), "value=share,…", "target share of each content area"),
  shareBy: setting(
    z.string(),
    "attribute",
    `the attribute that ${mention("shares")} is about (default: content)`,
  ),
  blueprint: setting(
    z.union([z.string(), blueprintSchema], "must name a file, or have its list under `constraints`"),
    "file",
    "constraints that every test must meet, as YAML or TestDesign's table",
  ),
};

/** Settings that describe a design and the people it is meant for. Each is a flag, and a key of a study file. */
export const designSettingsSchema = z.strictObject({
  rule: setting(
    listOf(z.string()),
    "rules",
    `item selection rules, separated by commas (default: ${DEFAULT_RULE})`,
  ),
  length: setting(lengthSchema, "count", "most items in a test; GS=15,AR=10 makes a battery of subtests"),
  ...testSettings,
  dimension: setting(z.string(), "name", "use the items of this dimension alone"),
  /** By dimension, in the order given. */
  subtests: z
    .record(
      z.string(),
      z.strictObject({ rule: z.string().optional(), length: itemCount.optional(), ...testSettings }),
    )
    .optional(),
  weights: setting(
    byName(numberBetween(0, 1e9)).pipe(batteryDesignSchema.shape.weights.unwrap()),
    "name=weight,…",
    "weights of the dimensions in the composite",
  ),
  mean: setting(ability, "number", "mean ability of the population (default: 0)"),
  sd: setting(spread, "number", "its SD (default: 1)"),
  seed: setting(
    wholeBetween(0, Number.MAX_SAFE_INTEGER),
    "number",
    `seed of all random choices (default: ${DEFAULT_SEED})`,
  ),
});

/** Those, and the settings of a simulation. */
export const studySettingsSchema = designSettingsSchema.extend({
  examinees: setting(
    wholeBetween(1, MOST_EXAMINEES),
    "count",
    `simulated people (default: ${DEFAULT_EXAMINEES})`,
  ),
  abilityGrid: setting(
    listOf(ability).refine((list) => list.length <= 201, "may list at most 201 abilities"),
    "abilities",
    "give the people these abilities in turn, as in -2,-1,0,1,2",
  ),
  ...plantingSchema.shape,
});

export type DesignSettings = z.output<typeof designSettingsSchema>;
export type StudySettings = z.output<typeof studySettingsSchema>;
export type TestSettings = NonNullable<DesignSettings["subtests"]>[string];
