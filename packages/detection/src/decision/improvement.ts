import { ExpectationPropagation, PosteriorMode, TabulatedLikelihood } from "@thetakit/estimation/internal";
import {
  AnswerList,
  type Answers,
  type BothOccasions,
  type ItemBank,
  NO_ANSWERS,
  normalCdf,
  normalQuantile,
} from "@thetakit/irt-core/internal";
import { authenticModel } from "../population/models.js";
import type { ResolvedPopulation } from "../population/population.js";

/** The middle of a cohort, and its improvers: the shares of honest people who beat two quantiles of their prediction. */
export const UPPER_TAILS = [0.5, 0.05] as const;

const QUANTILES = UPPER_TAILS.map((tail) => -normalQuantile(tail));

/** Of the proctored abilities, and then of any other variables. The covariance is read from its lower triangle. */
interface Moments {
  readonly mean: Float64Array;
  readonly covariance: Float64Array;
}

type Posterior = (initial: Answers, verification: Answers) => Moments;

function posteriorByEp(bank: ItemBank, population: ResolvedPopulation): Posterior {
  const likelihood = new TabulatedLikelihood(bank, population, population.occasionMean);
  const authentic = new ExpectationPropagation(likelihood, authenticModel(population));
  return (initial, verification) => {
    likelihood.start(initial, verification);
    authentic.start();
    return authentic.posterior;
  };
}

/** For cross-loading items, which only `laplace` weighs. It allows no change between the occasions. */
function posteriorByMode(bank: ItemBank, { mean, covariance }: ResolvedPopulation): Posterior {
  const posterior = new PosteriorMode(bank, { mean, covariance });
  const pooled = new AnswerList();
  return (...occasions) => {
    pooled.clear();
    for (const { length, items, responses } of occasions)
      for (let k = 0; k < length; k++) pooled.push(items[k], responses[k]);
    posterior.reset();
    posterior.find(pooled);
    return { mean: posterior.mode, covariance: posterior.observedCovariance() };
  };
}

/**
 * Whether a person did better under a proctor than their initial answers predict for an honest person. With θ the sum
 * of the proctored abilities that count, and c the point that θ passes with probability q given the initial answers,
 * it gives P(θ > c | all answers). By the law of total probability that has mean q among honest people, whoever is
 * invited on their initial answers, however items are chosen, and whenever the test stops.
 */
export class Improvement {
  /** The key and weighted dimensions. Answers on the others are left out: an honest person need not try there. */
  private readonly dimensions: number[];
  private readonly counts: boolean[];
  private readonly posterior: Posterior;
  private readonly initial = new AnswerList();
  private readonly verification = new AnswerList();

  constructor(bank: ItemBank, population: ResolvedPopulation) {
    const { dimensions, key, weights } = population;
    this.dimensions = dimensions.flatMap((name, k) => (key.includes(name) || weights[k] > 0 ? [k] : []));
    this.counts = bank.loadings.map((loadings) =>
      loadings.some(({ dimension }) => this.dimensions.includes(dimension)),
    );
    this.posterior = (bank.hasCrossLoadings ? posteriorByMode : posteriorByEp)(bank, population);
  }

  /** A probability for each q of `UPPER_TAILS`, or null unless both occasions have answers that count. */
  of(person: BothOccasions): number[] | null {
    const initial = this.thoseThatCount(person.initial, this.initial);
    const verification = this.thoseThatCount(person.verification, this.verification);
    if (initial.length === 0 || verification.length === 0) return null;
    const predicted = this.sumOf(this.posterior(initial, NO_ANSWERS));
    const found = this.sumOf(this.posterior(initial, verification));
    return QUANTILES.map((z) => normalCdf((found.mean - predicted.mean - z * predicted.sd) / found.sd));
  }

  private thoseThatCount({ length, items, responses }: Answers, kept: AnswerList): Answers {
    kept.clear();
    for (let k = 0; k < length; k++) if (this.counts[items[k]]) kept.push(items[k], responses[k]);
    return kept;
  }

  private sumOf({ mean, covariance }: Moments): { mean: number; sd: number } {
    let [sum, variance] = [0, 0];
    for (const i of this.dimensions) {
      sum += mean[i];
      for (const j of this.dimensions) variance += covariance[Math.max(i, j) * mean.length + Math.min(i, j)];
    }
    return { mean: sum, sd: Math.sqrt(variance) };
  }
}
