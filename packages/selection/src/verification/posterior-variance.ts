import { PoolRows } from "@thetakit/estimation/internal";
import type { ItemBank } from "@thetakit/irt-core";

/** What the verification rule needs to know about a person's evidence so far. */
export interface EvidenceForecaster {
  readonly logBayesFactor: number;
  /** Writes what each response to each verification item would multiply each model's evidence by, as `PoolRows`. */
  forecastPool(authentic: Float64Array, enhanced: Float64Array): void;
}

/** Keeps a response that neither model allows from giving 0/0. */
const LEAST_CHANCE = 1e-300;

function term(f: number, g: number, p: number, q: number): number {
  return (f * g) / (p * f + q * g + LEAST_CHANCE);
}

/**
 * Picks the verification item that leaves the least expected posterior variance of "this person was helped", at
 * even prior odds (Segall, 2001, equations 10 and 11). With p and q the two models' probabilities now, and fᵤ and
 * gᵤ their forecasts of response u, that variance is p·q·Σᵤ fᵤ·gᵤ/(p·fᵤ + q·gᵤ).
 */
export class PosteriorVarianceRule {
  private readonly categories: Int32Array;
  private readonly firstRows: Int32Array;
  private readonly authentic: Float64Array;
  private readonly enhanced: Float64Array;

  constructor(bank: ItemBank) {
    this.categories = Int32Array.from(bank.curves, (curve) => curve.categories);
    const { firstRows, height } = new PoolRows(bank);
    this.firstRows = firstRows;
    this.authentic = new Float64Array(height);
    this.enhanced = new Float64Array(height);
  }

  /** The best eligible candidate, the lowest bank index among equals, or −1 if none is eligible. */
  select(
    evidence: EvidenceForecaster,
    candidates: ArrayLike<number>,
    isEligible: (item: number) => boolean,
  ): number {
    const { authentic, enhanced, firstRows, categories } = this;
    evidence.forecastPool(authentic, enhanced);
    const p = 1 / (1 + Math.exp(evidence.logBayesFactor));
    const q = 1 / (1 + Math.exp(-evidence.logBayesFactor));
    let best = -1;
    let least = Infinity;
    for (let k = 0; k < candidates.length; k++) {
      const item = candidates[k];
      const first = firstRows[item];
      let left =
        term(authentic[first], enhanced[first], p, q) + term(authentic[first + 1], enhanced[first + 1], p, q);
      for (let row = first + 2; row < first + categories[item]; row++)
        left += term(authentic[row], enhanced[row], p, q);
      if ((best < 0 || left < least || (left === least && item < best)) && isEligible(item)) {
        best = item;
        least = left;
      }
    }
    return best;
  }
}
