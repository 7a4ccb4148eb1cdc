import { type Chunk, type Job, Runner, type RunOptions } from "@thetakit/jobs";
import { type AnswerModel, countBits, LEVELS, matchChance } from "./answer-model.js";
import { FormBounds } from "./form-bounds.js";
import { gbt, isSurelyAbove } from "./match-tests.js";

/** Keeps memory linear in the number of people, even if thousands gave the same answers. */
const MOST_PARTNERS = 50;

/** Two people, as indices, and their GBT at the rounded abilities. `first` is the lower. */
export interface ClosePair {
  readonly first: number;
  readonly second: number;
  readonly gbt: number;
}

class PairSearch {
  private readonly chances: Float64Array;
  private readonly bounds: FormBounds;
  /** By a partner's level and item, the chance of a match with the present `first`; 0 until it is needed. */
  private readonly known: Float64Array;
  private shared = 0;
  private matches = 0;

  constructor(
    private readonly model: AnswerModel,
    private readonly limit: number,
  ) {
    this.chances = new Float64Array(model.dimensionOf.length);
    this.known = new Float64Array(LEVELS * model.dimensionOf.length);
    this.bounds = new FormBounds(model, limit);
  }

  /** The pairs of `first` and a later person whose GBT is within the limit. */
  closePairs(first: number): ClosePair[] {
    const { chances, limit } = this;
    const pairs: ClosePair[] = [];
    this.known.fill(0);
    for (const second of this.withinFormBounds(first)) {
      this.gather(first, second);
      if (isSurelyAbove(chances, this.shared, this.matches, limit)) continue;
      const tail = gbt(chances.subarray(0, this.shared), this.matches);
      if (tail <= limit) pairs.push({ first, second, gbt: tail });
    }
    return pairs;
  }

  private withinFormBounds(first: number): number[] {
    const { people, words, planes, bits } = this.model;
    const { bounds } = this;
    const { cells } = bounds;
    const width = words * planes;
    const own = first * width;
    const left: number[] = [];
    for (let second = first + 1; second < people; second++) {
      if (cells[first] >= 0 && cells[second] >= 0) {
        let allowed = bounds.mostMismatches(cells[first], cells[second]);
        for (let at = 0, other = second * width; at < width && allowed >= 0; at += planes) {
          let differs = 0;
          for (let k = at + 1; k < at + planes; k++) differs |= bits[own + k] ^ bits[other + k];
          allowed -= countBits(differs & bits[own + at] & bits[other + at]);
        }
        if (allowed < 0) continue;
      }
      left.push(second);
    }
    return left;
  }

  /** Counts the shared items and the matches, and lists the chance of a match on each shared item. */
  private gather(first: number, second: number): void {
    const { model, chances, known } = this;
    const { words, planes, bits, levels, dimensions, dimensionOf } = model;
    let shared = 0;
    let matches = 0;
    for (let word = 0; word < words; word++) {
      const own = (first * words + word) * planes;
      const other = (second * words + word) * planes;
      let both = bits[own] & bits[other];
      if (both === 0) continue;
      let differs = 0;
      for (let plane = 1; plane < planes; plane++) differs |= bits[own + plane] ^ bits[other + plane];
      matches += countBits(both & ~differs);
      for (; both !== 0; both &= both - 1) {
        const item = 32 * word + 31 - Math.clz32(both & -both);
        const level = levels[second * dimensions + dimensionOf[item]];
        const at = level * dimensionOf.length + item;
        if (known[at] === 0)
          known[at] = matchChance(model, item, levels[first * dimensions + dimensionOf[item]], level);
        chances[shared++] = known[at];
      }
    }
    this.shared = shared;
    this.matches = matches;
  }
}

interface Search {
  readonly model: AnswerModel;
  /** Of the GBT; under ½. */
  readonly limit: number;
}

export const pairJob: Job<Search, Chunk, ClosePair[]> = {
  name: "similar-pairs",
  async prepare({ model, limit }): Promise<(chunk: Chunk) => ClosePair[]> {
    const search = new PairSearch(model, limit);
    return ({ from, count }): ClosePair[] =>
      Array.from({ length: count }, (_, k) => search.closePairs(from + k)).flat();
  },
};

/** Goes through all pairs, and gives those within the limit that are among either person's closest. */
export async function findClosePairs(
  search: Search,
  { runner = new Runner(), onProgress }: RunOptions = {},
): Promise<ClosePair[]> {
  const { people } = search.model;
  const partners = Array.from({ length: people }, (): ClosePair[] => []);
  const keep = (own: ClosePair[], pair: ClosePair): void => {
    own.splice(own.findLastIndex((kept) => kept.gbt <= pair.gbt) + 1, 0, pair);
    if (own.length > MOST_PARTNERS) own.pop();
  };
  await runner.mapChunks(pairJob, search, people, (pairs, { from, count }) => {
    for (const pair of pairs) for (const person of [pair.first, pair.second]) keep(partners[person], pair);
    onProgress?.("comparing all pairs", people ** 2 - (people - from - count) ** 2, people ** 2);
  });
  return [...new Set(partners.flat())];
}
