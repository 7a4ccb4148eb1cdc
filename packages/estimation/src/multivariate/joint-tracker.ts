import { AnswerList, type Answers, type ItemBank } from "@thetakit/irt-core/internal";
import { ParameterAllowance } from "../parameter-error/allowance.js";
import type { AbilityTracker, Estimate } from "../unidimensional/estimator.js";
import { HighestMode } from "./highest-mode.js";
import type { NormalMoments } from "./normal.js";
import { PosteriorMode } from "./posterior-mode.js";

export interface JointEstimate extends Estimate {
  /** In the order of the bank's dimensions. */
  readonly dimensions: readonly Estimate[];
}

/**
 * The posterior mode on all of a bank's dimensions (Segall, 1996). As an `AbilityTracker` it follows their
 * weighted composite. Standard errors come from Fisher information and the prior, as for MAP on one dimension.
 */
export class JointTracker implements AbilityTracker {
  readonly answers = new AnswerList();
  theta: number;
  private readonly running: PosteriorMode;
  /** A reported score is the highest mode, and does not depend on the order of the answers. */
  private readonly reporting: HighestMode;
  private readonly allowance: ParameterAllowance | undefined;
  private currentCovariance: Float64Array | undefined;

  constructor(
    bank: ItemBank,
    prior: NormalMoments,
    readonly weights: Float64Array,
  ) {
    this.running = new PosteriorMode(bank, prior);
    this.reporting = new HighestMode(bank, prior);
    this.allowance = ParameterAllowance.of(bank);
    this.theta = this.composite(this.mode);
  }

  /** Provisional, by dimension. */
  get mode(): Float64Array {
    return this.running.mode;
  }

  /** Of `mode`, row by row. */
  get covariance(): Float64Array {
    this.currentCovariance ??= this.running.fisherCovariance();
    return this.currentCovariance;
  }

  reset(): void {
    this.answers.clear();
    this.running.reset();
    this.update();
  }

  add(item: number, response: number): void {
    this.answers.push(item, response);
    this.update();
  }

  thetaIf(item: number, response: number): number {
    this.answers.push(item, response);
    const { theta } = this.estimate();
    this.answers.length--;
    return theta;
  }

  provisionalSe(): number {
    return this.compositeSe(this.covariance);
  }

  estimate(): JointEstimate {
    return this.score(this.answers);
  }

  score(answers: Answers): JointEstimate {
    const { reporting, allowance } = this;
    reporting.findHighest(answers);
    const covariance = reporting.fisherCovariance();
    const size = this.weights.length;
    const dimensions: Estimate[] = [];
    for (let k = 0; k < size; k++)
      dimensions.push({ theta: reporting.mode[k], se: Math.sqrt(covariance[k * size + k]), atBound: false });
    const theta = this.composite(reporting.mode);
    if (!allowance) return { theta, se: this.compositeSe(covariance), atBound: false, dimensions };
    const widened = dimensions.map((estimate, dimension) =>
      allowance.widen(estimate, answers, { dimension, abilities: reporting.mode }),
    );
    // The errors keep their correlations.
    const factor = (k: number): number => widened[k].se / dimensions[k].se;
    const wider = covariance.map((value, at) => value * factor(Math.floor(at / size)) * factor(at % size));
    return { theta, se: this.compositeSe(wider), atBound: false, dimensions: widened };
  }

  private update(): void {
    this.running.find(this.answers);
    this.currentCovariance = undefined;
    this.theta = this.composite(this.mode);
  }

  private composite(abilities: Float64Array): number {
    let sum = 0;
    for (let k = 0; k < abilities.length; k++) sum += this.weights[k] * abilities[k];
    return sum;
  }

  private compositeSe(covariance: Float64Array): number {
    const { weights } = this;
    let variance = 0;
    for (let i = 0; i < weights.length; i++) {
      for (let j = 0; j < weights.length; j++)
        variance += weights[i] * weights[j] * covariance[i * weights.length + j];
    }
    return Math.sqrt(variance);
  }
}
