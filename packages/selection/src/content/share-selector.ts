import type { TargetShares } from "@thetakit/assembly";
import { type ItemSet, NO_ITEM, type SelectionState, type Selector } from "../selector.js";

const EXACT = 1e-9;

/**
 * Has the rule pick from the area whose next item is due soonest, among those that are behind. After any number n
 * of items every area then has n·target of them, rounded down or up, so a test may stop at any time.
 * @see Tijdeman (1980), The chairman assignment problem, Discrete Mathematics 32, 323–330.
 */
export class ShareSelector implements Selector {
  private readonly counts: Int32Array;
  private readonly turns: Float64Array;
  private readonly margin: number;
  private area = 0;
  private eligible: ItemSet = new Set();
  private readonly inArea: ItemSet;

  constructor(
    private readonly shares: TargetShares,
    private readonly rule: Selector,
  ) {
    const { targets, areaOf } = shares;
    this.counts = new Int32Array(targets.length);
    this.turns = new Float64Array(targets.length);
    this.margin = 1 / Math.max(2 * targets.length - 2, 2);
    this.inArea = { has: (item): boolean => areaOf[item] === this.area && this.eligible.has(item) };
  }

  select(state: SelectionState, eligible: ItemSet): number {
    const { turns } = this;
    this.eligible = eligible;
    this.orderAreas(state);
    // An area with nothing left to give yields to the next.
    for (let tries = 0; tries < turns.length; tries++) {
      this.area = 0;
      for (let area = 1; area < turns.length; area++) if (turns[area] < turns[this.area]) this.area = area;
      const item = this.rule.select(state, this.inArea);
      if (item !== NO_ITEM) return item;
      turns[this.area] = Infinity;
    }
    return NO_ITEM;
  }

  /** Areas that are due at the same item take turns by lot. */
  private orderAreas({ ability, step, random }: SelectionState): void {
    const { counts, turns, margin } = this;
    const { targets, areaOf } = this.shares;
    const { items } = ability.answers;
    counts.fill(0);
    for (let k = 0; k < step; k++) counts[areaOf[items[k]]]++;
    for (let area = 0; area < turns.length; area++) {
      const isBehind = targets[area] * (step + 1) - counts[area] >= margin - EXACT;
      const due = Math.floor((counts[area] + 1 - margin) / targets[area] + EXACT);
      turns[area] = (isBehind ? 0 : 1 / EXACT) + due + random.atStep(step, areaOf.length + area);
    }
  }
}
