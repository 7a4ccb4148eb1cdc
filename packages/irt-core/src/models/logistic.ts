import type { Item, ParameterValues } from "../item.js";
import type { ItemCurve, LikelihoodTerms } from "../item-curve.js";
import type { ItemModel } from "../item-model.js";
import {
  commonDiscrimination,
  difficulty,
  discrimination,
  guessing,
  upperAsymptote,
} from "./common-parameters.js";
import { searchPeak } from "./peak-search.js";
import { logSigmoid, sigmoid } from "./sigmoid.js";

/** Keeps 1/P finite where P underflows. */
const LEAST_PROBABILITY = 1e-300;

/**
 * P(θ) = c + (d − c)·σ(z), z = D·a·(θ − b) (Birnbaum, 1968; Barton and Lord, 1981).
 * With s = σ(z) and t = σ(−z): P′ = D·a·(d − c)·s·t and P″ = D·a·(t − s)·P′. Ratios to P and Q are taken
 * before any product, which keeps them finite in the tails.
 */
class LogisticCurve implements ItemCurve {
  readonly categories = 2;
  readonly slope: number;
  /** J is (D·a)² times a difference of two products like s·t, each from 0 to 1/4. */
  readonly informationBound: number;
  readonly isConcave: boolean;
  readonly location: number;
  private readonly D: number;
  private readonly guessing: number;
  private readonly slipping: number;
  private readonly span: number;

  constructor({ a, b, c, d, D }: Item) {
    this.slope = D * a;
    this.informationBound = this.slope ** 2 / 4;
    this.isConcave = c === 0 && d === 1;
    this.location = Number(b);
    this.D = D;
    this.guessing = c;
    this.slipping = 1 - d;
    this.span = d - c;
  }

  probability(theta: number, response: number): number {
    const z = this.slope * (theta - this.location);
    return response === 1 ? this.guessing + this.span * sigmoid(z) : this.slipping + this.span * sigmoid(-z);
  }

  logProbability(theta: number, response: number): number {
    const floor = response === 1 ? this.guessing : this.slipping;
    if (floor > 0) return Math.log(this.probability(theta, response));
    return Math.log(this.span) + logSigmoid((2 * response - 1) * this.slope * (theta - this.location));
  }

  information(theta: number): number {
    const odds = this.odds(theta);
    const t = 1 / (1 + odds);
    const s = odds * t;
    return this.slope * t * this.share(s, this.guessing) * (this.slope * s * this.share(t, this.slipping));
  }

  /** J ≤ (D·a)²·s·t, and 1/(s·t) = 2 + 2·cosh z ≥ 4 + z² + z⁴/12. */
  informationBoundBetween(from: number, to: number): number {
    const { slope, location } = this;
    const z = slope * (location < from ? from - location : location > to ? location - to : 0);
    return (slope * slope) / (4 + z * z * (1 + (z * z) / 12));
  }

  addTerms(theta: number, response: number, sums: LikelihoodTerms): void {
    const odds = this.odds(theta);
    const t = 1 / (1 + odds);
    const s = odds * t;
    const ifRight = this.slope * t * this.share(s, this.guessing);
    const ifWrong = this.slope * s * this.share(t, this.slipping);
    const score = response * ifRight - (1 - response) * ifWrong;
    const secondOverFirst = this.slope * (t - s);
    sums.score += score;
    sums.observedInformation += score * (score - secondOverFirst);
    sums.information += ifRight * ifWrong;
    sums.warm += ifRight * ifWrong * secondOverFirst;
  }

  gradient(theta: number, response: number): ParameterValues {
    const sign = 2 * response - 1;
    const z = this.slope * (theta - this.location);
    const byLogit =
      sign *
      sigmoid(-sign * z) *
      this.share(sigmoid(sign * z), response === 1 ? this.guessing : this.slipping);
    const byProbability = sign / Math.max(this.probability(theta, response), LEAST_PROBABILITY);
    return {
      a: byLogit * this.D * (theta - this.location),
      b: -byLogit * this.slope,
      c: byProbability * sigmoid(-z),
      d: byProbability * sigmoid(z),
    };
  }

  /** With d = 1, b + ln((1 + √(1 + 8c))/2)/(D·a) (Lord, 1980). */
  peak(): number {
    if (this.slipping > 0) return searchPeak(this, [this.location]);
    return this.location + Math.log((1 + Math.sqrt(1 + 8 * this.guessing)) / 2) / this.slope;
  }

  /** e^z, held below overflow. */
  private odds(theta: number): number {
    const z = this.slope * (theta - this.location);
    return Math.exp(Math.min(z, 700));
  }

  /** The part of a response's probability that comes from the sigmoid and not from its floor. */
  private share(sigmoidValue: number, floor: number): number {
    return floor === 0 ? 1 : (this.span * sigmoidValue) / (floor + this.span * sigmoidValue);
  }
}

const curve = (item: Item): ItemCurve => new LogisticCurve(item);

export const logisticModels: readonly ItemModel[] = [
  {
    name: "1PL",
    description: "Rasch: difficulty alone",
    parameters: [commonDiscrimination, difficulty],
    example: { b: 0.5 },
    curve,
  },
  {
    name: "2PL",
    description: "Difficulty and discrimination",
    parameters: [discrimination, difficulty],
    example: { a: 1.2, b: 0.5 },
    curve,
  },
  {
    name: "3PL",
    description: "2PL with a lower asymptote",
    parameters: [discrimination, difficulty, guessing],
    example: { a: 1.2, b: 0.5, c: 0.2 },
    curve,
  },
  {
    name: "4PL",
    description: "3PL with an upper asymptote",
    parameters: [discrimination, difficulty, guessing, upperAsymptote],
    example: { a: 1.2, b: 0.5, c: 0.2, d: 0.9 },
    curve,
  },
];
