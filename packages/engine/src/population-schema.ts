import {
  POPULATION_FORMAT,
  POPULATION_VERSION,
  type Population,
  populationProblems,
  type ResolvedPopulation,
} from "@thetakit/detection/internal";
import { BANK_LIMITS } from "@thetakit/irt-core/internal";
import * as z from "zod";

const list = z.array(z.number()).max(BANK_LIMITS.dimensions);
const matrix = z.array(list).max(BANK_LIMITS.dimensions);
/** YAML reads a dimension named 1 as a number. */
const names = z
  .array(z.union([z.string().trim().min(1), z.int().transform(String)]))
  .min(1)
  .max(BANK_LIMITS.dimensions);
const occasionSd = z
  .number()
  .min(0)
  .max(3, "occasionSd is a multiple of the population's standard deviation, such as 0.25, and at most 3");

const gain = z.strictObject({
  link: z.enum(["log", "sqrt"]),
  // Far beyond any gain, and short of where its link overflows.
  mean: z.array(z.number().min(-300).max(300)).max(BANK_LIMITS.dimensions),
  covariance: matrix,
  crossCovariance: matrix,
});

/** A population file, written by hand or by `fit`. `resolvePopulation` checks that its parts agree. */
export const populationSchema: z.ZodType<Population> = z.strictObject({
  format: z.literal(POPULATION_FORMAT, `a population file has the format "${POPULATION_FORMAT}"`).optional(),
  version: z
    .int()
    .min(1)
    .max(POPULATION_VERSION, {
      error: ({ input }): string =>
        `this population file has version ${input}, and this program reads up to ${POPULATION_VERSION}; update thetakit`,
    })
    .optional(),
  dimensions: names,
  mean: list,
  covariance: matrix,
  key: names.optional(),
  weights: z.union([list, z.record(z.string(), z.number())]).optional(),
  occasionSd: occasionSd.optional(),
  occasionMean: z.number().optional(),
  gain: gain.optional(),
});

/** A population as a plan stores it. */
export const resolvedPopulationSchema: z.ZodType<ResolvedPopulation> = z
  .strictObject({
    dimensions: names,
    mean: list,
    covariance: matrix,
    key: names,
    weights: list,
    occasionSd,
    occasionSdAssumed: z.boolean(),
    occasionMean: z.number(),
    gain,
    gainAssumed: z.boolean(),
  })
  .superRefine((population, context) => {
    for (const problem of populationProblems(population)) context.addIssue(problem);
  });
