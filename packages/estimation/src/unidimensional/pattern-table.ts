import type { Answers, ItemBank, ResponseTable } from "@thetakit/irt-core/internal";

type Row = Float64Array;

/** How rows of a table combine. Four are taken at a time, since the loop costs more than the arithmetic. */
export interface Combination {
  readonly neutral: number;
  apply(into: Row, base: Row, first: Row, second: Row, third: Row, fourth: Row): void;
}

export const SUM: Combination = {
  neutral: 0,
  apply(into, base, first, second, third, fourth): void {
    for (let g = 0; g < into.length; g++) into[g] = base[g] + (first[g] + second[g] + (third[g] + fourth[g]));
  },
};

export const PRODUCT: Combination = {
  neutral: 1,
  apply(into, base, first, second, third, fourth): void {
    for (let g = 0; g < into.length; g++) into[g] = base[g] * (first[g] * second[g] * (third[g] * fourth[g]));
  },
};

/** Combines `base` with the first `count` of `rows`, and writes `neutral` over the next few. */
export function foldRows(
  combination: Combination,
  into: Row,
  base: Row,
  rows: Row[],
  count: number,
  neutral: Row,
): void {
  for (let k = count; k < count + 4; k++) rows[k] = neutral;
  for (let k = 0; k === 0 || k < count; k += 4)
    combination.apply(into, k === 0 ? base : into, rows[k], rows[k + 1], rows[k + 2], rows[k + 3]);
}

/** A block of answers ends before it has more patterns than this: eight right/wrong items. */
const MOST_PATTERNS = 256;
const MOST_KEPT_BYTES = 2 ** 24;

/** The combined rows of the patterns met so far on a block of items. */
interface Block {
  readonly items: Int32Array;
  readonly rows: (Row | undefined)[];
}

/**
 * Combines a table's rows for all of a person's answers. People who took one form share short blocks of answers,
 * so each block's row is kept. It is combined in the same order whether kept or not, so keeping changes no result.
 */
export class PatternTable {
  private readonly categories: Uint8Array;
  /** By first item: the first block that began with it. */
  private readonly blocks: (Block | undefined)[];
  private keptBytes = 0;
  private readonly neutral: Row;
  private readonly spare: Row[] = [];
  private readonly answerRows: Row[] = [];
  private readonly blockRows: Row[] = [];

  /** `base` is the row before any answer. */
  constructor(
    bank: ItemBank,
    private readonly table: ResponseTable,
    private readonly combination: Combination,
    private readonly base: Row,
  ) {
    this.categories = Uint8Array.from(bank.curves, ({ categories }) => categories);
    this.blocks = new Array(bank.size).fill(undefined);
    this.neutral = base.map(() => combination.neutral);
  }

  combine(answers: Answers, into: Row): void {
    const { categories, blockRows } = this;
    const { items, responses, length } = answers;
    let count = 0;
    for (let from = 0, to = 0; from < length; from = to, count++) {
      const known = this.blocks[items[from]]?.items;
      let matches = 0;
      let pattern = 0;
      for (let patterns = 1; to < length; to++) {
        const item = items[to];
        patterns *= categories[item];
        if (patterns > MOST_PATTERNS) break;
        pattern = pattern * categories[item] + responses[to];
        if (known !== undefined && matches < known.length && known[matches] === item) matches++;
      }
      const isKnown = known !== undefined && matches === known.length && matches === to - from;
      const kept = isKnown ? this.blocks[items[from]]?.rows[pattern] : undefined;
      blockRows[count] = kept ?? this.combineBlock(answers, from, to, isKnown ? pattern : -1, count);
    }
    foldRows(this.combination, into, this.base, blockRows, count, this.neutral);
  }

  /** Keeps the row under `pattern` unless that is −1. Otherwise it lasts until the next person. */
  private combineBlock(
    { items, responses }: Answers,
    from: number,
    to: number,
    pattern: number,
    place: number,
  ): Row {
    const { answerRows, neutral, blocks } = this;
    for (let k = from; k < to; k++) answerRows[k - from] = this.table.row(items[k], responses[k]);
    const hasRoom = this.keptBytes < MOST_KEPT_BYTES;
    const block = blocks[items[from]];
    this.spare[place] ??= neutral.slice();
    let row = this.spare[place];
    if (hasRoom && block === undefined) {
      const blockItems = Int32Array.from({ length: to - from }, (_, k) => items[from + k]);
      blocks[items[from]] = { items: blockItems, rows: new Array(MOST_PATTERNS).fill(undefined) };
      this.keptBytes += 8 * MOST_PATTERNS;
    } else if (hasRoom && block !== undefined && pattern >= 0) {
      row = neutral.slice();
      block.rows[pattern] = row;
      this.keptBytes += row.byteLength;
    }
    foldRows(this.combination, row, neutral, answerRows, to - from, neutral);
    return row;
  }
}
