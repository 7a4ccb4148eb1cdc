import { clamp, type ItemBank } from "@thetakit/irt-core/internal";
import { type AnswerModel, optionOf } from "./answer-model.js";
import { gbt, omega } from "./match-tests.js";

/** How alike two people answered the items that both answered. People are indices. */
export interface PairMatch {
  readonly first: number;
  readonly second: number;
  readonly shared: number;
  readonly matches: number;
  /** The matches expected of two people of their abilities who work apart. */
  readonly expected: number;
  /** The same two figures for answers that were not right. */
  readonly wrongMatches: number;
  readonly expectedWrong: number;
  readonly omega: number;
  /** For this pair alone, with no allowance for all the others that were tried. */
  readonly gbt: number;
}

/** One-sided 5%. */
const LEAST_DIRECTED_OMEGA = 1.645;

/** ω with the source's answers held fixed, as Wollack (1997) has it. */
function directedOmega(model: AnswerModel, source: number, copier: number, matches: number): number {
  const { firstOption, chances, dimensionOf, dimensions, levels } = model;
  const row = firstOption[dimensionOf.length];
  const byItem: number[] = [];
  for (let item = 0; item < dimensionOf.length; item++) {
    const option = optionOf(model, source, item);
    if (option < 0 || optionOf(model, copier, item) < 0) continue;
    byItem.push(chances[levels[copier * dimensions + dimensionOf[item]] * row + firstOption[item] + option]);
  }
  return omega(Float64Array.from(byItem), matches);
}

/**
 * Whether the matches are unusual for both people. If not, one of them answered just as their ability foretells, and
 * the other's odd pattern resembles everyone at that ability.
 */
export function isMutual(model: AnswerModel, { first, second, matches }: PairMatch): boolean {
  return (
    directedOmega(model, first, second, matches) >= LEAST_DIRECTED_OMEGA &&
    directedOmega(model, second, first, matches) >= LEAST_DIRECTED_OMEGA
  );
}

/** The chance that two wrong answers, by people at these levels, are the same choice. */
function sameWrongChoice({ firstOption, chances }: AnswerModel, item: number, levels: number[]): number {
  const [own, other] = levels.map((level) => level * firstOption[firstOption.length - 1]);
  let [same, ownTotal, otherTotal] = [0, 0, 0];
  for (let option = firstOption[item]; option < firstOption[item + 1] - 1; option++) {
    same += chances[own + option] * chances[other + option];
    ownTotal += chances[own + option];
    otherTotal += chances[other + option];
  }
  return same / (ownTotal * otherTotal) || 1;
}

/** ω and the GBT, symmetric in the two people, at their abilities unrounded. */
export function matchPair(
  bank: ItemBank,
  model: AnswerModel,
  abilities: readonly (readonly number[])[],
  first: number,
  second: number,
): PairMatch {
  const { firstOption, dimensionOf, dimensions, levels, rightScore } = model;
  const byItem: number[] = [];
  let [matches, expected, wrongMatches, expectedWrong] = [0, 0, 0, 0];
  for (let item = 0; item < bank.size; item++) {
    const option = optionOf(model, first, item);
    const otherOption = option < 0 ? -1 : optionOf(model, second, item);
    if (otherOption < 0) continue;
    const [curve, dimension] = [bank.curves[item], dimensionOf[item]];
    const both = (score: number): number =>
      curve.probability(abilities[first][dimension], score) *
      curve.probability(abilities[second][dimension], score);
    const options = firstOption[item + 1] - firstOption[item];
    let wrong = 0;
    for (let score = 0; score < curve.categories; score++)
      if (score !== rightScore[item]) wrong += both(score);
    const hasChoices = options > curve.categories;
    if (hasChoices) {
      const pairLevels = [first, second].map((person) => levels[person * dimensions + dimension]);
      wrong *= sameWrongChoice(model, item, pairLevels);
    }
    const chance = wrong + both(rightScore[item]);
    byItem.push(chance);
    expected += chance;
    expectedWrong += wrong;
    matches += Number(option === otherOption);
    wrongMatches += Number(
      option === otherOption && option !== (hasChoices ? options - 1 : rightScore[item]),
    );
  }
  const chances = Float64Array.from(byItem);
  const tests = {
    omega: omega(chances, matches) || 0,
    gbt: clamp(gbt(chances, matches), Number.MIN_VALUE, 1),
  };
  return { first, second, shared: chances.length, matches, expected, wrongMatches, expectedWrong, ...tests };
}
