import { PoolRows, PosteriorMode } from "@thetakit/estimation/internal";
import { AnswerList, type Answers, type ItemBank, mention } from "@thetakit/irt-core/internal";
import { enhancedModel } from "../population/models.js";
import type { ResolvedPopulation } from "../population/population.js";
import type { EvidenceMethod, EvidenceTracker } from "./tracker.js";

/** Segall (2001), equation 12. */
class LaplaceTracker implements EvidenceTracker {
  logAuthentic = 0;
  logEnhanced = 0;
  private readonly answers = new AnswerList();
  private initialCount = 0;
  private readonly rows: PoolRows;
  private readonly authentic: PosteriorMode;
  private readonly enhanced: PosteriorMode;
  /** For exact forecasts: a tracker that tries each response out. */
  private readonly trial: LaplaceTracker | undefined;

  constructor(
    private readonly bank: ItemBank,
    population: ResolvedPopulation,
    exactForecasts: boolean,
  ) {
    this.rows = new PoolRows(bank);
    this.authentic = new PosteriorMode(bank, { mean: population.mean, covariance: population.covariance });
    this.enhanced = new PosteriorMode(bank, enhancedModel(population));
    this.trial = exactForecasts ? new LaplaceTracker(bank, population, false) : undefined;
  }

  get logBayesFactor(): number {
    return this.logEnhanced - this.logAuthentic;
  }

  start(initial: Answers): void {
    this.copyAnswers(initial, initial.length);
    this.weighAfresh();
  }

  add(item: number, response: number): void {
    this.answers.push(item, response);
    this.weighAfresh();
  }

  forecastPool(authentic: Float64Array, enhanced: Float64Array): void {
    for (const item of this.rows.items) this.forecast(item, authentic, enhanced, this.rows.firstRows[item]);
  }

  forecast(item: number, authentic: Float64Array, enhanced: Float64Array, from = 0): void {
    const { trial } = this;
    if (!trial) {
      this.authentic.forecast(item, authentic, from);
      this.enhanced.forecast(item, enhanced, from);
      return;
    }
    for (let response = 0; response < this.bank.curves[item].categories; response++) {
      trial.copyAnswers(this.answers, this.initialCount);
      trial.authentic.mode.set(this.authentic.mode);
      trial.enhanced.mode.set(this.enhanced.mode);
      trial.answers.push(item, response);
      trial.weigh();
      authentic[from + response] = Math.exp(trial.logAuthentic - this.logAuthentic);
      enhanced[from + response] = Math.exp(trial.logEnhanced - this.logEnhanced);
    }
  }

  private copyAnswers({ length, items, responses }: Answers, initialCount: number): void {
    this.answers.clear();
    for (let k = 0; k < length; k++) this.answers.push(items[k], responses[k]);
    this.initialCount = initialCount;
  }

  /** From the prior mean: where there are two modes, the last one would make the order of answers matter. */
  private weighAfresh(): void {
    this.authentic.reset();
    this.enhanced.reset();
    this.weigh();
  }

  private weigh(): void {
    this.authentic.find(this.answers);
    this.enhanced.find(this.answers, this.initialCount);
    this.logAuthentic = this.authentic.logEvidence();
    this.logEnhanced = this.enhanced.logEvidence();
  }
}

export const laplace: EvidenceMethod = {
  name: "laplace",
  description: "Segall's method: a normal curve at each model's mode; understates the evidence of help",
  defaultLink: "log",
  defaultOccasionSd: 0,
  objection(_bank, { link, occasionSd, occasionMean }): string | undefined {
    if (link !== "log") {
      return `laplace needs gains with the log link, but the population has "${link}"; use ${mention("method")} ep, or leave out gain`;
    }
    if (occasionSd === 0 && occasionMean === 0) return undefined;
    return `laplace assumes no change between occasions, but the population states one; use ${mention("method")} ep, or leave out occasionSd and occasionMean`;
  },
  prepare: (bank, population, { exactForecasts = false }): EvidenceTracker =>
    new LaplaceTracker(bank, population, exactForecasts),
};
