import type { Population } from "@thetakit/detection";
import { BANK_LIMITS, type ItemBank, type ItemInput, PHASES } from "@thetakit/irt-core/internal";
import * as z from "zod";
import { DEFAULT_SEED } from "../defaults.js";
import { checkDesign } from "../design.js";
import { checkAgainst, type DesignInput } from "../design-schema.js";
import { populationSchema } from "../population-schema.js";
import type { Reporting } from "../reporting/reporter.js";
import { contentHash } from "./content-hash.js";
import { itemsHash } from "./item-hash.js";
import { savedDesign } from "./saved-design.js";
import { savedDesignSchema, savedFileSchema } from "./saved-file.js";

const FORMAT = "thetakit-test";
const VERSION = 2;

/** A design with its bank and tuned parameters: all that a live test needs. It is plain JSON. */
export interface FrozenTest extends Reporting {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly seed: number;
  /** As written, for the hash. `savedDesign` gives the one to run. */
  readonly design: DesignInput;
  /** The people whom it was built for. */
  readonly population?: Population;
  /** Ids of items that are no longer given. Answers to them still count. */
  readonly withdrawn: readonly string[];
  readonly items: readonly ItemInput[];
}

const parameterValues = z.record(z.string(), z.union([z.number(), z.array(z.number())]));

const itemSchema = z.strictObject({
  id: z.string(),
  model: z.string(),
  a: z.number(),
  b: z.number().nullable(),
  c: z.number(),
  d: z.number(),
  thresholds: z.array(z.number()),
  parameters: parameterValues.optional(),
  se: parameterValues.optional(),
  D: z.number(),
  dimension: z.string().optional(),
  slopes: z.record(z.string(), z.number()).optional(),
  pool: z.enum(PHASES).optional(),
  attributes: z.record(z.string(), z.string()),
});

const reportScaleSchema = z.strictObject({
  mean: z.number(),
  sd: z.number(),
  round: z.number().optional(),
  min: z.number().optional(),
  max: z.number().optional(),
});

export const frozenTestSchema: z.ZodType<FrozenTest> = savedFileSchema(FORMAT, VERSION, {
  seed: z.int().min(0),
  design: savedDesignSchema,
  population: populationSchema.optional(),
  reportScale: reportScaleSchema.optional(),
  levels: z.record(z.string(), z.number()).optional(),
  withdrawn: z.array(z.string()).default([]),
  items: z.array(itemSchema).max(BANK_LIMITS.items),
});

export interface FreezeOptions extends Reporting {
  readonly seed?: number;
  readonly population?: Population;
}

/** A design that needs tuning must have been tuned, as `buildDesigns` of @thetakit/sim does. */
export function freezeTest(
  bank: ItemBank,
  design: DesignInput,
  { seed = DEFAULT_SEED, population, reportScale, levels }: FreezeOptions = {},
): FrozenTest {
  return {
    format: FORMAT,
    version: VERSION,
    seed,
    design: checkDesign(design),
    population,
    reportScale,
    levels,
    withdrawn: [],
    items: bank.items,
  };
}

export function parseFrozenTest(value: unknown, file?: string): FrozenTest {
  return checkAgainst(frozenTestSchema, value, file);
}

/** Identifies a test to the plans and saved sessions that belong to it. Withdrawing an item does not change it. */
export function testHash({ version, seed, design, items, reportScale, levels }: FrozenTest): string {
  if (version === 1) return contentHash({ seed, design, items, reportScale, levels });
  // Content constraints read the attributes.
  return contentHash({
    seed,
    design,
    reportScale,
    levels,
    items: itemsHash(items),
    attributes: items.map(({ attributes }) => attributes),
  });
}

/** Tells whether a plan's or a session's hash is this test's. They may have been saved when it was frozen as version 1. */
export function testHashMatcher(
  test: FrozenTest,
  ownHash = testHash(test),
): (hash: string | null) => boolean {
  let firstHash: string | undefined;
  return (hash) => {
    if (hash === ownHash) return true;
    // A version 1 test with these words in its design would have been another test, unless they meant the same.
    const first = { ...test, version: 1 };
    firstHash ??= contentHash(savedDesign(first)) === contentHash(test.design) ? testHash(first) : ownHash;
    return hash === firstHash;
  };
}
