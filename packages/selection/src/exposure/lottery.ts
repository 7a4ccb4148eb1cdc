import { NO_PASSAGE } from "@thetakit/assembly/internal";
import {
  type ItemSet,
  NO_ITEM,
  type SelectionContext,
  type SelectionState,
  type Selector,
  type TestPassages,
} from "../selector.js";
import { abilityBandOf } from "./bands.js";
import type { ItemWeights } from "./weights-schema.js";

/** The eligible items that a person's lots admit. Each item's lot, and each passage's, is drawn once, for the whole test. */
class Admitted implements ItemSet {
  private state!: SelectionState;
  private eligible!: ItemSet;
  private first = 0;
  private firstOfPassages = 0;

  constructor(
    private readonly size: number,
    private readonly tuned: ItemWeights,
    /** Only if they are capped. */
    private readonly passages?: TestPassages,
  ) {}

  at(state: SelectionState, eligible: ItemSet): this {
    this.state = state;
    this.eligible = eligible;
    const { edges } = this.tuned;
    const band = abilityBandOf(edges, state.theta);
    this.first = this.size * band;
    if (this.passages)
      this.firstOfPassages = this.size * (edges.length + 1) + this.passages.ids.length * band;
    return this;
  }

  has(item: number): boolean {
    return (
      this.eligible.has(item) &&
      ((!this.passages && this.tuned.weights[this.first + item] === 1) || this.odds(item) < 1)
    );
  }

  /** The item's lot over its chance, or its passage's if that is more. Below 1 it is admitted. */
  odds(item: number): number {
    const { random } = this.state;
    const { weights } = this.tuned;
    const own = random.forItem(item) / weights[this.first + item];
    const passage = this.passages?.passageOf[item] ?? NO_PASSAGE;
    if (passage === NO_PASSAGE) return own;
    return Math.max(own, random.forItem(this.size + passage) / weights[this.firstOfPassages + passage]);
  }
}

const EVERY_ITEM: ItemSet = { has: () => true };

/**
 * Lets `rule` choose among the items that pass a lottery, each with its weight as its chance. If none that it would
 * give has passed, the items are offered to it in order of how nearly they did.
 */
export function lotterySelector(
  { bank, candidates, passages }: SelectionContext,
  tuned: ItemWeights,
  rule: Selector,
): Selector {
  const capsPassages = tuned.weights.length > bank.size * (tuned.edges.length + 1);
  const admitted = new Admitted(bank.size, tuned, capsPassages ? passages : undefined);
  const nearestMiss = (state: SelectionState, eligible: ItemSet): number => {
    const misses = candidates.filter((item) => eligible.has(item) && !admitted.has(item));
    for (const miss of misses.sort((left, right) => admitted.odds(left) - admitted.odds(right))) {
      if (rule.select(state, { has: (item) => item === miss }) === miss) return miss;
    }
    return NO_ITEM;
  };
  return {
    select(state, eligible): number {
      const item = rule.select(state, admitted.at(state, eligible));
      return item === NO_ITEM ? nearestMiss(state, eligible) : item;
    },
    merits:
      rule.merits &&
      ((state, merits): void => {
        rule.merits?.(state, merits);
        admitted.at(state, EVERY_ITEM);
        for (const item of candidates) if (!admitted.has(item)) merits[item] = -Infinity;
      }),
  };
}
