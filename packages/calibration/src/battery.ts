import { DEFAULT_DIMENSION, InputError, quoted } from "@thetakit/irt-core/internal";
import type { RunOptions } from "@thetakit/jobs";
import { type Calibration, type CalibrationOptions, calibrate } from "./calibrate.js";
import { type ResponseMatrix, selectItems } from "./response-matrix.js";
import { FEWEST_IN_COMMON, type StandardPosteriors, subtestCorrelations } from "./subtest-correlations.js";

export interface BatteryCalibration {
  /** In order of first appearance. A test of one ability has one, whose dimension may have no name. */
  readonly subtests: readonly (Calibration & { readonly dimension?: string })[];
  /** Of all the people together, as a population file holds it. */
  readonly population?: {
    readonly dimensions: readonly string[];
    readonly mean: readonly number[];
    readonly covariance: readonly (readonly number[])[];
  };
  /** Why there is no population, if every subtest converged. */
  readonly withheld?: string;
}

function standardised(
  { abilities, abilitySds, groups }: Calibration,
  groupOf: Int32Array,
): StandardPosteriors {
  return {
    means: abilities.map((mean, p) => (mean - groups[groupOf[p]].mean) / groups[groupOf[p]].sd),
    variances: abilitySds.map((sd, p) => (sd / groups[groupOf[p]].sd) ** 2),
  };
}

/** The groups share one matrix of correlations. The covariance is that within them plus that between them. */
function populationOf(
  subtests: BatteryCalibration["subtests"],
  { groups: groupOf, groupNames }: ResponseMatrix,
): Omit<BatteryCalibration, "subtests"> {
  const dimensions = subtests.map(({ dimension = DEFAULT_DIMENSION }) => dimension);
  const found = subtestCorrelations(subtests.map((subtest) => standardised(subtest, groupOf)));
  if ("apart" in found) {
    const pair = found.apart.map((k) => quoted(dimensions[k])).join(" and ");
    return {
      withheld: `fewer than ${FEWEST_IN_COMMON} people answered items of both ${pair}, so their covariance cannot be estimated`,
    };
  }
  const sizes = groupNames.map(() => 0);
  for (const group of groupOf) sizes[group]++;
  const average = (of: (group: number) => number): number =>
    sizes.reduce((sum, size, group) => sum + size * of(group), 0) / groupOf.length;
  const mean = subtests.map(({ groups }) => average((g) => groups[g].mean));
  const covariance = subtests.map(({ groups: one }, i) =>
    subtests.map(({ groups: other }, j) =>
      average(
        (g) =>
          found.correlations[i][j] * (one[g].sd * other[g].sd) +
          (one[g].mean - mean[i]) * (other[g].mean - mean[j]),
      ),
    ),
  );
  return { population: { dimensions, mean, covariance } };
}

/**
 * Calibrates each subtest by itself, and then estimates the covariance of their abilities.
 * `dimensions` names the subtest of each item of the matrix. @throws InputError
 */
export async function calibrateBattery(
  matrix: ResponseMatrix,
  dimensions: readonly (string | undefined)[],
  options: CalibrationOptions = {},
  work: RunOptions = {},
): Promise<BatteryCalibration> {
  const names = [...new Set(dimensions)];
  const subtests: BatteryCalibration["subtests"][number][] = [];
  for (const dimension of names) {
    const ids = matrix.itemIds.filter((_, item) => dimensions[item] === dimension);
    const known = options.known?.filter((item) => names.length === 1 || item.dimension === dimension);
    const found = await calibrate(selectItems(matrix, ids), { ...options, known }, work).catch(
      (error: unknown) => {
        if (!(error instanceof InputError) || names.length === 1) throw error;
        const inSubtest = error.faults.map((fault) =>
          fault.setting ? fault : { ...fault, problem: `subtest "${dimension}": ${fault.problem}` },
        );
        throw new InputError(inSubtest, error.total);
      },
    );
    const items = found.items.map((item) => (dimension === undefined ? item : { ...item, dimension }));
    subtests.push({ ...found, items, dimension });
  }
  return { subtests, ...(subtests.every(({ converged }) => converged) && populationOf(subtests, matrix)) };
}
