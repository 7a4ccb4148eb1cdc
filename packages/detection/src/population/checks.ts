import { choleskyInPlace } from "@thetakit/estimation/internal";
import { enhancedModel } from "./models.js";
import type { Matrix, Population } from "./population.js";

/** Relative to the standard deviations. It allows for a program's rounding, and not for a slip of the hand. */
const ASYMMETRY_ALLOWED = 1e-6;
/** A variable with a smaller share of its variance left unexplained by the others repeats them. */
const LEAST_OWN_VARIANCE = 1e-8;

function isPositiveDefinite(matrix: Matrix): boolean {
  const shrunk = matrix.flatMap((row, i) =>
    row.map((cell, j) => (i === j ? cell * (1 - LEAST_OWN_VARIANCE) : cell)),
  );
  return choleskyInPlace(Float64Array.from(shrunk), matrix.length);
}

function covarianceProblem(matrix: Matrix, names: readonly string[]): string | undefined {
  const flat = names.findIndex((_, k) => !(matrix[k][k] > 0));
  if (flat >= 0) return `is not positive definite: the variance of ${names[flat]} must be above 0`;
  for (const [i, row] of matrix.entries()) {
    for (let j = 0; j < i; j++) {
      if (Math.abs(row[j] - matrix[j][i]) <= ASYMMETRY_ALLOWED * Math.sqrt(row[i] * matrix[j][j])) continue;
      return `is not symmetric: row ${names[i]} has ${row[j]} for ${names[j]}, but row ${names[j]} has ${matrix[j][i]} for ${names[i]}; make them equal`;
    }
  }
  if (isPositiveDefinite(matrix)) return undefined;
  const last = names.findIndex(
    (_, k) => !isPositiveDefinite(matrix.slice(0, k + 1).map((row) => row.slice(0, k + 1))),
  );
  return `is not positive definite: no population can have these correlations among ${names.slice(0, last + 1).join(", ")}; check the row of ${names[last]} for a mistyped or too high value`;
}

function shapeProblems({ dimensions, mean, covariance, key, weights, gain }: Population): string[] {
  const count = dimensions.length;
  const problems: string[] = [];
  const list = (field: string, values: readonly number[]): void => {
    if (values.length === count && values.every(Number.isFinite)) return;
    problems.push(`${field} must hold one number for each of the ${count} dimensions, found [${values}]`);
  };
  const square = (field: string, rows: Matrix): void => {
    if (rows.length !== count) problems.push(`${field} must have ${count} rows, found ${rows.length}`);
    else for (const [k, row] of rows.entries()) list(`row ${dimensions[k]} of ${field}`, row);
  };
  const known = (field: string, names: readonly string[]): void => {
    for (const name of names.filter((each) => !dimensions.includes(each))) {
      problems.push(`${field} names "${name}", which is not among the dimensions ${dimensions.join(", ")}`);
    }
  };
  const repeated = dimensions.find((name, k) => dimensions.indexOf(name) !== k);
  if (repeated !== undefined) problems.push(`dimensions lists "${repeated}" twice`);
  list("mean", mean);
  square("covariance", covariance);
  known("key", key ?? []);
  if (key?.length === 0) problems.push("key must name a dimension, or be left out");
  if (weights) {
    if (Array.isArray(weights)) list("weights", weights);
    else known("weights", Object.keys(weights));
    const values = Object.values(weights);
    if (!values.every((weight) => weight >= 0) || !values.some((weight) => weight > 0)) {
      problems.push("weights must be 0 or more, and not all 0");
    }
  }
  if (gain) {
    list("gain.mean", gain.mean);
    square("gain.covariance", gain.covariance);
    square("gain.crossCovariance", gain.crossCovariance);
  }
  return problems;
}

function distributionProblems(population: Population): string[] {
  const { dimensions, covariance, gain } = population;
  const ofAbilities = covarianceProblem(covariance, dimensions);
  if (ofAbilities) return [`covariance ${ofAbilities}`];
  if (!gain) return [];
  const ofGains = covarianceProblem(gain.covariance, dimensions);
  if (ofGains) return [`gain.covariance ${ofGains}`];
  if (isPositiveDefinite(enhancedModel({ ...population, gain }).covariance)) return [];
  return [
    "the joint covariance of abilities and gains is not positive definite; make gain.crossCovariance smaller, or leave out gain to have it derived",
  ];
}

/** What makes a population impossible. */
export function populationProblems(population: Population): string[] {
  const ofShape = shapeProblems(population);
  return ofShape.length > 0 ? ofShape : distributionProblems(population);
}
