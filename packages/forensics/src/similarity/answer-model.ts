import { type ItemBank, isNominal, standardDeviation, sum } from "@thetakit/irt-core/internal";
import { rightScores, type ScreenedSitting } from "../screen/sitting.js";

/** The search for pairs rounds abilities to this many levels, in steps far below their standard errors. */
export const LEVELS = 128;
/** An item's rarer wrong choices count as one. */
const MOST_WRONG_CHOICES = 7;
/** The shares of wrong choices are smoothed over this many SD of ability. */
const BANDWIDTH = 0.5;
/** At each ability they are drawn towards the item's overall shares, as if by this many more answers. */
const PRIOR_ANSWERS = 20;

/**
 * Everyone's answers, packed in bits, and the chance of each answer at each ability. An item's options are its scores,
 * or with choices its wrong choices and then the right one. It is plain data, for threads.
 */
export interface AnswerModel {
  readonly people: number;
  readonly dimensions: number;
  /** By item. */
  readonly dimensionOf: Uint8Array;
  readonly rightScore: Uint8Array;
  /** By person and dimension. */
  readonly levels: Uint8Array;
  /** Where each item's options start in a level's row of `chances`; last, the length of a row. */
  readonly firstOption: Int32Array;
  readonly chances: Float64Array;
  /** Each word covers 32 items. */
  readonly words: number;
  /** For each word: which items were answered, and then each bit of the options chosen. */
  readonly planes: number;
  /** By person, word and plane. */
  readonly bits: Int32Array;
}

function levelsOf(abilities: readonly (readonly number[])[], dimension: number): Grid {
  const known = abilities.map((own) => own[dimension]).filter(Number.isFinite);
  const from = known.reduce((least, theta) => Math.min(least, theta), known[0] ?? 0);
  const to = known.reduce((most, theta) => Math.max(most, theta), from);
  const step = (to - from) / (LEVELS - 1) || 1;
  const sd = standardDeviation(known) || step;
  const kernel = Float64Array.from({ length: LEVELS }, (_, gap) =>
    Math.exp(-0.5 * ((gap * step) / (BANDWIDTH * sd)) ** 2),
  );
  return { from, step, kernel };
}

interface Grid {
  readonly from: number;
  readonly step: number;
  /** The weight of an answer given so many levels away. */
  readonly kernel: Float64Array;
}

/** For each item, the option of each wrong choice, commonest first. Empty if only its scores are known. */
function wrongOptions(bank: ItemBank, sittings: readonly ScreenedSitting[]): Map<number, number>[] {
  const counts = bank.items.map(() => new Map<number, number>());
  for (const { items, responses, choices, length } of sittings) {
    for (let k = 0; choices && k < length; k++) {
      if (responses[k] === 0 && bank.curves[items[k]].categories === 2 && !isNominal(bank.items[items[k]]))
        counts[items[k]].set(choices[k], (counts[items[k]].get(choices[k]) ?? 0) + 1);
    }
  }
  return counts.map((own) => {
    const commonestFirst = [...own].sort((one, other) => other[1] - one[1]);
    return new Map(commonestFirst.map(([choice], rank) => [choice, Math.min(rank, MOST_WRONG_CHOICES - 1)]));
  });
}

/** By level, each wrong option's share of an item's wrong answers, from its counts by level: a kernel regression. */
function wrongShares(counts: readonly Float64Array[], kernel: Float64Array): number[][] {
  const totals = counts.map((own) => sum(own));
  const all = sum(totals);
  return Array.from({ length: LEVELS }, (_, level) => {
    const near = counts.map((own, option) => {
      let sum = (PRIOR_ANSWERS * totals[option]) / all;
      for (let other = 0; other < LEVELS; other++) sum += own[other] * kernel[Math.abs(other - level)];
      return sum;
    });
    const total = sum(near);
    return near.map((weight) => weight / total);
  });
}

/** The bank gives the chance of each score, and the cohort how the wrong answers divide among the choices. */
export function fitAnswerModel(
  bank: ItemBank,
  sittings: readonly ScreenedSitting[],
  abilities: readonly (readonly number[])[],
): AnswerModel {
  const dimensions = bank.dimensions.length;
  const dimensionOf = Uint8Array.from(bank.loadings, ([{ dimension }]) => dimension);
  const grids = bank.dimensions.map((_, dimension) => levelsOf(abilities, dimension));
  const levels = Uint8Array.from(
    abilities.flatMap((own) => own.map((theta, k) => Math.round((theta - grids[k].from) / grids[k].step))),
  );
  const wrong = wrongOptions(bank, sittings);
  const wrongCounts = wrong.map(({ size }) =>
    Array.from({ length: Math.min(size, MOST_WRONG_CHOICES) }, () => new Float64Array(LEVELS)),
  );
  const optionCounts = bank.curves.map(({ categories }, item) =>
    Math.max(categories, wrongCounts[item].length + 1),
  );
  const firstOption = new Int32Array(bank.size + 1);
  for (const [item, count] of optionCounts.entries()) firstOption[item + 1] = firstOption[item] + count;

  const words = Math.ceil(bank.size / 32);
  const planes = 1 + Math.ceil(Math.log2(optionCounts.reduce((most, count) => Math.max(most, count))));
  const bits = new Int32Array(sittings.length * words * planes);
  for (const [person, { items, responses, choices, length }] of sittings.entries()) {
    for (let k = 0; k < length; k++) {
      const item = items[k];
      const counts = wrongCounts[item];
      let option = responses[k];
      if (choices && counts.length > 0) {
        option = option > 0 ? counts.length : (wrong[item].get(choices[k]) as number);
        if (option < counts.length) counts[option][levels[person * dimensions + dimensionOf[item]]]++;
      }
      const at = (person * words + (item >> 5)) * planes;
      const code = 2 * option + 1;
      for (let plane = 0; plane < planes; plane++) bits[at + plane] |= ((code >> plane) & 1) << (item & 31);
    }
  }

  const row = firstOption[bank.size];
  const chances = new Float64Array(LEVELS * row);
  for (const [item, curve] of bank.curves.entries()) {
    const { from, step, kernel } = grids[dimensionOf[item]];
    const shares = wrongCounts[item].length > 1 ? wrongShares(wrongCounts[item], kernel) : undefined;
    for (let level = 0; level < LEVELS; level++) {
      const scores = Array.from({ length: curve.categories }, (_, score) =>
        curve.probability(from + level * step, score),
      );
      const options = shares ? [...shares[level].map((share) => share * scores[0]), scores[1]] : scores;
      chances.set(options, level * row + firstOption[item]);
    }
  }
  const people = sittings.length;
  return {
    people,
    dimensions,
    dimensionOf,
    rightScore: rightScores(bank),
    levels,
    firstOption,
    chances,
    words,
    planes,
    bits,
  };
}

/** The chance that two people at these levels, working apart, give the same answer: Σ P₁(option)·P₂(option). */
export function matchChance(
  { firstOption, chances }: AnswerModel,
  item: number,
  level: number,
  otherLevel: number,
): number {
  const row = firstOption[firstOption.length - 1];
  let sum = 0;
  for (let option = firstOption[item]; option < firstOption[item + 1]; option++)
    sum += chances[level * row + option] * chances[otherLevel * row + option];
  return sum;
}

/** The option that a person gave, or −1. */
export function optionOf({ words, planes, bits }: AnswerModel, person: number, item: number): number {
  const at = (person * words + (item >> 5)) * planes;
  let code = 0;
  for (let plane = 0; plane < planes; plane++) code |= ((bits[at + plane] >>> (item & 31)) & 1) << plane;
  return code === 0 ? -1 : code >> 1;
}

/** The number of bits that are set (Warren, 2013, section 5-1). */
export function countBits(word: number): number {
  const twos = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
