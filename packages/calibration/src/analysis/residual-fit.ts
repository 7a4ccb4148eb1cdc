import {
  dot,
  type Item,
  type ItemCurve,
  modelOf,
  numbersIn,
  type Parameter,
  sum,
} from "@thetakit/irt-core/internal";
import { type NodeTable, nodeTable, type Population, type Posterior } from "./posterior.js";
import { addProducts, factorOf, ScoreSums, whitened } from "./score-sums.js";

/** Residuals are tested for a level, a trend, a bend and a twist over ability. */
const POWERS = [0, 1, 2, 3];
/** The weight of the products of scores seen, against those expected. */
const WIDENING = 0.2;

/** By node, the mean and variance of an item's score. */
export interface ScoreMoments {
  readonly means: Float64Array;
  readonly variances: Float64Array;
}

export function scoreMoments(chances: NodeTable, nodeCount: number): ScoreMoments {
  const [means, squares] = [1, 2].map((power) => {
    const moments = new Float64Array(nodeCount);
    for (let at = 0; at < chances.length; at++)
      moments[at % nodeCount] += Math.floor(at / nodeCount) ** power * chances[at];
    return moments;
  });
  return { means, variances: squares.map((square, node) => Math.max(square - means[node] ** 2, 0)) };
}

/** Those that were estimated from this item's answers alone, which leaves out the slope that Rasch items share. */
function ownParameters(item: Item): Parameter[] {
  return modelOf(item).parameters.filter(
    ({ role, default: shared }) => role !== "slope" || shared === undefined,
  );
}

/**
 * A test of an item's residuals x − E(x | θ), each averaged over the person's posterior (Haberman, Sinharay and Chon,
 * 2013). They are scores of the marginal likelihood, and so have mean 0 however the items were chosen.
 */
export class ResidualFit {
  private readonly sums: ScoreSums;
  /** How many parameters were estimated for the item. */
  readonly estimated: number;
  private readonly df: number;
  private readonly scores: Float64Array;
  private readonly products: Float64Array;

  constructor(
    item: Item & { readonly fixed?: boolean },
    curve: ItemCurve,
    chances: NodeTable,
    means: Float64Array,
    nodes: Float64Array,
    { mean, sd }: Population,
  ) {
    const { categories } = curve;
    const parameters = item.fixed ? [] : ownParameters(item);
    const gradients = Array.from(parameters.length > 0 ? chances : [], (_, at) => {
      const gradient = curve.gradient(nodes[at % nodes.length], Math.floor(at / nodes.length));
      const each = parameters.flatMap(({ name }) => numbersIn(gradient[name]));
      return modelOf(item).sharesSpacing ? [sum(each)] : each;
    });
    const own = (gradients[0] ?? []).map((_, k) => Float64Array.from(gradients, (gradient) => gradient[k]));
    // An item's own difficulty and slope have already taken up the level and the trend.
    const powers = POWERS.slice(item.fixed ? 0 : parameters.some(({ role }) => role === "slope") ? 2 : 1);
    const centre = mean + sd * Math.tanh((curve.location - mean) / (2 * sd));
    const bounded = nodes.map((theta) => Math.tanh((theta - centre) / (2 * sd)));
    const residuals = powers.map((power) =>
      nodeTable(categories, nodes, (_, response, node) => (response - means[node]) * bounded[node] ** power),
    );
    this.sums = new ScoreSums(chances, [...own, ...residuals]);
    this.estimated = own.length;
    this.df = powers.length;
    this.scores = new Float64Array(this.estimated + this.df);
    this.products = new Float64Array(this.scores.length ** 2);
  }

  add(posterior: Posterior, response: number): void {
    const { sums, scores } = this;
    sums.add(posterior, response);
    for (let k = 0; k < scores.length; k++) scores[k] = posterior.expect(sums.directions[k], response);
    addProducts(this.products, scores);
  }

  /** Neyman's C(α) test, which takes out the part of the residuals that the item's parameters could absorb. */
  test(): { chiSquare: number; df: number } {
    const [score, expected] = [this.sums.score(), this.sums.information()];
    // A few surprising answers make the statistic's tail too heavy, unless they also widen its variance.
    const widened = expected.map((value, at) => value + WIDENING * (this.products[at] - value));
    const statistics = [expected, widened].map((variance) => {
      const deviates = whitened(factorOf(variance, score.length), score).slice(this.estimated);
      return dot(deviates, deviates);
    });
    return { chiSquare: Math.min(...statistics), df: this.df };
  }
}
