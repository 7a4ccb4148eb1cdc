import {
  type Answers,
  clamp,
  evenGrid,
  type ItemBank,
  ResponseTable,
  sum,
} from "@thetakit/irt-core/internal";
import { type AnswerFollower, type EstimatorSettings, logPrior, priorShape } from "./estimator.js";
import { steepestInBank } from "./likelihood.js";
import { PatternTable, PRODUCT } from "./pattern-table.js";

const PRIOR_SDS = 6.5;
const FEWEST_STEPS = 64;
export const MOST_STEPS = 512;
/** The trapezoid rule is good to 1e-5 when the posterior SD is this many steps wide, */
export const LEAST_SD_IN_STEPS = 0.9;
/** and no item rises by more than this many logits in a step. */
export const MOST_LOGITS_PER_STEP = 1.2;
const RESCALE_BELOW = 1e-150;
/** Added to every weight at a rescaling, so that a node which underflowed can come back. */
const WEIGHT_FLOOR = 1e-200;

/** The most information that `length` items can hold at one θ. */
function mostInformation({ curves }: ItemBank, length: number): number {
  const locations = Float64Array.from(curves, ({ location }) => location).sort();
  const informationAt = (theta: number): number =>
    sum(
      Float64Array.from(curves, (curve) => curve.information(theta))
        .sort()
        .slice(-length),
    );
  return Math.max(
    ...evenGrid(0.05, 0.95, 10).map((share) => informationAt(locations[Math.floor(share * curves.length)])),
  );
}

/** Nodes that cover the prior, close enough for the narrowest posterior that the test can give. */
function posteriorNodes(bank: ItemBank, { prior, quadrature, length }: EstimatorSettings): Float64Array {
  if (quadrature) return evenGrid(quadrature.from, quadrature.to, quadrature.points);
  const { from, to } =
    "sd" in prior
      ? { from: prior.mean - PRIOR_SDS * prior.sd, to: prior.mean + PRIOR_SDS * prior.sd }
      : prior;
  const narrowest = 1 / Math.sqrt(mostInformation(bank, length) + priorShape(prior).precision);
  const step = Math.min(narrowest / LEAST_SD_IN_STEPS, MOST_LOGITS_PER_STEP / steepestInBank(bank));
  return evenGrid(from, to, clamp(Math.ceil((to - from) / step), FEWEST_STEPS, MOST_STEPS) + 1);
}

/** The posterior of θ as weights on fixed nodes, by the trapezoid rule. */
export class GridPosterior implements AnswerFollower {
  readonly nodes: Float64Array;
  /** Prior × likelihood × the rule's weight, not normalised: they sum to `mass`. */
  readonly weights: Float64Array;
  /** Each response's probability at each node. */
  readonly probabilities: ResponseTable;
  mass = Number.NaN;
  mean = Number.NaN;
  /** Whether this person's weights have come near underflow, after which far nodes are not exact. */
  rescaled = false;
  private readonly priorWeights: Float64Array;
  private readonly priorMean: number;
  /** Working space. */
  private readonly shares: Float64Array;
  private patterns: PatternTable | undefined;

  constructor(
    private readonly bank: ItemBank,
    settings: EstimatorSettings,
  ) {
    const prior = priorShape(settings.prior);
    this.nodes = posteriorNodes(bank, settings);
    const last = this.nodes.length - 1;
    const weights = this.nodes.map((theta, g) => {
      const density = theta < prior.from || theta > prior.to ? 0 : Math.exp(logPrior(prior, theta));
      return density * (g === 0 || g === last ? 0.5 : 1) + WEIGHT_FLOOR;
    });
    const total = sum(weights);
    this.priorWeights = weights.map((weight) => weight / total);
    this.priorMean = prior.mean;
    this.weights = this.priorWeights.slice();
    this.shares = this.priorWeights.slice();
    this.probabilities = new ResponseTable(bank, (curve, response) =>
      this.nodes.map((theta) => curve.probability(theta, response)),
    );
    this.reset();
  }

  reset(): void {
    this.weights.set(this.priorWeights);
    this.mass = 1;
    this.mean = this.priorMean;
    this.rescaled = false;
  }

  add(item: number, response: number): void {
    this.multiply(this.probabilities.row(item, response));
  }

  /** Becomes the posterior of a whole list of answers. */
  take(answers: Answers): void {
    this.patterns ??= new PatternTable(
      this.bank,
      this.probabilities,
      PRODUCT,
      this.nodes.map(() => 1),
    );
    this.patterns.combine(answers, this.shares);
    this.reset();
    this.multiply(this.shares);
  }

  /** The posterior mean after one more answer. */
  meanIf(item: number, response: number): number {
    const { nodes, weights } = this;
    const row = this.probabilities.row(item, response);
    let mass = 0;
    let moment = 0;
    for (let g = 0; g < weights.length; g++) {
      mass += weights[g] * row[g];
      moment += weights[g] * row[g] * nodes[g];
    }
    return mass > 0 ? moment / mass : this.mean;
  }

  sd(): number {
    const { nodes, weights, mean } = this;
    let sum = 0;
    for (let g = 0; g < weights.length; g++) sum += weights[g] * (nodes[g] - mean) * (nodes[g] - mean);
    return Math.sqrt(sum / this.mass);
  }

  private multiply(likelihood: Float64Array): void {
    const { nodes, weights } = this;
    let mass = 0;
    let moment = 0;
    for (let g = 0; g < weights.length; g++) {
      const weight = weights[g] * likelihood[g];
      weights[g] = weight;
      mass += weight;
      moment += weight * nodes[g];
    }
    this.mass = mass;
    if (mass > 0) this.mean = moment / mass;
    if (mass < RESCALE_BELOW) this.rescale();
  }

  private rescale(): void {
    const { weights, mass } = this;
    for (let g = 0; g < weights.length; g++) {
      weights[g] = mass > 0 ? weights[g] / mass + WEIGHT_FLOOR : this.priorWeights[g];
    }
    this.mass = 1;
    this.rescaled = true;
  }
}
