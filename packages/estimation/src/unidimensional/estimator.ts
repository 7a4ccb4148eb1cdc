import type { Answers, ItemBank } from "@thetakit/irt-core";

export interface NormalPrior {
  readonly mean: number;
  readonly sd: number;
}

export interface UniformPrior {
  readonly from: number;
  readonly to: number;
}

export type Prior = NormalPrior | UniformPrior;

export interface EstimatorSettings {
  /** For MAP, BWLE, EAP and Owen. Default N(0, 1). */
  readonly prior: Prior;
  /** Where ML, WLE, BWLE and MAP look for their optimum. Default [−4, 4], or ±4 SD of a prior centred beyond ±10. */
  readonly range: readonly [number, number];
  /** Makes EAP the trapezoid rule on this grid, to match another program. Without it EAP is the integral. */
  readonly quadrature?: { readonly from: number; readonly to: number; readonly points: number };
  /** The most answers that a person will give. It sizes tables, and does not limit anything. */
  readonly length: number;
}

export interface Estimate {
  readonly theta: number;
  readonly se: number;
  /** The optimum lies at an end of the range, so the answers give no estimate inside it. */
  readonly atBound: boolean;
}

/** Something that follows one person's answers, and then the next person's. */
export interface AnswerFollower {
  reset(): void;
  add(item: number, response: number): void;
}

/**
 * An ability estimate that is updated answer by answer. The provisional figures come from tables, and are
 * good to about 0.001; `estimate` is for reporting.
 */
export interface AbilityTracker extends AnswerFollower {
  readonly answers: Answers;
  /** Provisional; the prior's mean before any answer. */
  readonly theta: number;
  provisionalSe(): number;
  /** What `theta` would become after one more answer. */
  thetaIf(item: number, response: number): number;
  /** Quicker, as it searches one interval only: `thetaIf` is either this number or outside the interval. */
  thetaIfWithin?(item: number, response: number, from: number, to: number): number;
  /** Where `thetaIf` lies, if it has limits. */
  readonly range?: readonly [number, number];
  /** Needs at least one answer. */
  estimate(): Estimate;
  /** The estimate for a whole list of answers at once. Call `reset` before following anyone afterwards. */
  score(answers: Answers): Estimate;
}

/** One entry of the registry of estimators. */
export interface EstimatorDefinition {
  readonly name: string;
  readonly description: string;
  readonly usesPrior: boolean;
  create(bank: ItemBank, settings: EstimatorSettings): AbilityTracker;
}

/** A prior of either kind, as ln p(θ) = −precision·(θ − mean)²/2 on [from, to]. */
export interface PriorShape {
  readonly mean: number;
  readonly precision: number;
  readonly from: number;
  readonly to: number;
}

export function priorShape(prior: Prior): PriorShape {
  return "sd" in prior
    ? { mean: prior.mean, precision: prior.sd ** -2, from: -Infinity, to: Infinity }
    : { mean: (prior.from + prior.to) / 2, precision: 0, from: prior.from, to: prior.to };
}

export function logPrior({ mean, precision }: PriorShape, theta: number): number {
  return -0.5 * precision * (theta - mean) ** 2;
}
