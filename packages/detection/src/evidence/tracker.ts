import type { Answers, ItemBank } from "@thetakit/irt-core";
import type { GainLink, ResolvedPopulation } from "../population/population.js";

/**
 * Weighs one person's answers under an authentic and an enhanced model, then the next person's. Everything it
 * reports depends only on what it was given since `start`, and in which order.
 */
export interface PersonEvidence {
  /** Begins a person, from their initial answers and the score that these were given. */
  start(initial: Answers, score: number): void;
  /** Adds a verification answer. */
  add(item: number, response: number): void;
  /** Above 0, the answers are likelier under the enhanced model. */
  readonly logBayesFactor: number;
  /** For a mean of Bayes factors: whether the proctored answers raised the one that home answers cannot steer. */
  readonly scoreIsDoubted?: boolean;
  /** True while the evidence is mostly about the composite, so that its subtests should take turns. */
  readonly needsTurns?: boolean;
  /** Writes what each response to each verification item would multiply each model's evidence by, as `PoolRows`. */
  forecastPool(authentic: Float64Array, enhanced: Float64Array): void;
}

/** The evidence of the whole pattern of answers, under a population's two models. */
export interface EvidenceTracker extends PersonEvidence {
  /** The answers are copied. */
  start(initial: Answers): void;
  /** ln p(answers | authentic) */
  readonly logAuthentic: number;
  /** ln p(answers | enhanced) */
  readonly logEnhanced: number;
  /** Writes, for each response to one verification item, what it would multiply each model's evidence by. */
  forecast(item: number, authentic: Float64Array, enhanced: Float64Array): void;
}

export interface TrackerOptions {
  /** For `laplace`: find both modes again for every candidate and response, in place of the paper's shortcut. */
  readonly exactForecasts?: boolean;
  /** For `ep`: take the shortcuts that plans take, which move the log Bayes factor by about 0.01. */
  readonly quick?: boolean;
}

/** What a population assumes about the two occasions. */
export interface ChangeAssumptions {
  readonly link: GainLink;
  readonly occasionSd: number;
  readonly occasionMean: number;
}

/** One entry of the registry of evidence methods. */
export interface EvidenceMethod {
  readonly name: string;
  readonly description: string;
  /** For a population that states no gain. */
  readonly defaultLink: GainLink;
  readonly defaultOccasionSd: number;
  /** Why the method cannot be used here, if it cannot. */
  objection(bank: ItemBank, assumptions: ChangeAssumptions): string | undefined;
  prepare(bank: ItemBank, population: ResolvedPopulation, options: TrackerOptions): EvidenceTracker;
}
