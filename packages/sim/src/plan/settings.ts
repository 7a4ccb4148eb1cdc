import { testDesignSchema } from "@thetakit/engine/internal";
import { LARGEST_ABILITY, mention } from "@thetakit/irt-core/internal";
import * as z from "zod";
import { numberBetween, setting, wholeBetween } from "../study/setting-types.js";
import { DEFAULT_EXAMINEES, designSettingsSchema, lengthSchema } from "../study/settings.js";

export const PLAN_DEFAULTS = {
  falseAlarm: 0.05,
  hitRate: 0.85,
  maxItems: 30,
  minItems: 8,
  risk: 0.05,
  baseRate: 0.1,
} as const;
export const MOST_VERIFICATION_ITEMS = 200;

/** What measuring a plan takes. */
export const checkSettingsSchema = z.strictObject({
  examinees: setting(
    wholeBetween(100, 1_000_000),
    "count",
    `fresh simulated people in each group (default: ${DEFAULT_EXAMINEES})`,
  ),
  seed: designSettingsSchema.shape.seed,
  baseRate: setting(
    numberBetween(0, 1),
    "rate",
    `share of candidates with help, for a pass/fail plan's counts of false passes (default: ${PLAN_DEFAULTS.baseRate})`,
  ),
  /** Adds the paper's method and the classical statistics, on the same people. */
  compare: z.boolean().optional(),
});

/** Each setting is a flag of `plan`. */
export const planSettingsSchema = z.strictObject({
  initialLength: setting(
    lengthSchema,
    "count",
    "items of the initial test, an mfi one; for a battery, GS=15,AR=10",
  ),
  falseAlarm: setting(
    numberBetween(0.001, 0.5),
    "rate",
    `most honest people sent to retest, in each tenth of initial scores (default: ${PLAN_DEFAULTS.falseAlarm})`,
  ),
  hitRate: setting(
    numberBetween(0.01, 0.999),
    "rate",
    `least share of helped people sent to retest (default: ${PLAN_DEFAULTS.hitRate})`,
  ),
  maxItems: setting(
    wholeBetween(1, MOST_VERIFICATION_ITEMS),
    "count",
    `longest verification test (default: ${PLAN_DEFAULTS.maxItems})`,
  ),
  minItems: setting(
    wholeBetween(0, MOST_VERIFICATION_ITEMS),
    "count",
    `fewest proctored answers before any decision (default: ${PLAN_DEFAULTS.minItems}, or all of a form's)`,
  ),
  verifyAbove: setting(
    numberBetween(-LARGEST_ABILITY, LARGEST_ABILITY),
    "score",
    "verify only people with this initial score or more; rates are then among them",
  ),
  cut: setting(
    numberBetween(-LARGEST_ABILITY, LARGEST_ABILITY),
    "score",
    `the initial test's pass mark, for ${mention("verifyPassers")} without ${mention("test")}`,
  ),
  margin: setting(
    numberBetween(0.001, LARGEST_ABILITY),
    "distance",
    `guarantee against anyone whose ability is this far below their score, or below the cut with ${mention("verifyPassers")}`,
  ),
  risk: setting(
    numberBetween(0.0001, 0.5),
    "rate",
    `most such people who are confirmed, whatever they did at home (default: ${PLAN_DEFAULTS.risk})`,
  ),
  maxExposure: setting(
    numberBetween(0.001, 1),
    "rate",
    "most people of either group who get any one verification item",
  ),
  reserve: setting(
    wholeBetween(1, 100_000),
    "count",
    "set so many items aside for verification, in a bank without pools",
  ),
  occasionSd: setting(
    numberBetween(0, 3),
    "number",
    "honest day-to-day change, in population SDs (default: the population's, or 0.25)",
  ),
  method: setting(z.string(), "name", "how evidence is weighed (default: ep)"),
  /** A fixed form's item ids, in order, in place of an adaptive verification test. */
  form: testDesignSchema.shape.form,
  /** Verifies those whom the test passes, and asks whether their ability reaches its cut. */
  verifyPassers: z.boolean().optional(),
  /** Lets one item serve on both occasions, for different people. */
  sharedPool: z.boolean().optional(),
  /** Lifts the three safeguards. */
  overall: z.boolean().optional(),
  ...checkSettingsSchema.shape,
});

export type PlanSettings = z.output<typeof planSettingsSchema>;
export type CheckSettings = z.output<typeof checkSettingsSchema>;
