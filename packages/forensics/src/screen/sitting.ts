import { createEstimator, defaultRange, type NormalPrior } from "@thetakit/estimation/internal";
import {
  type Answers,
  filterAnswers,
  InputError,
  type ItemBank,
  LARGEST_ABILITY,
} from "@thetakit/irt-core/internal";
import { rightScore } from "../right-score.js";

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

/** So many like answers at the end of a sitting were probably not reached. */
const SHORTEST_CLOSING_RUN = 10;

/**
 * The sitting without a long closing run of zeros, or of one choice that is not always right. Everyone who runs out
 * of time ends so, whether the file scores the rest as wrong or they fill it in.
 */
export function withoutClosingRun(sitting: ScreenedSitting): ScreenedSitting {
  const { length, responses, choices } = sitting;
  const isInRun = (k: number): boolean => (choices ? choices[k] === choices[length - 1] : responses[k] === 0);
  let [reached, hasZero] = [length, false];
  for (; reached > 0 && isInRun(reached - 1); reached--) hasZero ||= responses[reached - 1] === 0;
  if (!hasZero || length - reached < SHORTEST_CLOSING_RUN) return sitting;
  return { ...sitting, length: reached };
}

/** By item, the score that counts as right. */
export function rightScores(bank: ItemBank): Uint8Array {
  return Uint8Array.from(bank.items, (_, item) => rightScore(bank, item));
}

/** Maximum likelihood abilities, on each of a bank's dimensions apart. */
export class Abilities {
  private readonly estimators: ReturnType<typeof createEstimator>[];

  /** `scales` gives each dimension's mean and SD, which say only where abilities are sought. `reach` widens that range. */
  constructor(
    readonly bank: ItemBank,
    scales: readonly NormalPrior[] = [],
    reach = 1,
  ) {
    if (bank.hasCrossLoadings)
      throw new InputError("items that measure several abilities at once cannot be screened");
    this.estimators = bank.dimensions.map((_, k) => {
      const [from, to] = defaultRange(scales[k] ?? { mean: 0, sd: 1 });
      const more = ((reach - 1) * (to - from)) / 2;
      const range = [Math.max(from - more, -LARGEST_ABILITY), Math.min(to + more, LARGEST_ABILITY)] as const;
      return createEstimator(bank, "ml", { range });
    });
  }

  /** The answers on each dimension. */
  split(answers: Answers): Answers[] {
    const { dimensions, loadings } = this.bank;
    if (dimensions.length === 1) return [answers];
    return dimensions.map((_, k) => filterAnswers(answers, (item) => loadings[item][0].dimension === k));
  }

  /** One for each dimension. */
  of(answers: Answers): number[] {
    return this.split(answers).map((part) => this.estimate(part));
  }

  /** From answers that are all on one dimension. NaN without any. */
  estimate(answers: Answers): number {
    if (answers.length === 0) return Number.NaN;
    return this.estimators[this.bank.loadings[answers.items[0]][0].dimension].score(answers).theta;
  }
}
