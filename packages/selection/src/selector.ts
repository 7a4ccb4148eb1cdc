import type { AbilityTracker, AnswerFollower, EstimatorSettings } from "@thetakit/estimation";
import type { ItemBank } from "@thetakit/irt-core";
import type { PersonRandom } from "./person-random.js";

export const NO_ITEM = -1;

/** Rules read the provisional estimate to the nearest 1/100, which allows tables. */
export const CELLS_PER_UNIT = 100;

export function cellOf(theta: number): number {
  return Math.round(theta * CELLS_PER_UNIT) | 0;
}

export function roundTheta(theta: number): number {
  return Math.round(theta * CELLS_PER_UNIT) / CELLS_PER_UNIT;
}

export interface ItemSet {
  has(item: number): boolean;
}

/** A positive factor for each item. */
export interface ItemFactors {
  of(item: number): number;
  /** None is larger. */
  readonly most: number;
}

/** The passages of a test's blueprint. */
export interface TestPassages {
  readonly ids: readonly string[];
  /** By item of the bank: an index of `ids`, or −1 for an item that stands alone. */
  readonly passageOf: Int32Array;
  /** Those that a test may have or do without, so that a cap can apply to them. */
  readonly free: Int32Array;
  /** Those that every test has. */
  readonly fixed: readonly number[];
}

/** What is fixed for a whole design. */
export interface SelectionContext {
  readonly bank: ItemBank;
  /** The items that this test may give and score, in ascending order. */
  readonly candidates: Int32Array;
  /** If the test is a fixed form, the candidates in its order. */
  readonly form?: Int32Array;
  readonly passages?: TestPassages;
  /** The most scored items that a person gets. */
  readonly length: number;
  readonly settings: EstimatorSettings;
  /** Has the engine keep `follower` up to date with each person's scored answers. */
  follow<Follower extends AnswerFollower>(follower: Follower): Follower;
}

/** Where one person's test stands. */
export interface SelectionState {
  /** The provisional estimate, rounded. */
  readonly theta: number;
  /** How many scored items have been answered. */
  readonly step: number;
  /** The unrounded estimate, and the answers so far. */
  readonly ability: AbilityTracker;
  readonly random: PersonRandom;
}

export interface Merits {
  /** Writes each candidate's merit to `merits[item]`. Larger is better. */
  (state: SelectionState, merits: Float64Array): void;
  /**
   * A shortcut, which goes with these merits and no others: the eligible item whose merit times its factor is largest.
   * It gives `undefined` if any merit is finite and negative, since a smaller factor would raise that.
   */
  bestWeighted?(state: SelectionState, eligible: ItemSet, factors: ItemFactors): number | undefined;
}

/**
 * Picks items. Both methods must be pure functions of their arguments: a resumed test replays its answers
 * without asking for the items in between. Exposure control and content constraints are selectors that wrap
 * another and narrow `eligible`.
 */
export interface Selector {
  /** One of the eligible candidates, or `NO_ITEM` if and only if there is none that may be given. */
  select(state: SelectionState, eligible: ItemSet): number;
  /** For rules that rank items. */
  readonly merits?: Merits;
}

/** The eligible candidate with the largest merit; of equals, the first in the bank. */
export function bestEligible(candidates: Int32Array, merits: Float64Array, eligible: ItemSet): number {
  let best = NO_ITEM;
  let most = -Infinity;
  for (let k = 0; k < candidates.length; k++) {
    const item = candidates[k];
    if ((merits[item] > most || best === NO_ITEM) && eligible.has(item)) {
      best = item;
      most = merits[item];
    }
  }
  return best;
}

/** A selector for merits that depend on more than θ, and so are worked out afresh at each step. */
export function selectorByMerit(
  { bank, candidates }: SelectionContext,
  merits: (state: SelectionState, merits: Float64Array) => void,
): Selector {
  const buffer = new Float64Array(bank.size);
  return {
    merits,
    select(state, eligible): number {
      merits(state, buffer);
      return bestEligible(candidates, buffer, eligible);
    },
  };
}
