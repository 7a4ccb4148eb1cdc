import { dot } from "@thetakit/irt-core/internal";
import { mStep, type StepRule } from "./m-step.js";
import type { Evaluation, MarginalLikelihood } from "./marginal-likelihood.js";

/** It has converged when the next step would add less than this to the log posterior… */
const LEAST_GAIN = 1e-3;
/** …and move no parameter by more than this. */
const LEAST_STEP = 1e-3;
/** Along a direction this flat, the length of a step says nothing. */
const NO_GAIN = 1e-6;
const LONGEST_STEP = 1;
const REMEMBERED_STEPS = 30;
/** Over a longer step the curvature changes, and what was learnt of it misleads. */
const LONGEST_REMEMBERED = 0.2;
/** Leaving out negligible nodes can change each person's log-likelihood by this much. */
const NOISE_PER_PERSON = 2e-8;
const SHORTEST_SHARE = 1e-6;

export interface Maximum extends Evaluation {
  readonly converged: boolean;
  /** The step that would come next. */
  readonly step: Float64Array;
}

/** A step, the fall in the gradient along it, and their product. */
interface Secant {
  readonly step: Float64Array;
  readonly fall: Float64Array;
  readonly curvature: number;
}

function longestOf(step: Float64Array): number {
  return step.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
}

function addMultiple(vector: Float64Array, times: number, other: Float64Array): void {
  for (let j = 0; j < vector.length; j++) vector[j] += times * other[j];
}

/** The two loops of limited-memory BFGS (Nocedal, 1980). */
function correctedStep(gradient: Float64Array, secants: readonly Secant[], rule: StepRule): Float64Array {
  const rest = gradient.slice();
  const shares = new Float64Array(secants.length);
  for (let k = secants.length - 1; k >= 0; k--) {
    shares[k] = dot(secants[k].step, rest) / secants[k].curvature;
    addMultiple(rest, -shares[k], secants[k].fall);
  }
  const direction = rule(rest);
  for (const [k, { step, fall, curvature }] of secants.entries())
    addMultiple(direction, shares[k] - dot(fall, direction) / curvature, step);
  return direction;
}

/**
 * Maximises the log posterior by EM, with a quasi-Newton correction for the information that unknown abilities take
 * away (Jamshidian and Jennrich, 1997). `onPass` is told of each pass, and returns false to stop.
 */
export async function maximise(
  likelihood: MarginalLikelihood,
  start: Float64Array,
  onPass: () => boolean,
): Promise<Maximum> {
  const noise = NOISE_PER_PERSON * likelihood.means.length;
  const secants: Secant[] = [];
  let here = await likelihood.evaluate(start);
  if (!here) throw new Error("the starting values of a calibration are impossible");
  for (;;) {
    const { x, gradient, logPosterior }: Evaluation = here;
    const step = correctedStep(gradient, secants, mStep(likelihood, x));
    const gain = dot(step, gradient) / 2;
    const longest = longestOf(step);
    const converged = gain < NO_GAIN || (gain < LEAST_GAIN && longest < LEAST_STEP);
    if (!onPass() || converged) return { ...here, converged, step };
    let there: Evaluation | undefined;
    for (let share = Math.min(1, LONGEST_STEP / longest); ; share /= 2) {
      there = await likelihood.evaluate(x.map((value, j) => value + share * step[j]));
      if (there && there.logPosterior >= logPosterior - noise) break;
      if (share * longest > SHORTEST_SHARE && onPass()) continue;
      await likelihood.evaluate(x);
      return { ...here, converged: gain < LEAST_GAIN, step };
    }
    const taken = there.x.map((value, j) => value - x[j]);
    const fall = there.gradient.map((value, j) => gradient[j] - value);
    const curvature = dot(taken, fall);
    if (longestOf(taken) > LONGEST_REMEMBERED) secants.length = 0;
    else if (curvature > 0) secants.push({ step: taken, fall, curvature });
    if (secants.length > REMEMBERED_STEPS) secants.shift();
    here = there;
  }
}
