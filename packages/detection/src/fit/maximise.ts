import { choleskyInPlace, choleskySolve } from "@thetakit/estimation/internal";
import { dot } from "@thetakit/irt-core/internal";
import { type Cohort, type Evaluation, evaluate } from "./likelihood.js";
import { derivatives, type Mixture, type ParameterSpace } from "./parameters.js";

const MOST_PASSES = 40;
const LONGEST_STEP = 1;
/** The evidence is approximate, so a sum over thousands of people can fall by this much on a step along the gradient. */
const LOG_DENSITY_NOISE = 0.2;

export interface Estimate extends Evaluation {
  readonly space: ParameterSpace;
  readonly converged: boolean;
  /** The standard error of a figure that depends on the mixture. */
  se(figure: (mixture: Mixture) => number): number;
}

export function solveInformation({ information }: Evaluation, vector: ArrayLike<number>): Float64Array {
  const factor = information.slice();
  const solution = Float64Array.from(vector);
  choleskyInPlace(factor, solution.length);
  choleskySolve(factor, solution.length, solution);
  return solution;
}

/**
 * Maximises the log posterior by Berndt, Hall, Hall and Hausman's (1974) method, until the step left is shorter than `tolerance`
 * standard errors. It uses the same posterior moments as EM, and needs far fewer passes.
 */
export async function maximise(
  cohort: Cohort,
  space: ParameterSpace,
  tolerance: number,
  onPass: () => unknown,
): Promise<Estimate> {
  const pass = async (point: readonly number[]): Promise<Evaluation> => {
    const evaluation = await evaluate(cohort, space, point);
    await onPass();
    return evaluation;
  };
  let here = await pass(space.startingPoint);
  const se: Estimate["se"] = (figure) => {
    const slopes = derivatives(space, here.point, (near) => [figure(near)]).flat();
    return Math.sqrt(dot(slopes, solveInformation(here, slopes)));
  };
  let damping = 1;
  for (let passes = 1; ; passes++) {
    const step = solveInformation(here, here.gradient);
    const rise = dot(step, here.gradient);
    const converged = rise < tolerance ** 2;
    if (converged || passes === MOST_PASSES) return { ...here, space, converged, se };
    const share = damping * Math.min(1, LONGEST_STEP / Math.max(...step.map(Math.abs)));
    const there = await pass(here.point.map((value, p) => value + share * step[p]));
    if (there.logDensity > here.logDensity - LOG_DENSITY_NOISE) {
      // Where the slope along this step would have reached 0.
      const overshoot = 1 - dot(step, there.gradient) / rise;
      damping = Math.min(1, damping / Math.max(overshoot, 0.5));
      here = there;
    } else damping /= 2;
  }
}
