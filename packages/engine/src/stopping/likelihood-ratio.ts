import type { AnswerFollower } from "@thetakit/estimation";
import {
  evenGrid,
  type ItemBank,
  normalCdf,
  normalDensity,
  ResponseTable,
} from "@thetakit/irt-core/internal";
import { numberOption, type SelectionContext } from "@thetakit/selection";
import * as z from "zod";
import { type Classifier, defineClassifier } from "./classifier.js";

const GLR_NODES = 41;

const options = z.object({
  delta: numberOption(0, 1000)
    .default(0.3)
    .describe("half the width of the indifference region around the cut"),
  alpha: numberOption(0, 0.5).default(0.05).describe("the most passes among people at cut − delta"),
  beta: numberOption(0, 0.5).default(0.05).describe("the most fails among people at cut + delta"),
});

/** The largest log-likelihood over a set of abilities. */
class BestLikelihood implements AnswerFollower {
  value = 0;
  private readonly sums: Float64Array;
  private readonly table: ResponseTable;

  constructor(bank: ItemBank, abilities: Float64Array) {
    this.sums = new Float64Array(abilities.length);
    this.table = new ResponseTable(bank, (curve, response) =>
      abilities.map((theta) => curve.logProbability(theta, response)),
    );
  }

  reset(): void {
    this.sums.fill(0);
    this.value = 0;
  }

  add(item: number, response: number): void {
    const { sums } = this;
    const row = this.table.row(item, response);
    let best = -Infinity;
    for (let g = 0; g < sums.length; g++) {
      sums[g] += row[g];
      if (sums[g] > best) best = sums[g];
    }
    this.value = best;
  }
}

/** The abilities on one side of the indifference region, and the log ratio that decides for them. */
interface Hypothesis {
  readonly abilities: Float64Array;
  readonly bound: number;
}

function ratioTest(context: SelectionContext, pass: Hypothesis, fail: Hypothesis): Classifier {
  const above = context.follow(new BestLikelihood(context.bank, pass.abilities));
  const below = context.follow(new BestLikelihood(context.bank, fail.abilities));
  return () => {
    if (above.value - below.value >= pass.bound) return "pass";
    return below.value - above.value >= fail.bound ? "fail" : null;
  };
}

function waldBound(error: number, oppositeError: number): number {
  return Math.log((1 - oppositeError) / error);
}

/**
 * Wald's bound is too low for a ratio that is maximised over θ. With z = √(2·bound), a person at the edge crosses
 * with probability about 2Φ(−z) + ½·z·φ(z)·ln(I₁/I₀), as in a repeated significance test. It runs from one item's
 * information, I₀, to I₁ = (z/2δ)², after which the ratio is the simple one.
 */
function generalizedBound(error: number, least: number, delta: number, itemInformation: number): number {
  const crossing = (bound: number): number => {
    const critical = Math.sqrt(2 * bound);
    const looks = Math.max(Math.log((critical / (2 * delta)) ** 2 / itemInformation), 0);
    return 2 * normalCdf(-critical) + (critical * normalDensity(critical) * looks) / 2;
  };
  let bound = least;
  while (crossing(bound) > error) bound += 0.01;
  return bound;
}

/** Wald (1947); Reckase (1983). */
export const sprt = defineClassifier({
  name: "sprt",
  description: "Sequential probability ratio test between the two edges of the indifference region",
  options,
  create: (context, cut, { delta, alpha, beta }): Classifier =>
    ratioTest(
      context,
      { abilities: Float64Array.of(cut + delta), bound: waldBound(alpha, beta) },
      { abilities: Float64Array.of(cut - delta), bound: waldBound(beta, alpha) },
    ),
});

/** Bartroff, Finkelman and Lai (2008), with a bound from a formula in place of their simulated one. */
export const glr = defineClassifier({
  name: "glr",
  description:
    "Generalized likelihood ratio: the likeliest ability above the region against the likeliest below",
  options,
  create(context, cut, { delta, alpha, beta }): Classifier {
    const { bank, candidates, settings } = context;
    const [lowest, highest] = settings.range;
    const information =
      candidates.reduce((sum, item) => sum + bank.curves[item].information(cut), 1e-6) / candidates.length;
    const side = (edge: number, end: number, error: number, oppositeError: number): Hypothesis => ({
      abilities: evenGrid(edge, end, GLR_NODES),
      bound: generalizedBound(error, waldBound(error, oppositeError), delta, information),
    });
    return ratioTest(
      context,
      side(cut + delta, Math.max(highest, cut + delta), alpha, beta),
      side(cut - delta, Math.min(lowest, cut - delta), beta, alpha),
    );
  },
});
