import { type AbilityTracker, createScoringEstimator } from "@thetakit/estimation/internal";
import { AnswerList, type Answers, type ItemBank } from "@thetakit/irt-core/internal";
import type { ResolvedAbilities } from "./population.js";

/**
 * A person's initial score: the weighted mean of each dimension's own EAP, under that dimension's marginal in the
 * population. A dimension without answers counts at its mean. A cross-loading item counts on each of its dimensions.
 */
export class InitialScorer {
  /** By dimension, for the answers last scored: the EAP, and its standard error. */
  readonly theta: Float64Array;
  readonly se: Float64Array;
  private readonly estimators: AbilityTracker[];
  private readonly answers: AnswerList[];

  constructor(
    private readonly bank: ItemBank,
    private readonly abilities: ResolvedAbilities,
  ) {
    const { mean, covariance } = abilities;
    this.theta = new Float64Array(mean.length);
    this.se = new Float64Array(mean.length);
    this.answers = mean.map(() => new AnswerList());
    this.estimators = mean.map((centre, k) =>
      createScoringEstimator(bank, "eap", { prior: { mean: centre, sd: Math.sqrt(covariance[k][k]) } }),
    );
  }

  score({ length, items, responses }: Answers): number {
    const { mean, covariance, weights } = this.abilities;
    for (const answers of this.answers) answers.clear();
    for (let k = 0; k < length; k++) {
      for (const { dimension } of this.bank.loadings[items[k]])
        this.answers[dimension].push(items[k], responses[k]);
    }
    let score = 0;
    for (let k = 0; k < mean.length; k++) {
      const estimate = this.answers[k].length > 0 ? this.estimators[k].score(this.answers[k]) : undefined;
      this.theta[k] = estimate?.theta ?? mean[k];
      this.se[k] = estimate?.se ?? Math.sqrt(covariance[k][k]);
      score += weights[k] * this.theta[k];
    }
    return score;
  }
}
