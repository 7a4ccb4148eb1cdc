import { type Answers, type ItemBank, LikelihoodTerms } from "@thetakit/irt-core/internal";

/**
 * The parts of lz* (Snijders, 2001; Sinharay, 2016, for polytomous items) at an ML estimate. With w = ln P and
 * r = d ln P/dθ of a response, lz* = Σ (w − E w)/√(Σ var w − (Σ cov(w, r))²/Σ var r).
 */
export class PersonFit {
  /** The log-likelihood less its expectation. */
  residual = 0;
  /** The residual's variance, less the part that estimating θ removes. */
  variance = 0;
  private readonly terms = new LikelihoodTerms();

  constructor(private readonly bank: ItemBank) {}

  measure({ items, responses, length }: Answers, theta: number): void {
    const { terms } = this;
    let residual = 0;
    let variance = 0;
    let covariance = 0;
    let information = 0;
    for (let k = 0; k < length; k++) {
      const curve = this.bank.curves[items[k]];
      let mean = 0;
      for (let response = 0; response < curve.categories; response++) {
        const w = curve.logProbability(theta, response);
        const probability = Math.exp(w);
        terms.clear();
        curve.addTerms(theta, response, terms);
        mean += probability * w;
        variance += probability * w * w;
        covariance += probability * w * terms.score;
        if (response === responses[k]) residual += w;
      }
      residual -= mean;
      variance -= mean * mean;
      information += terms.information;
    }
    this.residual = residual;
    this.variance = information > 0 ? variance - (covariance * covariance) / information : variance;
  }
}
