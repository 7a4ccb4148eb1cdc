import {
  bestEligible,
  NO_ITEM,
  type SelectionContext,
  type SelectionState,
  type Selector,
} from "../selector.js";
import { Incumbent } from "./incumbent.js";

/** A merit that is costly to compute and cheap to bound. */
export interface BoundedMerit {
  /** Writes to `bounds[item]` a number that each candidate's merit does not exceed. */
  bound(state: SelectionState, bounds: Float64Array): void;
  /** The merit of `candidates[place]`.  */
  merit(state: SelectionState, place: number): number;
}

/** Gives the best eligible item, and computes a merit only where its bound could beat the best so far. */
export function selectorByBounds({ bank, candidates }: SelectionContext, rule: BoundedMerit): Selector {
  const bounds = new Float64Array(bank.size);
  const places = new Int32Array(bank.size);
  const incumbent = new Incumbent();
  for (const [place, item] of candidates.entries()) places[item] = place;
  return {
    select(state, eligible): number {
      rule.bound(state, bounds);
      const first = bestEligible(candidates, bounds, eligible);
      if (first === NO_ITEM) return NO_ITEM;
      incumbent.reset();
      incumbent.offer(first, rule.merit(state, places[first]));
      for (let place = 0; place < candidates.length; place++) {
        const item = candidates[place];
        if (bounds[item] >= incumbent.merit && item !== first && eligible.has(item))
          incumbent.offer(item, rule.merit(state, place));
      }
      return incumbent.item;
    },
    merits(state, merits): void {
      for (let place = 0; place < candidates.length; place++)
        merits[candidates[place]] = rule.merit(state, place);
    },
  };
}
