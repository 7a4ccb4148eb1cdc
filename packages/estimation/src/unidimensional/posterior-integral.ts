import { type Answers, clamp, dot, evenGrid, type ItemBank, sum } from "@thetakit/irt-core/internal";
import { type Estimate, logPrior, type PriorShape } from "./estimator.js";
import { logLikelihood } from "./likelihood.js";

/** Density this many nats below the top is left out. */
const NEGLIGIBLE = 25;
const FEWEST_STEPS = 64;
/** Against an end of a uniform prior, the density can fall far faster than its curvature suggests. */
const FEWEST_STEPS_IF_CUT_OFF = 512;
const MOST_STEPS = 100_000;
/** Gregory's end weights, which make the trapezoid rule fourth-order where a prior cuts the posterior off. */
const END_WEIGHTS = [3 / 8, 7 / 6, 23 / 24];

function nodesAcross(from: number, to: number, step: number): Float64Array {
  return evenGrid(from, to, clamp(Math.ceil((to - from) / step), FEWEST_STEPS, MOST_STEPS) + 1);
}

/** No feature of the posterior is narrower than this, since each item adds at most its bound to the curvature. */
function narrowestFeature({ curves }: ItemBank, { items, length }: Answers, prior: PriorShape): number {
  let curvature = prior.precision;
  for (let k = 0; k < length; k++) curvature += curves[items[k]].informationBound;
  return 1 / Math.sqrt(curvature);
}

/**
 * The posterior mean and SD on a grid fitted to these answers, in logarithms. It serves the patterns that a fixed
 * grid cannot: very long tests, very steep items and posteriors far from the prior.
 */
export function integratePosterior(
  bank: ItemBank,
  answers: Answers,
  prior: PriorShape,
  guess: number,
): Estimate {
  const logDensity = (theta: number): number => logLikelihood(bank, answers, theta) + logPrior(prior, theta);
  const width = narrowestFeature(bank, answers, prior);
  // A likelihood is at most 1, so beyond this the prior alone makes the density negligible.
  const reach = Math.sqrt((2 * (NEGLIGIBLE - logDensity(guess))) / prior.precision);
  const coarse = nodesAcross(
    Math.max(prior.mean - reach, prior.from),
    Math.min(prior.mean + reach, prior.to),
    4 * width,
  );
  const rough = coarse.map(logDensity);
  const floor = rough.reduce((top, value) => Math.max(top, value)) - NEGLIGIBLE;
  const first = Math.max(rough.findIndex((value) => value > floor) - 1, 0);
  const last = Math.min(rough.findLastIndex((value) => value > floor) + 1, coarse.length - 1);

  const [from, to] = [coarse[first], coarse[last]];
  const step = prior.precision > 0 ? width / 2 : Math.min(width / 16, (to - from) / FEWEST_STEPS_IF_CUT_OFF);
  const nodes = nodesAcross(from, to, step);
  const logs = nodes.map(logDensity);
  const top = logs.reduce((most, value) => Math.max(most, value));
  const weights = logs.map(
    (value, g) => Math.exp(value - top) * (END_WEIGHTS[Math.min(g, nodes.length - 1 - g)] ?? 1),
  );
  const mass = sum(weights);
  const theta = dot(weights, nodes) / mass;
  const variance = weights.reduce((sum, weight, g) => sum + weight * (nodes[g] - theta) ** 2, 0) / mass;
  return { theta, se: Math.sqrt(variance), atBound: false };
}
