import type { ParameterValues } from "./item.js";

/** Sums over answers, at one θ, of what estimators need. Reuse one object: `clear`, then `addTerms`. */
export class LikelihoodTerms {
  /** S = d ln L / dθ */
  score = 0;
  /** J = −d² ln L / dθ², which can be negative when there is guessing. */
  observedInformation = 0;
  /** I = Σ P′²/P over categories */
  information = 0;
  /** H = Σ P′P″/P over categories (Warm, 1989) */
  warm = 0;

  clear(): void {
    this.score = 0;
    this.observedInformation = 0;
    this.information = 0;
    this.warm = 0;
  }
}

/**
 * An item's response function along the one direction that it measures. For a cross-loading item that is
 * the weighted mean of abilities given by `ItemBank.abilityAlong`. Every value is finite at any finite θ.
 */
export interface ItemCurve {
  /** Responses run from 0 to `categories` − 1. */
  readonly categories: number;
  /** D·a, or the most by which the log odds of adjacent categories change for each unit of θ. */
  readonly slope: number;
  /**
   * No answer at any θ has |J| above this, and so Fisher information is never above it either. Nor is |dJ/dθ| above
   * (`categories` − 1)·`slope` times this.
   */
  readonly informationBound: number;
  /**
   * A quick bound on J between two abilities, which lets `mei` pass over most items. Only a curve whose |d ln P/dθ|
   * never exceeds `slope` may give one.
   */
  informationBoundBetween?(from: number, to: number): number;
  /** Whether ln P is concave in θ for every response, so that a likelihood has one mode. */
  readonly isConcave: boolean;
  /** The difficulty, or the mean threshold. */
  readonly location: number;
  probability(theta: number, response: number): number;
  logProbability(theta: number, response: number): number;
  /** Fisher information. */
  information(theta: number): number;
  addTerms(theta: number, response: number, sums: LikelihoodTerms): void;
  /** ∂ ln P/∂ each of the model's parameters. */
  gradient(theta: number, response: number): ParameterValues;
  /** The θ at which information is greatest. */
  peak(): number;
}

/** The response that a uniform draw on [0, 1) gives, so that with ordered categories a higher θ never gives a lower one. */
export function drawResponse(curve: ItemCurve, theta: number, uniform: number): number {
  let remaining = uniform;
  for (let response = curve.categories - 1; response > 0; response--) {
    remaining -= curve.probability(theta, response);
    if (remaining < 0) return response;
  }
  return 0;
}

/** The probability of each response. */
export function categoryChances(curve: ItemCurve, theta: number): number[] {
  const chances: number[] = [];
  for (let k = 0; k < curve.categories; k++) chances.push(curve.probability(theta, k));
  return chances;
}
