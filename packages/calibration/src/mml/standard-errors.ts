import { dot, Random, sum } from "@thetakit/irt-core/internal";
import { isPauseDue, pause } from "@thetakit/jobs/internal";
import type { ResponseMatrix } from "../response-matrix.js";
import type { Fit } from "./fit.js";
import { LargeCholesky, rowStart } from "./large-cholesky.js";
import { observedInformation } from "./observed-information.js";

const NUDGE = 1e-6;
/** Rows or figures between looks at the clock. */
const STRIDE = 64;
/** What unknown abilities take from the information is summed over about this many people, if there are more… */
const SAMPLED_PEOPLE = 100_000;
/** …and over at least this share of that number for each item and each group. */
const SAMPLED_EACH = 0.015;
/** By how much a sample may misjudge the information in its least determined direction. Past that, a larger one is taken. */
const SAMPLE_ERROR = 0.1;
const SAMPLE_GROWTH = 4;
const INVERSE_ITERATIONS = 6;

/** Some figures, as a function of the parameters in `free`. */
export interface Figures {
  readonly free: readonly number[];
  at(x: Float64Array): number[];
}

/** The gradient of each figure, by central differences. */
function gradientsOf({ free, at }: Figures, x: Float64Array): Map<number, number>[] {
  const gradients = at(x).map(() => new Map<number, number>());
  for (const j of free) {
    const value = x[j];
    const [above, below] = [NUDGE, -NUDGE].map((nudge) => {
      x[j] = value + nudge;
      return at(x);
    });
    x[j] = value;
    for (const [k, gradient] of gradients.entries())
      if (above[k] !== below[k]) gradient.set(j, (above[k] - below[k]) / (2 * NUDGE));
  }
  return gradients;
}

/** For each person, 0, or the reciprocal of their chance of being in a sample of about this size. */
function sampleWeights(
  { starts, items, groups }: ResponseMatrix,
  { likelihood }: Fit,
  size: number,
): Float32Array {
  const weights = new Float32Array(groups.length).fill(1);
  if (size >= groups.length) return weights;
  const { factors, groupCount } = likelihood.model;
  const chances = Float64Array.from(factors, ({ free }, f) =>
    free.length === 0 ? 0 : (SAMPLED_EACH * size) / sum(likelihood.counts[f]),
  );
  const random = new Random(1, "standard errors");
  return weights.map((_, person) => {
    let chance = Math.max(size / groups.length, chances[factors.length - groupCount + groups[person]]);
    for (let at = starts[person]; at < starts[person + 1]; at++)
      chance = Math.max(chance, chances[items[at]]);
    return random.uniform() < chance ? Math.max(1 / chance, 1) : 0;
  });
}

/** Finds the direction that a sample's information determines least, and compares it there with everyone's. */
async function isSampleSound(
  factor: LargeCholesky,
  diagonal: Float64Array,
  { likelihood, x, gradient }: Fit,
): Promise<boolean> {
  const random = new Random(1, "least determined direction");
  let direction: Float64Array = diagonal.map((value) => random.normal() / Math.sqrt(value));
  for (let k = 0; k < INVERSE_ITERATIONS; k++) {
    const image = direction.map((value, j) => value * diagonal[j]);
    const solved = factor.solved(image);
    // One standard error long, so that the sample's information along it is 1.
    const length = Math.sqrt(dot(solved, image));
    direction = solved.map((value) => value / length);
  }
  const there = await likelihood.evaluate(x.map((value, j) => value + direction[j]));
  await likelihood.evaluate(x);
  return (
    there !== undefined &&
    Math.abs(dot(direction, gradient) - dot(direction, there.gradient) - 1) < SAMPLE_ERROR
  );
}

/**
 * The figures' standard errors, by the delta method from the whole inverse of the observed information. If that is not
 * positive definite, the result is the first parameter that those before it leave undetermined.
 */
export async function standardErrors(
  matrix: ResponseMatrix,
  fit: Fit,
  figures: readonly Figures[],
  onShare: (share: number) => void,
  sampleSize = SAMPLED_PEOPLE,
): Promise<number[][] | number> {
  const { likelihood, x } = fit;
  const rest = async (share: number): Promise<void> => {
    onShare(share);
    if (isPauseDue()) await pause();
  };
  const weights = sampleWeights(matrix, fit, sampleSize);
  const information = await observedInformation(likelihood, matrix, x, weights, (share) =>
    onShare(share / 3),
  );
  const diagonal = x.map((_, j) => information[rowStart(j) + j]);
  const factor = new LargeCholesky(information, x.length);
  let failed = -1;
  for (let row = 0; row < x.length && failed < 0; row += STRIDE) {
    failed = factor.factorRows(row, Math.min(row + STRIDE, x.length));
    await rest((1 + (row / x.length) ** 3) / 3);
  }
  if (weights.includes(0) && (failed >= 0 || !(await isSampleSound(factor, diagonal, fit))))
    return standardErrors(matrix, fit, figures, onShare, SAMPLE_GROWTH * sampleSize);
  if (failed >= 0) return failed;
  const gradients = figures.map((each) => gradientsOf(each, x));
  const all = gradients.flat();
  const variances: number[] = [];
  for (let first = 0; first < all.length; first += STRIDE) {
    variances.push(...factor.inverseForms(all.slice(first, first + STRIDE)));
    await rest(1 - (1 - first / all.length) ** 3 / 3);
  }
  let next = 0;
  return gradients.map((own) => own.map(() => Math.sqrt(variances[next++])));
}
