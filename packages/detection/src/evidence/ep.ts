import {
  ExpectationPropagation,
  FULL_PRECISION,
  type Precision,
  QUICK_PRECISION,
  TabulatedLikelihood,
} from "@thetakit/estimation/internal";
import { type Answers, InputError, type ItemBank, mention, NO_ANSWERS } from "@thetakit/irt-core/internal";
import { authenticModel, enhancedModel } from "../population/models.js";
import type { ResolvedPopulation } from "../population/population.js";
import type { EvidenceMethod, EvidenceTracker } from "./tracker.js";

/** Both models by expectation propagation, on one table of the likelihood. */
export class EpTracker implements EvidenceTracker {
  readonly authentic: ExpectationPropagation;
  readonly enhanced: ExpectationPropagation;
  private readonly likelihood: TabulatedLikelihood;
  private hasInitialAnswers = false;

  constructor(bank: ItemBank, population: ResolvedPopulation, precision: Precision) {
    this.likelihood = new TabulatedLikelihood(bank, population, population.occasionMean);
    this.authentic = new ExpectationPropagation(this.likelihood, authenticModel(population), precision);
    this.enhanced = new ExpectationPropagation(this.likelihood, enhancedModel(population), precision);
  }

  get logAuthentic(): number {
    return this.authentic.logEvidence;
  }

  /** The models differ only in the initial test, so without one they agree exactly. */
  get logEnhanced(): number {
    return (this.hasInitialAnswers ? this.enhanced : this.authentic).logEvidence;
  }

  get logBayesFactor(): number {
    return this.logEnhanced - this.logAuthentic;
  }

  /** Giving the verification answers here is quicker than adding them one by one. */
  start(initial: Answers, verification: Answers = NO_ANSWERS): void {
    this.hasInitialAnswers = initial.length > 0;
    this.likelihood.start(initial, verification);
    this.authentic.start();
    this.enhanced.start();
  }

  add(item: number, response: number): void {
    const dimension = this.likelihood.add(item, response);
    this.authentic.update(dimension);
    this.enhanced.update(dimension);
  }

  forecastPool(authentic: Float64Array, enhanced: Float64Array): void {
    this.authentic.forecast(authentic);
    this.enhanced.forecast(enhanced);
  }

  forecast(item: number, authentic: Float64Array, enhanced: Float64Array): void {
    const { bank, rows } = this.likelihood.grids;
    const from = rows.firstRows[item];
    if (from < 0) throw new InputError(`item "${bank.items[item].id}" is not in the verification pool`);
    const pool = [new Float64Array(rows.height), new Float64Array(rows.height)];
    this.forecastPool(pool[0], pool[1]);
    for (const [k, into] of [authentic, enhanced].entries())
      into.set(pool[k].subarray(from, from + bank.curves[item].categories));
  }
}

export const ep: EvidenceMethod = {
  name: "ep",
  description: "Expectation propagation: accurate, and allows for honest day-to-day change",
  defaultLink: "sqrt",
  defaultOccasionSd: 0.25,
  objection(bank): string | undefined {
    if (!bank.hasCrossLoadings) return undefined;
    const { id } = bank.items[bank.loadings.findIndex((loadings) => loadings.length > 1)];
    return `ep needs items that each measure one dimension, but item "${id}" loads on several; use ${mention("method")} laplace`;
  },
  prepare: (bank, population, { quick }): EvidenceTracker =>
    new EpTracker(bank, population, quick ? QUICK_PRECISION : FULL_PRECISION),
};
