import type { Corridor } from "./corridor.js";

/** An item given to an enhanced person counts for this much of one given to an authentic person. */
const ENHANCED_ITEM_COST = 0.1;
/** Bounds are averaged over this many steps to each side. */
const SMOOTHING = 2;

/** One simulated person's evidence after each answer, and how much they count toward each group. */
export interface WeightedPath {
  readonly evidence: Float64Array;
  readonly authentic: number;
  readonly enhanced: number;
}

/** A moving average, made to narrow toward the last step. */
function smoothed(gaps: Float64Array, first: number): Float64Array {
  const last = gaps.length - 1;
  const smooth = new Float64Array(gaps.length);
  for (let step = last - 1; step >= first; step--) {
    const reach = Math.min(SMOOTHING, step - first, last - 1 - step);
    const mean =
      gaps.subarray(step - reach, step + reach + 1).reduce((sum, gap) => sum + gap) / (2 * reach + 1);
    smooth[step] = Math.max(mean, smooth[step + 1]);
  }
  return smooth;
}

/**
 * Optimal stopping by backward induction on simulated paths (as Longstaff and Schwartz, 2001, value an option). From
 * the last step to the first, each bound is put where stopping saves most against what those paths go on to cost in
 * items and wrong decisions.
 */
export class Induction {
  /** By step: the evidence in ascending order, and whose it is. */
  private readonly sorted: Float64Array[] = [];
  private readonly owners: Int32Array[] = [];
  /** By person, the evidence at the last step. */
  private readonly finals: Float64Array;
  private readonly authentic: Float64Array;
  private readonly enhanced: Float64Array;
  /** By person, what their test costs from the present step on. */
  private readonly costs: Float64Array;

  constructor(
    paths: readonly WeightedPath[],
    private readonly first: number,
    private readonly last: number,
  ) {
    this.authentic = Float64Array.from(paths, (path) => path.authentic);
    this.enhanced = Float64Array.from(paths, (path) => path.enhanced);
    this.costs = new Float64Array(paths.length);
    const evidenceAt = (step: number): Float64Array => this.costs.map((_, k) => paths[k].evidence[step]);
    this.finals = evidenceAt(last);
    const people = Int32Array.from(paths.keys());
    for (let step = first; step < last; step++) {
      const evidence = evidenceAt(step);
      const owners = people.sort((left, right) => evidence[left] - evidence[right]).slice();
      this.owners[step] = owners;
      this.sorted[step] = evidence.map((_, k) => evidence[owners[k]]);
    }
  }

  /** The best corridor around `cut`, when a miss and a false alarm each cost so many items. */
  corridor(cut: number, missCost: number, alarmCost: number): Corridor {
    const { first, last, costs, authentic, enhanced } = this;
    const below = new Float64Array(last + 1);
    const above = new Float64Array(last + 1);
    for (let k = 0; k < costs.length; k++)
      costs[k] = this.finals[k] > cut ? alarmCost * authentic[k] : missCost * enhanced[k];
    for (let step = last - 1; step >= first; step--) {
      for (let k = 0; k < costs.length; k++) costs[k] += authentic[k] + ENHANCED_ITEM_COST * enhanced[k];
      below[step] = this.stopBeyond(step, cut, -1, missCost, enhanced);
      above[step] = this.stopBeyond(step, cut, 1, alarmCost, authentic);
    }
    return { first, below: smoothed(below, first), above: smoothed(above, first) };
  }

  /** Stops the outermost paths on one side of the cut, as far in as it pays, and returns that bound's distance. */
  private stopBeyond(
    step: number,
    cut: number,
    side: 1 | -1,
    errorCost: number,
    weights: Float64Array,
  ): number {
    const { costs } = this;
    const sorted = this.sorted[step];
    const owners = this.owners[step];
    const outermost = side > 0 ? sorted.length - 1 : 0;
    let saving = 0;
    let most = 0;
    let kept = outermost;
    for (let k = outermost; k >= 0 && k < sorted.length && side * (sorted[k] - cut) > 0; k -= side) {
      saving += costs[owners[k]] - errorCost * weights[owners[k]];
      if (saving < most) continue;
      most = saving;
      kept = k - side;
    }
    for (let k = outermost; k !== kept; k -= side) costs[owners[k]] = errorCost * weights[owners[k]];
    return Math.max(side * ((sorted[kept] ?? cut) - cut), 0);
  }
}
