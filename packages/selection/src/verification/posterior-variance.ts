import type { ItemBank } from "@thetakit/irt-core";

/** What the verification rule needs to know about a person's evidence so far. */
export interface EvidenceForecaster {
  readonly logBayesFactor: number;
  /** Writes, for each response to an item, what it would multiply each model's evidence by. */
  forecast(item: number, authentic: Float64Array, enhanced: Float64Array): void;
}

/**
 * Picks the verification item that leaves the least expected posterior variance of "this person was helped", at
 * even prior odds (Segall, 2001, equations 10 and 11). With p and q the two models' probabilities now, and fᵤ and
 * gᵤ their forecasts of response u, that variance is p·q·Σᵤ fᵤ·gᵤ/(p·fᵤ + q·gᵤ).
 */
export class PosteriorVarianceRule {
  private readonly categories: Int32Array;
  private readonly authentic: Float64Array;
  private readonly enhanced: Float64Array;

  constructor(bank: ItemBank) {
    this.categories = Int32Array.from(bank.curves, (curve) => curve.categories);
    this.authentic = new Float64Array(bank.mostCategories);
    this.enhanced = new Float64Array(bank.mostCategories);
  }

  /** The best eligible candidate, the lowest bank index among equals, or −1 if none is eligible. */
  select(
    evidence: EvidenceForecaster,
    candidates: ArrayLike<number>,
    isEligible: (item: number) => boolean,
  ): number {
    const { authentic, enhanced } = this;
    const p = 1 / (1 + Math.exp(evidence.logBayesFactor));
    const q = 1 / (1 + Math.exp(-evidence.logBayesFactor));
    let best = -1;
    let least = Infinity;
    for (let k = 0; k < candidates.length; k++) {
      const item = candidates[k];
      if (!isEligible(item)) continue;
      evidence.forecast(item, authentic, enhanced);
      let left = 0;
      for (let response = 0; response < this.categories[item]; response++) {
        const either = p * authentic[response] + q * enhanced[response];
        if (either > 0) left += (authentic[response] * enhanced[response]) / either;
      }
      if (best < 0 || left < least || (left === least && item < best)) {
        best = item;
        least = left;
      }
    }
    return best;
  }
}
