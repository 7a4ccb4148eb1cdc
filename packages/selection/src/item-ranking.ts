import quickselect from "quickselect";
import { Incumbent } from "./rules/incumbent.js";
import {
  cellOf,
  type ItemSet,
  type Merits,
  NO_ITEM,
  type SelectionContext,
  type Selector,
} from "./selector.js";

/** An item's merit at a θ. Larger is better. */
export type MeritAt = (item: number, theta: number) => number;

/** Cells share a slot when they are this many apart, which bounds memory on any scale. A power of two. */
const SLOTS = 2048;
const FIRST_DEPTH = 64;
const DEEPENING = 4;
const MOST_MERITS_KEPT = 8_000_000;

/** The items with the largest merits, best first; of equals, the first in the bank. */
export interface Ranked {
  readonly items: Int32Array;
  readonly merits: Float32Array;
  /** Whether any candidate's merit is finite and below 0. */
  readonly hasNegatives: boolean;
}

export const UNRANKED: Ranked = {
  items: new Int32Array(0),
  merits: new Float32Array(0),
  hasNegatives: false,
};

/** The places of the `depth` largest merits, largest first; of equals, the earlier. */
export function leadingPlaces(merits: Float64Array, depth: number): Int32Array {
  const scratch = merits.slice();
  // Its typings name arrays only, though it just indexes.
  quickselect(scratch as unknown as number[], merits.length - depth);
  const least = scratch[merits.length - depth];
  const places: number[] = [];
  for (let k = 0; k < merits.length; k++) if (!(merits[k] < least)) places.push(k);
  places.sort((left, right) => merits[right] - merits[left] || left - right);
  return new Int32Array(places.slice(0, depth));
}

/** At least `depth` of the candidates, or all; and enough more than are `known` that ranking is seldom repeated. */
export function rankFurther(
  candidates: Int32Array,
  merits: Float64Array,
  known: Ranked,
  depth: number,
): Ranked {
  const wanted = Math.max(depth, known.items.length * DEEPENING, FIRST_DEPTH);
  const places = leadingPlaces(merits, Math.min(wanted, candidates.length));
  let hasNegatives = false;
  for (let k = 0; k < merits.length && !hasNegatives; k++)
    hasNegatives = merits[k] < 0 && merits[k] > -Infinity;
  const ranked = {
    items: new Int32Array(places.length),
    merits: new Float32Array(places.length),
    hasNegatives,
  };
  for (let rank = 0; rank < places.length; rank++) {
    ranked.items[rank] = candidates[places[rank]];
    ranked.merits[rank] = merits[places[rank]];
  }
  return ranked;
}

/**
 * Candidates in order of merit at each rounded θ; of equals, the first in the bank leads. A cell is ranked when
 * first visited, and only as deep as is needed, so a step costs the same in a bank of any size.
 */
export class ItemRanking {
  private readonly lists: Ranked[] = new Array(SLOTS).fill(UNRANKED);
  private readonly cells = new Int32Array(SLOTS);
  private readonly merits: Float64Array;

  /** `candidates` are in ascending order. */
  constructor(
    readonly candidates: Int32Array,
    private readonly meritAt: MeritAt,
  ) {
    this.merits = new Float64Array(candidates.length);
  }

  /** The best eligible item, or `NO_ITEM`. */
  best(theta: number, eligible: ItemSet): number {
    let order = this.ranked(theta, 0).items;
    for (let rank = 0; rank < this.candidates.length; rank++) {
      if (rank === order.length) order = this.ranked(theta, rank + 1).items;
      if (eligible.has(order[rank])) return order[rank];
    }
    return NO_ITEM;
  }

  /** Writes up to `count` of the best eligible items to `found`, best first, and returns how many. */
  top(theta: number, eligible: ItemSet, count: number, found: Int32Array): number {
    let order = this.ranked(theta, 0).items;
    let size = 0;
    for (let rank = 0; size < count && rank < this.candidates.length; rank++) {
      if (rank === order.length) order = this.ranked(theta, rank + 1).items;
      if (eligible.has(order[rank])) found[size++] = order[rank];
    }
    return size;
  }

  /** The best candidates, down to the last whose merit could be `least`. No merit may be negative. */
  atLeast(theta: number, least: number): Int32Array {
    let ranked = this.ranked(theta, 1);
    let rank = 0;
    for (; rank < this.candidates.length; rank++) {
      if (rank === ranked.items.length) ranked = this.ranked(theta, rank + 1);
      if (aboveSinglePrecision(ranked.merits[rank]) < least) break;
    }
    return ranked.items.subarray(0, rank);
  }

  /** At least `depth` of the best candidates, or all of them. */
  ranked(theta: number, depth: number): Ranked {
    const cell = cellOf(theta);
    const slot = cell & (SLOTS - 1);
    const known = this.cells[slot] === cell ? this.lists[slot] : UNRANKED;
    if (known.items.length >= depth) return known;
    this.cells[slot] = cell;
    this.lists[slot] = rankFurther(this.candidates, this.meritsAt(theta), known, depth);
    return this.lists[slot];
  }

  private meritsAt(theta: number): Float64Array {
    const { candidates, merits } = this;
    for (let k = 0; k < candidates.length; k++) merits[k] = this.meritAt(candidates[k], theta);
    return merits;
  }
}

/** No less than a merit that is not negative was, before a ranking rounded it. */
function aboveSinglePrecision(merit: number): number {
  return merit * (1 + 2 ** -23) + 2 ** -149;
}

/** A selector for merits that depend on θ alone. */
export function selectorByRanking({ candidates }: SelectionContext, meritAt: MeritAt): Selector {
  const ranking = new ItemRanking(candidates, meritAt);
  const rows = new Map<number, Float64Array>();
  const incumbent = new Incumbent();
  const merits: Merits = ({ theta }, into) => {
    const row = rows.get(theta) ?? new Float64Array(candidates).map((item) => meritAt(item, theta));
    if (rows.size * row.length < MOST_MERITS_KEPT) rows.set(theta, row);
    for (let k = 0; k < row.length; k++) into[candidates[k]] = row[k];
  };
  merits.bestWeighted = ({ theta }, eligible, factors): number | undefined => {
    let ranked = ranking.ranked(theta, 1);
    if (ranked.hasNegatives) return undefined;
    incumbent.reset();
    for (let rank = 0; rank < candidates.length; rank++) {
      if (rank === ranked.items.length) ranked = ranking.ranked(theta, rank + 1);
      const bound = aboveSinglePrecision(ranked.merits[rank]);
      if (bound * factors.most < incumbent.merit) break;
      const item = ranked.items[rank];
      const factor = factors.of(item);
      if (!(bound * factor < incumbent.merit) && eligible.has(item))
        incumbent.offer(item, meritAt(item, theta) * factor);
    }
    return incumbent.item;
  };
  return { select: ({ theta }, eligible): number => ranking.best(theta, eligible), merits };
}
