import {
  type Answers,
  hasStandardErrors,
  type ItemBank,
  LikelihoodTerms,
  varianceOfExpectation,
} from "@thetakit/irt-core/internal";
import { LARGEST_SE } from "../unidimensional/estimating-equation.js";
import type { Estimate } from "../unidimensional/estimator.js";
import { slopeShrinkage } from "./slope-shrinkage.js";

/** An item's terms are kept for each tenth of a logit. They change too slowly for more to show in a standard error. */
const STEPS_PER_LOGIT = 10;

/**
 * Between the errors of two items. They share the error of the scale's origin and unit, whose variance is about
 * (1 + θ²/2)/N after a calibration on N people; that of a useful item's location is some five times as much.
 */
const CORRELATION = 0.2;

interface ItemTerms {
  readonly information: number;
  /** The part of it that rests on an overestimated slope. */
  readonly overstated: number;
  /** The SD of the mean of the item's score function, from error in its parameters. */
  readonly error: number;
}

const allowances = new WeakMap<ItemBank, ParameterAllowance | undefined>();

/**
 * Widens standard errors for error in the items' parameters, and leaves estimates as they are. With T = 1/se²,
 *   se′ = √(T + V) / (T − Σ (1 − rᵢ)·Iᵢ).
 * V carries the errors into the score function (Cheng and Yuan, 2010). rᵢ is an item's expected true slope over its
 * estimated one: adaptive rules favour overestimated slopes (van der Linden and Glas, 2000), and the score function's
 * true slope in θ is Σ rᵢ·Iᵢ, while its variance stays near Σ Iᵢ.
 */
export class ParameterAllowance {
  private readonly ratios: Float64Array;
  private readonly terms: Map<number, ItemTerms>[];

  private constructor(private readonly bank: ItemBank) {
    this.ratios = slopeShrinkage(bank);
    this.terms = bank.items.map(() => new Map());
  }

  /** Undefined for a bank without standard errors. */
  static of(bank: ItemBank): ParameterAllowance | undefined {
    if (!allowances.has(bank))
      allowances.set(bank, bank.items.some(hasStandardErrors) ? new ParameterAllowance(bank) : undefined);
    return allowances.get(bank);
  }

  /** For an estimate of one of several dimensions, `joint` says which, and gives the abilities on all. */
  widen(
    { theta, se, atBound }: Estimate,
    { items, length }: Pick<Answers, "items" | "length">,
    joint?: { readonly dimension: number; readonly abilities: Float64Array },
  ): Estimate {
    const { bank } = this;
    let [information, overstated, errors, squaredErrors] = [0, 0, 0, 0];
    for (let k = 0; k < length; k++) {
      const item = items[k];
      const loading = joint
        ? (bank.loadings[item].find(({ dimension }) => dimension === joint.dimension)?.weight ?? 0)
        : 1;
      if (loading === 0) continue;
      const terms = this.termsAt(item, joint ? bank.abilityAlong(item, joint.abilities) : theta);
      information += loading ** 2 * terms.information;
      overstated += loading ** 2 * terms.overstated;
      errors += loading * terms.error;
      squaredErrors += (loading * terms.error) ** 2;
    }
    const variance = CORRELATION * errors ** 2 + (1 - CORRELATION) * squaredErrors;
    // A posterior can be wider than the items' information says.
    const precision = Math.max(se ** -2, information);
    const factor = Math.sqrt(1 + variance / precision) / (1 - Math.max(overstated, 0) / precision);
    return { theta, se: Math.min(se * factor, LARGEST_SE), atBound };
  }

  private termsAt(item: number, ability: number): ItemTerms {
    const curve = this.bank.curves[item];
    const step = Math.round(ability * curve.slope * STEPS_PER_LOGIT);
    const known = this.terms[item].get(step);
    if (known) return known;
    const theta = step / (curve.slope * STEPS_PER_LOGIT);
    const scores = Array.from({ length: curve.categories }, (_, response) => {
      const sums = new LikelihoodTerms();
      curve.addTerms(theta, response, sums);
      return sums.score;
    });
    const information = curve.information(theta);
    const variance = varianceOfExpectation(this.bank.items[item], curve, theta, scores);
    const terms = {
      information,
      overstated: (1 - this.ratios[item]) * information,
      // The delta method has no bound, but a mean cannot vary by more than the score function itself does.
      error: Math.sqrt(Math.min(variance, information)),
    };
    this.terms[item].set(step, terms);
    return terms;
  }
}
