import type { Choice } from "./observed-curves.js";

/** In logits for each SD of ability. Below it, an item correlates about 0.14 with ability at most. */
export const LEAST_SLOPE = 0.3;
/** Fewer are too few for a test of fit, or to call an item easy or hard. */
export const LEAST_ANSWERS = 50;
/** With many answers every item misfits a little, so the gap must also be large enough to matter. */
const MISFIT = { falseDiscoveryRate: 0.05, rmsd: 0.03 };
const DISTRACTOR = { share: 0.05, correlation: 0.05, z: 2.5 };
/** With guessing, a steep curve can lie where nobody is. The correlation must be a standard error below this. */
const LEAST_ITEM_REST = 0.1;
const EXTREME_SHARE = 0.03;

/** Reasons to look at an item, the gravest first. */
export type ItemFlag = "distractor" | "misfit" | "weak" | "dependent" | "easy" | "hard";

export interface FitTest {
  readonly chiSquare: number;
  readonly df: number;
  readonly p: number;
}

export interface ItemFit {
  /** The classical difficulty: the mean score, as a share of the highest. */
  readonly meanScore: number;
  /** With the sum of the other items on a fixed form, and otherwise with the ability that they give. */
  readonly itemRest: number | null;
  /** The root mean square gap between the observed and expected curves. */
  readonly rmsd: number | null;
  readonly residual: FitTest | null;
  /** On a fixed form. */
  readonly sX2: FitTest | null;
}

export interface FlagEvidence {
  readonly fit: ItemFit;
  /** Of the residual test, over all the items. */
  readonly falseDiscoveryRate: number;
  /** In logits for each SD of ability. */
  readonly slope: number;
  readonly choices: readonly Choice[];
  /** How many answers the choices' figures rest on. */
  readonly people: number;
  readonly isDependent: boolean;
  readonly isNominal: boolean;
  /** It is part of a fixed form. */
  readonly isOnForm: boolean;
}

/** Whether abler people clearly prefer this wrong choice. */
function drawsAblePeople({ kind, share, correlation }: Choice, people: number): boolean {
  const least = Math.max(DISTRACTOR.correlation, DISTRACTOR.z / Math.sqrt(people));
  return kind === "wrong" && share >= DISTRACTOR.share && (correlation ?? 0) > least;
}

/** The wrong choice that abler people clearly prefer, if it goes with ability better than the key does. */
export function likelyKeyOf(choices: readonly Choice[], people: number): string | undefined {
  const [best] = [...choices].sort((one, other) => (other.correlation ?? 0) - (one.correlation ?? 0));
  return best && drawsAblePeople(best, people) ? best.choice : undefined;
}

export function flagsOf({
  fit,
  falseDiscoveryRate,
  slope,
  choices,
  people,
  isDependent,
  isNominal,
  isOnForm,
}: FlagEvidence): ItemFlag[] {
  const isTelling = !isNominal && people >= LEAST_ANSWERS;
  const holds: Record<ItemFlag, boolean> = {
    distractor: choices.some((choice) => drawsAblePeople(choice, people)),
    misfit: falseDiscoveryRate < MISFIT.falseDiscoveryRate && (fit.rmsd ?? 0) >= MISFIT.rmsd,
    weak: slope < LEAST_SLOPE || (isOnForm && (fit.itemRest ?? 1) + people ** -0.5 < LEAST_ITEM_REST),
    dependent: isDependent,
    easy: isTelling && fit.meanScore > 1 - EXTREME_SHARE,
    hard: isTelling && fit.meanScore < EXTREME_SHARE,
  };
  return (Object.keys(holds) as ItemFlag[]).filter((flag) => holds[flag]);
}
