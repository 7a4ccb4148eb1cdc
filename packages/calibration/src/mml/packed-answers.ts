import type { ResponseMatrix } from "../response-matrix.js";

/** Neighbouring items whose responses together pick one row of the table, as the digits of a number do. */
interface Block {
  readonly items: readonly number[];
  readonly size: number;
  readonly firstRow: number;
}

/** Some people, each as the rows whose product is the joint probability of their answers and a node. */
export interface PeopleChunk {
  /** The first person's place in the matrix. */
  readonly from: number;
  /** Person p's rows run from `starts[p]` to `starts[p + 1]`. Their number is a multiple of 4. */
  readonly starts: Int32Array;
  readonly rows: Int32Array;
}

const LARGEST_BLOCK = 256;
/** A block is worth its rows if its items have this many answers for each of them. */
const ANSWERS_PER_ROW = 4;
/** Of people who answered one of a block's items, the share that must have answered them all. */
const WHOLE_SHARE = 0.5;
const SAMPLED_PEOPLE = 500;
/** Sums are taken chunk by chunk, so this, and not the number of threads, settles their rounding. */
const CHUNK_ROWS = 1_000_000;

/**
 * Everyone's answers as rows of one table of probabilities by node. The table has a row for each response to each
 * item, one for each group, a row of ones, and then the products for blocks of items: on a fixed form, eight
 * right/wrong answers cost as much as one.
 */
export class PackedAnswers {
  /** Of each item, then each group; the last entry is the row of ones. */
  readonly firstRows: Int32Array;
  readonly rowCount: number;
  readonly chunks: PeopleChunk[] = [];
  private readonly blocks: Block[] = [];

  /** An item with no categories is left out. `answered` counts each item's answers. */
  constructor(
    private readonly matrix: ResponseMatrix,
    private readonly categories: readonly number[],
    answered: readonly number[],
  ) {
    const sizes = [...categories, ...matrix.groupNames.map(() => 1)];
    this.firstRows = new Int32Array(sizes.length + 1);
    for (const [k, size] of sizes.entries()) this.firstRows[k + 1] = this.firstRows[k] + size;
    let rowCount = this.firstRows[sizes.length] + 1;
    for (const { items, size } of this.usefulBlocks(answered)) {
      this.blocks.push({ items, size, firstRow: rowCount });
      rowCount += size;
    }
    this.rowCount = rowCount;
    this.pack();
  }

  /** Fills the rest of a table that has the rows of items and groups. */
  multiplyBlocks(table: Float64Array, nodes: number): void {
    const ones = this.firstRows[this.firstRows.length - 1] * nodes;
    table.fill(1, ones, ones + nodes);
    for (const { items, firstRow } of this.blocks) {
      const start = firstRow * nodes;
      table.fill(1, start, start + nodes);
      let length = nodes;
      for (const item of items) {
        for (let k = this.categories[item] - 1; k >= 0; k--) {
          const own = (this.firstRows[item] + k) * nodes;
          for (let at = start; at < start + length; at += nodes)
            for (let q = 0; q < nodes; q++) table[at + k * length + q] = table[at + q] * table[own + q];
        }
        length *= this.categories[item];
      }
    }
  }

  /** Adds the counts in the blocks' rows to those of their items. */
  spreadBlocks(counts: Float64Array, nodes: number): void {
    for (const { items, size, firstRow } of this.blocks) {
      const start = firstRow * nodes;
      let length = size * nodes;
      for (const item of [...items].reverse()) {
        length /= this.categories[item];
        for (let k = 0; k < this.categories[item]; k++) {
          const own = (this.firstRows[item] + k) * nodes;
          for (let at = start; at < start + length; at += nodes) {
            for (let q = 0; q < nodes; q++) {
              const count = counts[at + k * length + q];
              counts[own + q] += count;
              if (k > 0) counts[at + q] += count;
            }
          }
        }
      }
    }
  }

  private usefulBlocks(answered: readonly number[]): Omit<Block, "firstRow">[] {
    const runs: { items: number[]; size: number }[] = [];
    const runOf = this.categories.map((categories, item) => {
      if (categories === 0) return -1;
      const largest = Math.min(LARGEST_BLOCK, answered[item] / ANSWERS_PER_ROW);
      if (!((runs.at(-1)?.size ?? Infinity) * categories <= largest)) runs.push({ items: [], size: 1 });
      runs[runs.length - 1].items.push(item);
      runs[runs.length - 1].size *= categories;
      return runs.length - 1;
    });
    const { starts, items, groups } = this.matrix;
    const begun = new Int32Array(runs.length);
    const whole = new Int32Array(runs.length);
    const stride = Math.ceil(groups.length / SAMPLED_PEOPLE);
    for (let person = 0; person < groups.length; person += stride) {
      const seen = new Int32Array(runs.length);
      for (let at = starts[person]; at < starts[person + 1]; at++) {
        const run = runOf[items[at]];
        if (run < 0) continue;
        if (seen[run]++ === 0) begun[run]++;
        if (seen[run] === runs[run].items.length) whole[run]++;
      }
    }
    return runs.filter((run, k) => run.items.length > 1 && whole[k] > WHOLE_SHARE * begun[k]);
  }

  private pack(): void {
    const { blocks, firstRows, categories } = this;
    const { starts, items, responses, groups } = this.matrix;
    const [NO_BLOCK, LEFT_OUT] = [-1, -2];
    const blockOf = Int32Array.from(categories, (count) => (count > 0 ? NO_BLOCK : LEFT_OUT));
    const digit = new Int32Array(categories.length);
    const bit = new Int32Array(categories.length);
    for (const [b, block] of blocks.entries()) {
      let worth = 1;
      for (const [place, item] of block.items.entries()) {
        [blockOf[item], digit[item], bit[item]] = [b, worth, 1 << place];
        worth *= categories[item];
      }
    }
    const complete = Int32Array.from(blocks, (block) => (1 << block.items.length) - 1);
    const [seen, codes, begun] = [0, 0, 0].map(() => new Int32Array(blocks.length));
    const ones = firstRows[firstRows.length - 1];
    // A person has at most two rows for each item, a group's, and three of ones.
    const rows = new Int32Array(
      Math.min(CHUNK_ROWS, items.length + 4 * groups.length) + 2 * categories.length + 4,
    );
    let ends = [0];
    let length = 0;
    for (let person = 0; person < groups.length; person++) {
      const first = length;
      let open = 0;
      for (let at = starts[person], end = starts[person + 1]; at < end; at++) {
        const item = items[at];
        const b = blockOf[item];
        if (b === LEFT_OUT) continue;
        if (b === NO_BLOCK || (seen[b] & bit[item]) !== 0) rows[length++] = firstRows[item] + responses[at];
        else {
          if (seen[b] === 0) begun[open++] = b;
          seen[b] |= bit[item];
          codes[b] += digit[item] * responses[at];
        }
      }
      for (let k = 0; k < open; k++) {
        const b = begun[k];
        if (seen[b] === complete[b]) rows[length++] = blocks[b].firstRow + codes[b];
        else {
          for (const item of blocks[b].items)
            if (seen[b] & bit[item])
              rows[length++] = firstRows[item] + (Math.floor(codes[b] / digit[item]) % categories[item]);
        }
        seen[b] = codes[b] = 0;
      }
      if (length > first) rows[length++] = firstRows[categories.length + groups[person]];
      while (length % 4 !== 0) rows[length++] = ones;
      ends.push(length);
      if (length < CHUNK_ROWS && person < groups.length - 1) continue;
      this.chunks.push({
        from: person + 2 - ends.length,
        starts: Int32Array.from(ends),
        rows: rows.slice(0, length),
      });
      [ends, length] = [[0], 0];
    }
  }
}
