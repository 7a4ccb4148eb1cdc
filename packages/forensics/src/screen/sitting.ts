import { createEstimator, defaultRange, type NormalPrior } from "@thetakit/estimation/internal";
import {
  type Answers,
  filterAnswers,
  InputError,
  type ItemBank,
  isNominal,
  LARGEST_ABILITY,
} from "@thetakit/irt-core/internal";

/** What one person did. Items that they left unanswered are not in it. */
export interface ScreenedSitting extends Answers {
  readonly person: string;
  /** Used only to count findings by group. */
  readonly group?: string;
  /** A number for the choice behind each answer. */
  readonly choices?: ArrayLike<number>;
  /** For each answer; 0 where unknown. */
  readonly seconds?: Float64Array;
}

/** By item, the score that counts as right: the top one, or the category of a nominal item that the ablest choose. */
export function rightScores({ items, curves }: ItemBank): Uint8Array {
  return Uint8Array.from(curves, (curve, item) => {
    if (!isNominal(items[item])) return curve.categories - 1;
    const fits = Array.from({ length: curve.categories }, (_, k) => curve.logProbability(LARGEST_ABILITY, k));
    return fits.indexOf(Math.max(...fits));
  });
}

/** Maximum likelihood abilities, on each of a bank's dimensions apart. */
export class Abilities {
  private readonly estimators: ReturnType<typeof createEstimator>[];

  /** `scales` gives each dimension's mean and SD, which say only where abilities are sought. */
  constructor(
    readonly bank: ItemBank,
    scales: readonly NormalPrior[] = [],
  ) {
    if (bank.hasCrossLoadings)
      throw new InputError("items that measure several abilities at once cannot be screened");
    this.estimators = bank.dimensions.map((_, k) =>
      createEstimator(bank, "ml", { range: defaultRange(scales[k] ?? { mean: 0, sd: 1 }) }),
    );
  }

  /** The answers on each dimension. */
  split(answers: Answers): Answers[] {
    const { dimensions, loadings } = this.bank;
    if (dimensions.length === 1) return [answers];
    return dimensions.map((_, k) => filterAnswers(answers, (item) => loadings[item][0].dimension === k));
  }

  /** From answers that are all on one dimension. NaN without any. */
  estimate(answers: Answers): number {
    if (answers.length === 0) return Number.NaN;
    return this.estimators[this.bank.loadings[answers.items[0]][0].dimension].score(answers).theta;
  }
}
