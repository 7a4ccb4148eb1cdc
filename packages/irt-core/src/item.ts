/** The two occasions. An item's pool is the occasion that it is kept for. */
export const PHASES = ["initial", "verification"] as const;
export type Phase = (typeof PHASES)[number];

/** A number, or a list of them, for each of some parameters of an item, by name. */
export type ParameterValues = Readonly<Record<string, number | readonly number[]>>;

/** An item as a user states it. */
export interface ItemInput {
  readonly id: string;
  /** Without it, the simplest of 2PL, 3PL and 4PL that fits `c` and `d`. */
  readonly model?: string;
  /** Discrimination. 1PL and PCM items may leave it out, and cross-loading ones give `slopes`. */
  readonly a?: number;
  /** Difficulty of a right/wrong item. */
  readonly b?: number | null;
  /** Lower asymptote. */
  readonly c?: number;
  /** Upper asymptote. */
  readonly d?: number;
  /** Locations on the θ scale of a polytomous item's steps. */
  readonly thresholds?: readonly number[];
  /** Those of its model's parameters that have no field above. */
  readonly parameters?: ParameterValues;
  /** Standard errors of any of its model's parameters, as in `{ a: 0.1, thresholds: [0.2, 0.3] }`. */
  readonly se?: ParameterValues;
  /** The scaling constant of the calibration: 1 for the logistic metric, 1.7 or 1.702 for the normal. */
  readonly D: number;
  readonly dimension?: string;
  /** Discrimination by dimension, in place of `a` and `dimension`. The logit is D·Σ aₖ(θₖ − b). */
  readonly slopes?: Readonly<Record<string, number>>;
  /** Without it the item serves both occasions. */
  readonly pool?: Phase;
  /** Other columns, `content` among them. */
  readonly attributes?: Readonly<Record<string, string>>;
}

/**
 * An item with its defaults filled in. It is plain data, and is valid as an `ItemInput`. Every item has the fields
 * `a` to `thresholds`; `parametersOf` gives those that its model uses.
 */
export interface Item extends ItemInput {
  readonly model: string;
  /** For a cross-loading item, the sum of its slopes. */
  readonly a: number;
  /** Null if the model has no difficulty. */
  readonly b: number | null;
  readonly c: number;
  readonly d: number;
  /** Empty if the model has none. */
  readonly thresholds: readonly number[];
  /** Present only if the item loads on two dimensions or more. */
  readonly slopes?: Readonly<Record<string, number>>;
  readonly attributes: Readonly<Record<string, string>>;
}

/** What is wrong with, or suspicious about, one field of an item. */
export interface ItemFault {
  /** The field's column in the plain layout, such as "c", "b2" or "a_VERB". */
  readonly column: string;
  readonly problem: string;
}

/** Why an answer to this item cannot be from that occasion, if its pool is the other one. */
export function poolContradiction({ pool }: Pick<Item, "pool">, phase: Phase): string | undefined {
  if (pool === undefined || pool === phase) return undefined;
  return `the answer is marked ${phase}, but the item is in the ${pool} pool; correct the phase, or leave the answer out`;
}
