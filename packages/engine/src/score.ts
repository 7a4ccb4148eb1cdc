import type { Estimate } from "@thetakit/estimation";

export type ScoreFlag = "at-bound" | "no-answers" | "dimension-unanswered" | "off-blueprint";

/** A score on one dimension, or a composite. It is null where there are no answers. */
export interface ScalarScore {
  readonly theta: number | null;
  readonly se: number | null;
  /** How many answers were scored. */
  readonly items: number;
  readonly flags: readonly ScoreFlag[];
}

export interface DimensionScore extends ScalarScore {
  readonly dimension: string;
}

/** With several dimensions, `theta` and `se` are those of the composite. */
export interface CompositeScore extends ScalarScore {
  readonly dimensions?: readonly DimensionScore[];
}

type ByDimension = Record<string, number | null>;

/** A score as files and replies give it: with several dimensions, `theta` and `se` are keyed by dimension. */
export interface Score {
  readonly theta: number | null | ByDimension;
  readonly se: number | null | ByDimension;
  readonly composite?: { readonly theta: number | null; readonly se: number | null };
  /** With a reporting scale: θ, or the composite, on that scale. */
  readonly scaled?: number | null;
  readonly scaledSe?: number | null;
  /** With levels. */
  readonly level?: string | null;
  readonly items: number;
  readonly flags: readonly ScoreFlag[];
}

const NO_FLAGS: readonly ScoreFlag[] = Object.freeze([]);
export const NO_SCORE: ScalarScore = Object.freeze({
  theta: null,
  se: null,
  items: 0,
  flags: ["no-answers" as const],
});

export function scalarScore({ theta, se, atBound }: Estimate, items: number): ScalarScore {
  return { theta, se, items, flags: atBound ? ["at-bound"] : NO_FLAGS };
}

/** The weighted mean of separate scores, whose errors are independent. It is null if one that counts is. */
export function compositeOf(
  dimensions: readonly DimensionScore[],
  weights: ArrayLike<number>,
): CompositeScore {
  const items = dimensions.reduce((sum, score) => sum + score.items, 0);
  if (items === 0) return { ...NO_SCORE, dimensions };
  const flags: ScoreFlag[] = [];
  for (const flag of ["at-bound", "off-blueprint"] as const)
    if (dimensions.some((score) => score.flags.includes(flag))) flags.push(flag);
  if (dimensions.some((score) => score.items === 0)) flags.push("dimension-unanswered");
  let theta = 0;
  let variance = 0;
  for (const [k, score] of dimensions.entries()) {
    if (weights[k] === 0) continue;
    if (score.theta === null || score.se === null) return { theta: null, se: null, items, flags, dimensions };
    theta += weights[k] * score.theta;
    variance += (weights[k] * score.se) ** 2;
  }
  return { theta, se: Math.sqrt(variance), items, flags, dimensions };
}

export function reportedScore({ theta, se, items, flags, dimensions }: CompositeScore): Score {
  if (!dimensions) return { theta, se, items, flags };
  const byDimension = (field: "theta" | "se"): ByDimension =>
    Object.fromEntries(dimensions.map((score) => [score.dimension, score[field]]));
  return { theta: byDimension("theta"), se: byDimension("se"), composite: { theta, se }, items, flags };
}
