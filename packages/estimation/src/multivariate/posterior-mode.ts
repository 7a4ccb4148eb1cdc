import { type Answers, type ItemBank, LikelihoodTerms } from "@thetakit/irt-core/internal";
import type { AbilityModel } from "./ability-model.js";
import { choleskyInPlace, choleskyInverse, choleskyLogDeterminant, choleskySolve } from "./cholesky.js";
import { LogPosterior } from "./log-posterior.js";
import { MultivariateNormal } from "./normal.js";

const MOST_STEPS = 200;
const MOST_HALVINGS = 40;
/** The search ends when the step still to go is this short, in posterior standard deviations. */
const TOLERANCE = 1e-5;
/** In prior standard deviations. A longer step could jump past the nearest mode. */
const LONGEST_STEP = 1;
/** Most searches end within this many steps. Later ones also pay to check that the posterior rises. */
const UNCHECKED_STEPS = 7;
/** The least that an answer may leave of the determinant of the information, in the shortcut. */
const LEAST_DETERMINANT_RATIO = 0.1;

/**
 * The mode of a multivariate posterior, by Newton's method with Fisher scoring where the observed information
 * is not positive definite (Segall, 1996; 2001, appendix). One object serves one person after another.
 */
export class PosteriorMode {
  /** In the order of the bank's dimensions, then any η. The next `find` starts from here. */
  readonly mode: Float64Array;
  /** Whether the last search met its tolerance. */
  converged = true;
  private readonly size: number;
  protected readonly prior: MultivariateNormal;
  protected readonly posterior: LogPosterior;
  private readonly factor: Float64Array;
  private readonly step: Float64Array;
  private readonly observed: Float64Array;
  private readonly fisher: Float64Array;
  private observedIsCurrent = false;
  private readonly terms = new LikelihoodTerms();

  constructor(
    protected readonly bank: ItemBank,
    model: AbilityModel,
  ) {
    this.prior = new MultivariateNormal(model);
    this.size = this.prior.size;
    this.posterior = new LogPosterior(bank, this.prior, model.link);
    this.mode = this.prior.mean.slice();
    this.step = new Float64Array(this.size);
    this.factor = new Float64Array(this.size ** 2);
    this.observed = new Float64Array(this.size ** 2);
    this.fisher = new Float64Array(this.size ** 2);
  }

  /** Forgets the last person: the next search starts from the prior mean. */
  reset(): void {
    this.mode.set(this.prior.mean);
  }

  /** Searches from `mode`. Under a model with a link, the first `initialCount` answers are the initial ones. */
  find(answers: Answers, initialCount: number = answers.length): void {
    const { posterior, mode, step, size } = this;
    posterior.use(answers, initialCount);
    posterior.differentiate(mode);
    this.observedIsCurrent = false;
    for (let steps = 0; ; steps++) {
      this.factorInformation();
      step.set(posterior.gradient);
      choleskySolve(this.factor, size, step);
      // The square of the Newton decrement.
      const decrement = this.slopeAlongStep();
      this.converged = decrement < TOLERANCE ** 2;
      if (this.converged || steps === MOST_STEPS) return;
      this.lineSearch(decrement, steps >= UNCHECKED_STEPS);
    }
  }

  /** The inverse of the observed information at the mode, row by row. Valid until the next `find`. */
  observedCovariance(): Float64Array {
    if (!this.observedIsCurrent) choleskyInverse(this.factor, this.size, this.observed);
    this.observedIsCurrent = true;
    return this.observed;
  }

  /** The inverse of Fisher information plus prior precision, row by row. Valid until the next `find`. */
  fisherCovariance(): Float64Array {
    this.posterior.writeInformation(this.mode, "fisher", this.factor);
    choleskyInPlace(this.factor, this.size);
    choleskyInverse(this.factor, this.size, this.fisher);
    this.factorInformation();
    return this.fisher;
  }

  /** ln p(answers) by Laplace's method (Segall, 2001, equation 12). The answers must not have changed. */
  logEvidence(): number {
    const logDeterminants = this.prior.logDeterminant + choleskyLogDeterminant(this.factor, this.size);
    return this.posterior.value(this.mode) - logDeterminants / 2;
  }

  /**
   * By response, what a verification item would multiply the evidence by if the mode stayed where it is:
   * p(u | θ̂)/√(1 + J·w′Σw), with J the answer's observed information and w the item's loadings
   * (Segall, 2001, section 3.4.2). The factors need not sum to 1.
   */
  forecast(item: number, factors: Float64Array, from = 0): void {
    const covariance = this.observedCovariance();
    const loadings = this.bank.loadings[item];
    let variance = 0;
    for (let i = 0; i < loadings.length; i++) {
      for (let j = 0; j < loadings.length; j++) {
        const cell = loadings[i].dimension * this.size + loadings[j].dimension;
        variance += loadings[i].weight * loadings[j].weight * covariance[cell];
      }
    }
    const curve = this.bank.curves[item];
    const theta = this.bank.abilityAlong(item, this.mode);
    for (let response = 0; response < curve.categories; response++) {
      this.terms.clear();
      curve.addTerms(theta, response, this.terms);
      const ratio = Math.max(1 + this.terms.observedInformation * variance, LEAST_DETERMINANT_RATIO);
      factors[from + response] = curve.probability(theta, response) / Math.sqrt(ratio);
    }
  }

  private factorInformation(): void {
    this.posterior.writeInformation(this.mode, "observed", this.factor);
    if (choleskyInPlace(this.factor, this.size)) return;
    this.posterior.writeInformation(this.mode, "fisher", this.factor);
    choleskyInPlace(this.factor, this.size);
  }

  private slopeAlongStep(): number {
    let slope = 0;
    for (let i = 0; i < this.size; i++) slope += this.step[i] * this.posterior.gradient[i];
    return slope;
  }

  /** Takes `step`, halving it while it lands on a slope as steep as the one left behind, or lower down. */
  private lineSearch(decrement: number, checked: boolean): void {
    const { posterior, mode, step, size } = this;
    let share = 1;
    for (let i = 0; i < size; i++) {
      share = Math.min(share, (LONGEST_STEP * this.prior.sd(i)) / Math.abs(step[i]));
    }
    const height = checked ? posterior.value(mode) : 0;
    const floor = height - 1e-13 * Math.abs(height);
    for (let i = 0; i < size; i++) mode[i] += share * step[i];
    for (let halvings = 0; ; halvings++) {
      posterior.differentiate(mode);
      const accepted =
        this.slopeAlongStep() > -0.8 * decrement && (!checked || posterior.value(mode) >= floor);
      if (accepted || halvings === MOST_HALVINGS) return;
      share /= 2;
      for (let i = 0; i < size; i++) mode[i] -= share * step[i];
    }
  }
}
