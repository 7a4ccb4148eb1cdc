import type { NodeWeights, NormalisedPosterior } from "@thetakit/estimation/internal";
import { leadingPlaces } from "../item-ranking.js";
import type {
  ItemFactors,
  ItemSet,
  Merits,
  SelectionContext,
  SelectionState,
  Selector,
} from "../selector.js";
import { Incumbent } from "./incumbent.js";
import { informationCeiling } from "./tables.js";

/** About 32 MB of lists are kept. */
const MOST_ENTRIES = 2 ** 22;
/** Of the factors by which one set of weights may stand in for another, the one with the lowest bound is used. */
const FACTORS = [1.04, 1.12, 1.3, 2];
/** Posteriors are alike if they agree to a step of this size in ln SD, and to this many SDs in their mean. */
const LOG_SD_STEP = 1 / 6;
const MEAN_STEP = 1 / 4;
const SD_CLASSES = 256;
/** Exposure control lets items from further down a ranking win. */
const DEEPENING = 4;
const UNWEIGHTED: ItemFactors = { of: () => 1, most: 1 };

/** A merit that is at most Σ weight(g)·f(g) over nodes, where each item has its own f ≥ 0. */
export interface WeighedMerit {
  /** Sets the weights. All that follows is about this state. */
  weigh(state: SelectionState): NodeWeights;
  /** States may share a key only if their f are the same, and should if their weights are alike. */
  key(): number;
  /** No item's f at the node is above this times its `informationBound`. */
  ceiling(g: number): number;
  /** Writes each candidate's sum, in their order. */
  sums(sums: Float64Array): void;
  merit(place: number): number;
  /** At least the merit, close to it, and quicker. */
  bound?(place: number): number;
  /** Whether each merit is its sum. */
  readonly isExact: boolean;
}

/** The candidates with the largest sums under one set of weights. */
interface Shortlist {
  readonly weights: Float64Array;
  readonly places: Int32Array;
  readonly sums: Float64Array;
}

/** A number that posteriors of about the same SD, and mean from `origin`, have in common. */
export function shapeKey({ mean, variance }: NormalisedPosterior, origin = 0): number {
  const sdClass = Math.round(Math.log(variance) / (2 * LOG_SD_STEP));
  return sdClass + SD_CLASSES * Math.round((mean - origin) / (MEAN_STEP * Math.exp(sdClass * LOG_SD_STEP)));
}

/** Σ max(w − factor·r, 0)·ceiling */
function excess(
  rule: WeighedMerit,
  { weights, first, last }: NodeWeights,
  kept: Float64Array,
  factor: number,
): number {
  let sum = 0;
  for (let g = first; g <= last; g++) {
    const over = weights[g] - factor * kept[g];
    if (!(over <= 0)) sum += over * rule.ceiling(g);
  }
  return sum;
}

/**
 * Gives the best eligible item, and works out few merits. The items are ranked once for each key, under the weights r
 * of the first state to have it. Under any other weights w, a sum is at most `factor` times its old value plus the
 * excess of w over factor·r, so the ranking is followed only until that cannot beat the incumbent. Which state came first
 * changes the time taken, and never the choice.
 */
export function selectorByShortlist(context: SelectionContext, rule: WeighedMerit): Selector {
  const { bank, candidates, length } = context;
  const ceilings = Float64Array.from(candidates, (item) => bank.curves[item].informationBound);
  const ceiling = informationCeiling(context);
  const usualDepth = 2 * length + 4 * Math.ceil(Math.sqrt(candidates.length));
  const mostDepth = Math.min(DEEPENING * usualDepth, candidates.length);
  const lists = new Map<number, Shortlist>();
  const sums = new Float64Array(candidates.length);
  const incumbent = new Incumbent();
  const listFor = ({ weights, first, last }: NodeWeights, depth: number): Shortlist => {
    const key = rule.key();
    let list = lists.get(key);
    if (list && list.places.length >= depth) return list;
    if (lists.size * (2 * depth + weights.length) > MOST_ENTRIES) lists.clear();
    rule.sums(sums);
    const places = leadingPlaces(sums, depth);
    const kept = weights
      .slice()
      .fill(0, 0, first)
      .fill(0, last + 1);
    list = { weights: kept, places, sums: new Float64Array(places).map((place) => sums[place]) };
    lists.set(key, list);
    return list;
  };
  const offer = (place: number, bound: number, eligible: ItemSet, factors: ItemFactors): void => {
    const item = candidates[place];
    const factor = factors.of(item);
    if (bound * factor < incumbent.merit || !eligible.has(item)) return;
    if (!(rule.bound && rule.bound(place) * factor < incumbent.merit))
      incumbent.offer(item, rule.merit(place) * factor);
  };
  /** Whether the list was long enough to settle the choice. */
  const follow = (
    list: Shortlist,
    weights: NodeWeights,
    typical: number,
    eligible: ItemSet,
    factors: ItemFactors,
  ): boolean => {
    const { places, sums } = list;
    const leastExtra = excess(rule, weights, list.weights, FACTORS[0]);
    let factor = FACTORS[0];
    let extra = leastExtra;
    for (let k = 1; k < FACTORS.length; k++) {
      const over = excess(rule, weights, list.weights, FACTORS[k]);
      if (FACTORS[k] * typical + over * ceiling >= factor * typical + extra * ceiling) break;
      factor = FACTORS[k];
      extra = over;
    }
    for (let rank = 0; rank < places.length; rank++) {
      const sum = sums[rank];
      if ((factor * sum + extra * ceiling) * factors.most < incumbent.merit) return true;
      // Most items are far less steep than the steepest, and their excess counts for that much less.
      const own = ceilings[places[rank]];
      const bound = Math.min(factor * sum + extra * own, FACTORS[0] * sum + leastExtra * own);
      offer(places[rank], bound, eligible, factors);
    }
    return places.length === candidates.length;
  };
  const select = (state: SelectionState, eligible: ItemSet, factors: ItemFactors): number => {
    const weights = rule.weigh(state);
    const typicalRank = factors === UNWEIGHTED ? state.step : usualDepth;
    incumbent.reset();
    for (let depth = Math.min(usualDepth, mostDepth); ; depth = mostDepth) {
      const list = listFor(weights, depth);
      const typical = list.sums[Math.min(typicalRank, list.sums.length - 1)];
      if (follow(list, weights, typical, eligible, factors)) return incumbent.item;
      if (list.places.length === mostDepth) break;
    }
    rule.sums(sums);
    for (let place = 0; place < candidates.length; place++)
      offer(place, FACTORS[0] * sums[place], eligible, factors);
    return incumbent.item;
  };
  const merits: Merits = (state, into) => {
    rule.weigh(state);
    if (rule.isExact) rule.sums(sums);
    for (let k = 0; k < candidates.length; k++) into[candidates[k]] = rule.isExact ? sums[k] : rule.merit(k);
  };
  merits.bestWeighted = select;
  return { select: (state, eligible): number => select(state, eligible, UNWEIGHTED), merits };
}
