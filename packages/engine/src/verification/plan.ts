import type { BandBounds, Guarantee, ResolvedPopulation, ScoreRegression } from "@thetakit/detection";
import { InputError, ItemBank, mention } from "@thetakit/irt-core";
import * as z from "zod";
import { checkAgainst, type DesignInput } from "../design-schema.js";
import { resolvedPopulationSchema } from "../population-schema.js";
import { contentHash } from "../saved/content-hash.js";
import { type FrozenTest, testHashMatcher } from "../saved/frozen-test.js";
import { errorsHash, isHashOfBank } from "../saved/item-hash.js";
import { savedDesign } from "../saved/saved-design.js";
import { savedDesignSchema, savedFileSchema } from "../saved/saved-file.js";
import { type PlanFigures, planFiguresShape } from "./plan-figures.js";

export const PLAN_FORMAT = "thetakit-plan";
export const PLAN_VERSION = 2;

/** The part of a plan that gives a verification test and decides. */
export interface PlanRules {
  readonly bankHash: string;
  /** Of the frozen test, if the plan was made from one. */
  readonly testHash: string | null;
  readonly seed: number;
  readonly method: string;
  readonly population: ResolvedPopulation;
  /** The initial test that was simulated. */
  readonly design: DesignInput;
  readonly targets: {
    readonly falseAlarm: number;
    readonly hitRate: number;
    readonly maxExposure: number | null;
  };
  /** True if the three safeguards are lifted. */
  readonly overall: boolean;
  readonly minItems: number;
  readonly maxItems: number;
  /** People with a lower initial score are not verified. */
  readonly verifyAbove: number | null;
  /** True if `verifyAbove` is the test's cut, and the question is whether a passer's ability reaches it. */
  readonly verifyPassers: boolean;
  /** The test's own score or, in a plan from the first release, the weighted mean of each dimension's EAP. */
  readonly initialScore: "reported" | "eap";
  /** Null in a plan from the first release, which weighs the pattern of answers alone. */
  readonly scoreRegression: ScoreRegression | null;
  readonly guarantee: Guarantee | null;
  /** Ids of the items that the plan sets aside for verification, in a bank that had no pools. */
  readonly reserved: readonly string[];
  /** If the verification test is a fixed form, its items' ids in order. */
  readonly form?: readonly string[];
  /** Ids of items that are no longer given. Answers to them still count. */
  readonly withdrawn: readonly string[];
  /** Under an exposure cap: the share of people for whom an item may be chosen, where that is below 1. */
  readonly eligibility: readonly { readonly item: string; readonly share: number }[];
  readonly bounds: readonly BandBounds[];
}

/** A verification plan, as `plan` saves it. It is plain JSON. */
export interface Plan extends PlanRules, PlanFigures {
  readonly format: typeof PLAN_FORMAT;
  readonly version: number;
}

/** The cut that a pass/fail plan verifies, or null for a plan that verifies scores. */
export function cutOf({ verifyPassers, verifyAbove }: PlanRules): number | null {
  return verifyPassers ? verifyAbove : null;
}

const share = z.number().min(0).max(1);
const bound = z.number().nullable();

function boundsFault({ bounds, maxItems, overall }: PlanRules): string | undefined {
  for (const [band, { from, to, lower, upper }] of bounds.entries()) {
    if (lower.length !== maxItems + 1 || upper.length !== maxItems + 1) return "do not fit maxItems";
    if (lower[maxItems] === null || lower[maxItems] !== upper[maxItems]) return "do not end in one cut";
    if (lower.some((low, step) => (low ?? -Infinity) > (upper[step] ?? Infinity))) return "cross";
    if (!overall && upper.some((high) => (high ?? 0) < 0)) return "send people to retest on no evidence";
    const adjoins = band === 0 || (from !== null && from === bounds[band - 1].to);
    if (!adjoins || (from ?? -Infinity) >= (to ?? Infinity)) return "are not for adjoining ranges of scores";
  }
  return undefined;
}

function settingsFault(plan: PlanRules): string | undefined {
  const { minItems, maxItems, verifyPassers, verifyAbove, guarantee, scoreRegression } = plan;
  if (minItems > maxItems) return "minItems is above its maxItems";
  if (verifyPassers && verifyAbove === null) return "verifyPassers needs a cut in verifyAbove";
  return (verifyPassers || guarantee) && !scoreRegression ? "scoreRegression is missing" : undefined;
}

/** Version 1 lacks the fields that have defaults. */
export const planSchema: z.ZodType<Plan> = savedFileSchema(PLAN_FORMAT, PLAN_VERSION, {
  bankHash: z.string(),
  testHash: z.string().nullable(),
  seed: z.int().min(0),
  method: z.string(),
  population: resolvedPopulationSchema,
  design: savedDesignSchema,
  targets: z.strictObject({ falseAlarm: share, hitRate: share, maxExposure: share.nullable() }),
  overall: z.boolean(),
  minItems: z.int().min(0),
  maxItems: z.int().min(1),
  verifyAbove: z.number().nullable(),
  verifyPassers: z.boolean().default(false),
  initialScore: z.enum(["reported", "eap"]).default("eap"),
  scoreRegression: z
    .strictObject({ intercept: z.number(), slope: z.number(), sd: z.number().positive() })
    .nullable()
    .default(null),
  guarantee: z
    .strictObject({
      margin: z.number().positive(),
      risk: z.number().positive().lt(1),
      lowestFloor: z.number().optional(),
      errorsHash: z.string().optional(),
    })
    .nullable()
    .default(null),
  reserved: z.array(z.string()),
  form: z.array(z.string()).min(1).optional(),
  withdrawn: z.array(z.string()),
  eligibility: z.array(z.strictObject({ item: z.string(), share })),
  bounds: z
    .array(z.strictObject({ from: bound, to: bound, lower: z.array(bound), upper: z.array(bound) }))
    .min(1),
  ...planFiguresShape,
})
  .superRefine((plan, context) => {
    const ofBounds = boundsFault(plan);
    const fault = ofBounds ? `bounds ${ofBounds}` : settingsFault(plan);
    if (fault) context.addIssue(`the plan's ${fault}; make the plan again, and do not edit it`);
  })
  .transform((plan) => ({ ...plan, design: savedDesign(plan) }));

export function parsePlan(value: unknown, file?: string): Plan {
  return checkAgainst(planSchema, value, file);
}

/** Identifies a plan to the saved sessions that belong to it. Withdrawing an item or measuring again leaves it. */
export function planHash(plan: PlanRules): string {
  const { bankHash, seed, method, population, overall, minItems, verifyAbove, eligibility, bounds } = plan;
  const { initialScore, verifyPassers, scoreRegression, guarantee } = plan;
  return contentHash({
    bankHash,
    seed,
    method,
    population,
    overall,
    minItems,
    verifyAbove,
    eligibility,
    bounds,
    ...(plan.form && { form: plan.form }),
    ...(initialScore === "reported" && { verifyPassers, scoreRegression, guarantee }),
  });
}

/** The bank with these items in the verification pool, and those that had no pool in the initial one. */
export function withReserved(bank: ItemBank, reserved: readonly string[]): ItemBank {
  if (reserved.length === 0) return bank;
  const ids = new Set(reserved);
  return new ItemBank(
    bank.items.map((item) => ({
      ...item,
      pool: item.pool ?? (ids.has(item.id) ? "verification" : "initial"),
    })),
  );
}

/** @throws InputError unless each of a plan's form's items is in the verification pool, and listed once. */
export function checkPlanForm(bank: ItemBank, form: readonly string[], file?: string): void {
  const unused = new Set(bank.items.flatMap(({ id, pool }) => (pool === "verification" ? id : [])));
  const stray = form.find((id) => !unused.delete(id));
  if (stray === undefined) return;
  const problem = `the form's item "${stray}" is not in the bank's verification pool, or is listed twice; assemble the form with ${mention("pool")} verification`;
  throw new InputError({ file, problem });
}

/**
 * The bank as a plan uses it, with any reserved items in their pool. Items keep their indices.
 * @throws InputError if the plan was made from another bank.
 */
export function bankOfPlan(bank: ItemBank, plan: PlanRules, file?: string): ItemBank {
  const pooled = withReserved(bank, plan.reserved);
  if (!isHashOfBank(plan.bankHash, pooled)) {
    const problem =
      "this plan was made from another bank: the items, their order, parameters, pools or D differ. Use that bank, or make a new plan. To stop giving an item, withdraw it and leave the bank as it is";
    throw new InputError({ file, problem });
  }
  if (plan.guarantee?.errorsHash !== undefined && plan.guarantee.errorsHash !== errorsHash(bank.items)) {
    const problem =
      "this plan's guarantee allows for its bank's standard errors, and this bank has others, or none. Use that bank, or make a new plan";
    throw new InputError({ file, problem });
  }
  if (plan.form) checkPlanForm(pooled, plan.form, file);
  if (String(plan.population.dimensions) === String(bank.dimensions)) return pooled;
  throw new InputError({
    file,
    problem: `population.dimensions must be the bank's: ${bank.dimensions.join(", ")}`,
  });
}

/**
 * The plan as it applies after a frozen test, whose withdrawn items it takes over.
 * @throws InputError unless the plan was made from this test.
 */
export function planForTest<Rules extends PlanRules>(test: FrozenTest, plan: Rules, file?: string): Rules {
  if (testHashMatcher(test)(plan.testHash)) {
    return { ...plan, withdrawn: [...new Set([...plan.withdrawn, ...test.withdrawn])] };
  }
  const source = plan.testHash === null ? "a bank and not from this test" : "another test";
  const problem = `this plan was made from ${source}, so its rates do not describe it; make one with plan --test`;
  throw new InputError({ file, problem });
}
