import type { NamedMoments, NormalMoments } from "@thetakit/estimation";

export type Matrix = readonly (readonly number[])[];

export const POPULATION_FORMAT = "thetakit-population";
export const POPULATION_VERSION = 1;

/** "log": gain = exp(η). "sqrt": gain = max(η, 0)². */
export type GainLink = "log" | "sqrt";

/** What help adds to each ability on the initial test, through a normal variable η. */
export interface GainModel extends NormalMoments {
  readonly link: GainLink;
  /** `crossCovariance[i][j]` = cov(ηᵢ, θⱼ) */
  readonly crossCovariance: Matrix;
}

/** The people who take a test, as a user states them. Lists follow the order of `dimensions`. */
export interface Population extends NamedMoments {
  readonly format?: typeof POPULATION_FORMAT;
  readonly version?: number;
  /** The dimensions on which a surrogate must be better. By default, all. */
  readonly key?: readonly string[];
  /** Of the composite score, as a list or by name. By default, equal over `key`. */
  readonly weights?: readonly number[] | Readonly<Record<string, number>>;
  /** An honest person's abilities differ between occasions by N(0, occasionSd²·covariance). */
  readonly occasionSd?: number;
  /** What everyone's abilities rise by from the initial test to the proctored one. */
  readonly occasionMean?: number;
  readonly gain?: GainModel;
}

/** A population's abilities, in the order of a bank's dimensions. */
export interface ResolvedAbilities extends NamedMoments {
  readonly key: readonly string[];
  /** By dimension; they sum to 1. */
  readonly weights: readonly number[];
}

/** A population with every default filled in, in the order of a bank's dimensions. It is plain JSON. */
export interface ResolvedPopulation extends ResolvedAbilities {
  readonly occasionSd: number;
  /** True unless `occasionSd` was stated or fitted. */
  readonly occasionSdAssumed: boolean;
  readonly occasionMean: number;
  readonly gain: GainModel;
  /** True if `gain` comes from the surrogate generator. */
  readonly gainAssumed: boolean;
}
