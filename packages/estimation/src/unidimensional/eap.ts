import { AnswerList, type Answers, type ItemBank, type ItemCurve } from "@thetakit/irt-core/internal";
import {
  type AbilityTracker,
  type Estimate,
  type EstimatorDefinition,
  type EstimatorSettings,
  type PriorShape,
  priorShape,
} from "./estimator.js";
import { GridPosterior, LEAST_SD_IN_STEPS, MOST_LOGITS_PER_STEP, MOST_STEPS } from "./grid-posterior.js";
import { integratePosterior } from "./posterior-integral.js";

/** The share of the posterior that an end node may hold. */
const MOST_END_WEIGHT = 4e-7;

/** An item can be too steep for the grid. One beyond it can, with guessing or slipping, raise a mode out there. */
function exceedsGrid(
  { slope, location, categories }: ItemCurve,
  response: number,
  nodes: Float64Array,
): boolean {
  if (slope * (nodes[1] - nodes[0]) > 1.001 * MOST_LOGITS_PER_STEP) return true;
  return location < nodes[0] ? response < categories - 1 : location > nodes[nodes.length - 1] && response > 0;
}

/** The posterior mean and SD (Bock and Mislevy, 1982): from the tabulated grid if it is accurate for the answers. */
class EapTracker implements AbilityTracker {
  readonly answers = new AnswerList();
  theta: number;
  readonly range: readonly [number, number];
  private readonly posterior: GridPosterior;
  private readonly prior: PriorShape;
  private readonly gridIsStated: boolean;
  /** A very wide prior can leave the largest grid too coarse even for choosing items. */
  private readonly gridIsCoarse: boolean;
  /** The items with a response that exceeds the grid; in most banks, none. */
  private readonly unusual = new Set<number>();

  constructor(
    private readonly bank: ItemBank,
    settings: EstimatorSettings,
  ) {
    this.posterior = new GridPosterior(bank, settings);
    const { nodes } = this.posterior;
    this.range = [nodes[0], nodes[nodes.length - 1]];
    this.prior = priorShape(settings.prior);
    this.gridIsStated = settings.quadrature !== undefined;
    this.gridIsCoarse = !this.gridIsStated && nodes.length > MOST_STEPS;
    this.theta = this.posterior.mean;
    for (const [item, curve] of bank.curves.entries()) {
      const exceeds = (response: number): boolean => exceedsGrid(curve, response, nodes);
      if (exceeds(0) || exceeds(curve.categories - 1)) this.unusual.add(item);
    }
  }

  reset(): void {
    this.answers.clear();
    this.posterior.reset();
    this.theta = this.posterior.mean;
  }

  add(item: number, response: number): void {
    this.answers.push(item, response);
    this.posterior.add(item, response);
    this.theta = this.gridIsCoarse && this.fallsBetweenNodes() ? this.estimate().theta : this.posterior.mean;
  }

  provisionalSe(): number {
    return this.gridIsCoarse && this.fallsBetweenNodes() ? this.estimate().se : this.posterior.sd();
  }

  thetaIf(item: number, response: number): number {
    return this.posterior.meanIf(item, response);
  }

  score(answers: Answers): Estimate {
    this.posterior.take(answers);
    return this.estimateFromPosterior(answers);
  }

  estimate(): Estimate {
    return this.estimateFromPosterior(this.answers);
  }

  private estimateFromPosterior(answers: Answers): Estimate {
    const theta = this.posterior.mean;
    const se = this.posterior.sd();
    if (this.gridIsStated || this.gridResolves(answers, se)) return { theta, se, atBound: false };
    return integratePosterior(this.bank, answers, this.prior, theta);
  }

  private fallsBetweenNodes(): boolean {
    const { nodes } = this.posterior;
    return this.posterior.sd() < (nodes[1] - nodes[0]) / 2;
  }

  private gridResolves({ items, responses, length }: Answers, sd: number): boolean {
    const { nodes, weights, mass, rescaled } = this.posterior;
    if (rescaled || sd < LEAST_SD_IN_STEPS * (nodes[1] - nodes[0])) return false;
    if (weights[0] + weights[nodes.length - 1] > MOST_END_WEIGHT * mass) return false;
    const { unusual } = this;
    for (let k = 0; unusual.size > 0 && k < length; k++) {
      if (unusual.has(items[k]) && exceedsGrid(this.bank.curves[items[k]], responses[k], nodes)) return false;
    }
    return true;
  }
}

export const eapEstimator: EstimatorDefinition = {
  name: "eap",
  description: "Posterior mean",
  usesPrior: true,
  create: (bank, settings): AbilityTracker => new EapTracker(bank, settings),
};
