import { blueprintSchema, sharesSchema } from "@thetakit/assembly/internal";
import type { NamedMoments } from "@thetakit/estimation";
import { InputError, LARGEST_ABILITY } from "@thetakit/irt-core/internal";
import * as z from "zod";
import { DEFAULT_RULE } from "./defaults.js";

export const MOST_ITEMS_IN_A_TEST = 10_000;

const itemCount = z.int().min(1).max(MOST_ITEMS_IN_A_TEST);
/** YAML reads an id such as 12 as a number. */
export const itemIdSchema = z.union([z.string(), z.int().transform(String)]);
const weightsSchema = z.record(z.string(), z.number().min(0));
const jointPriorSchema: z.ZodType<NamedMoments, NamedMoments> = z.strictObject({
  dimensions: z.array(z.string()),
  mean: z.array(z.number()),
  covariance: z.array(z.array(z.number())),
});

/** One adaptive test. */
export const testDesignSchema = z.strictObject({
  /** A rule with its options and any exposure control, as in `nn` or `mfi+sympson-hetter:max-exposure=0.2`. */
  rule: z.string().default(DEFAULT_RULE),
  /** Guides selection and stopping, and gives the score unless `finalEstimator` does. Default `wle`. */
  estimator: z.string().optional(),
  finalEstimator: z.string().optional(),
  prior: z
    .union([
      z.strictObject({ mean: z.number(), sd: z.number().positive() }),
      z.strictObject({ from: z.number(), to: z.number() }),
    ])
    .optional(),
  range: z.tuple([z.number(), z.number()]).optional(),
  quadrature: z
    .strictObject({ from: z.number(), to: z.number(), points: z.int().min(5).max(2001) })
    .optional(),
  /** The ability at which the first item is chosen. Default: the prior's mean. */
  start: z.number().min(-LARGEST_ABILITY).max(LARGEST_ABILITY).optional(),
  /** Given to everyone first, in this order, and scored. */
  firstItems: z.array(itemIdSchema).default([]),
  /** A fixed form's items, in order. No others are given, and the rule must be `fixed`. */
  form: z.array(itemIdSchema).min(1).optional(),
  /** The most scored items. */
  length: itemCount,
  /** No stopping rule ends a test before this many. */
  minLength: itemCount.optional(),
  maxSe: z.number().positive().optional(),
  /** Ends a test once three answers in a row each move the estimate by less than this. */
  minChange: z.number().positive().optional(),
  /** Ends a test once no item that is left has this much information at the estimate. */
  minInformation: z.number().positive().optional(),
  /** A score at or above this passes. */
  cut: z.number().optional(),
  /** Ends a test once pass or fail is clear, as in `sprt:delta=0.3`. */
  classify: z.string().optional(),
  /** Each person also gets `count` of these, unscored. They need not be in the bank. */
  pretest: z.strictObject({ items: z.array(itemIdSchema).min(1), count: itemCount }).optional(),
  /** The share of a test that each value of an attribute should have. */
  shares: sharesSchema.optional(),
  /** Constraints that every test must meet. */
  blueprint: blueprintSchema.optional(),
  /** Takes items of this dimension alone. */
  dimension: z.string().optional(),
  /** For a test across dimensions: their joint prior, and their weights in the composite. */
  jointPrior: jointPriorSchema.optional(),
  weights: weightsSchema.optional(),
  /** What tuning found, for rules and controls that need it. Each has its own schema, which needs the bank. */
  tuned: z.strictObject({ rule: z.unknown().optional(), control: z.unknown().optional() }).optional(),
});

/** Subtests of one dimension each, given in order. */
export const batteryDesignSchema = z.strictObject({
  subtests: z.array(testDesignSchema.required({ dimension: true })).min(1),
  /** By dimension; the composite is the weighted mean of the subtests' scores. Default: equal. */
  weights: weightsSchema.optional(),
  /** A composite at or above this passes. */
  cut: z.number().optional(),
});

export type WrittenTest = z.output<typeof testDesignSchema>;
/** A design as JSON, with its defaults filled in. */
export type WrittenDesign = WrittenTest | z.output<typeof batteryDesignSchema>;
/** A design before its defaults are filled in. */
export type DesignInput = z.input<typeof testDesignSchema> | z.input<typeof batteryDesignSchema>;

/** Checks a value against a schema, and reports every fault by its field. */
export function checkAgainst<Output>(schema: z.ZodType<Output>, value: unknown, file?: string): Output {
  const { success, data, error } = schema.safeParse(value);
  if (success) return data;
  throw new InputError(
    error.issues.map(({ path, message }) => ({
      file,
      problem: path.length > 0 ? `${path.join(".")}: ${message}` : message,
    })),
  );
}
