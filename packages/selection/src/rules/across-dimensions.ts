import type { JointTracker } from "@thetakit/estimation/internal";
import type { Loading } from "@thetakit/irt-core";
import { ItemRanking } from "../item-ranking.js";
import { defineRule, type RuleDefinition } from "../rule.js";
import { NO_ITEM, roundTheta, type SelectionContext, type Selector } from "../selector.js";
import { Incumbent } from "./incumbent.js";
import { informationAt } from "./mfi.js";

/**
 * An item with loadings w and information I adds I·ww′ to the precision, so the covariance Σ falls by
 * I·ss′/(1 + I·v), with s = Σw and v = w′Σw. A criterion turns that into a merit, which rises with I.
 */
type Criterion = (
  information: number,
  variance: number,
  spread: Float64Array,
  weights: Float64Array,
) => number;

/** Items with the same loadings, of which only the most informative can be best. */
interface Direction {
  readonly items: readonly number[];
  readonly ranking: ItemRanking | undefined;
}

/** The candidates of each dimension, and each cross-loading candidate alone. */
export function itemsByDirection({
  bank,
  candidates,
}: Pick<SelectionContext, "bank" | "candidates">): number[][] {
  const groups = new Map<number, number[]>();
  for (const item of candidates) {
    const [first, ...others] = bank.loadings[item];
    const key = others.length === 0 ? first.dimension : -1 - item;
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

function directionsOf(context: SelectionContext): Direction[] {
  const { bank } = context;
  return itemsByDirection(context).map((items) => ({
    items,
    ranking: items.length > 1 ? new ItemRanking(Int32Array.from(items), informationAt(bank)) : undefined,
  }));
}

/** Writes s = Σw to `spread`, and returns v = w′Σw. */
export function varianceAlong(
  loadings: readonly Loading[],
  covariance: Float64Array,
  spread: Float64Array,
): number {
  const size = spread.length;
  let variance = 0;
  spread.fill(0);
  for (const { dimension, weight } of loadings) {
    for (let k = 0; k < size; k++) spread[k] += weight * covariance[dimension * size + k];
  }
  for (const { dimension, weight } of loadings) variance += weight * spread[dimension];
  return variance;
}

function optimalSelector(context: SelectionContext, criterion: Criterion): Selector {
  const { bank } = context;
  const directions = directionsOf(context);
  const spread = new Float64Array(bank.dimensions.length);
  const incumbent = new Incumbent();
  const meritOf = (item: number, theta: number, { covariance, weights }: JointTracker): number => {
    const variance = varianceAlong(bank.loadings[item], covariance, spread);
    return criterion(bank.curves[item].information(theta), variance, spread, weights);
  };
  const thetaAlong = (item: number, { mode }: JointTracker): number =>
    roundTheta(bank.abilityAlong(item, mode));
  return {
    select({ ability }, eligible): number {
      const joint = ability as JointTracker;
      incumbent.reset();
      for (const { items, ranking } of directions) {
        const theta = thetaAlong(items[0], joint);
        const item = ranking ? ranking.best(theta, eligible) : items[0];
        if (item !== NO_ITEM && eligible.has(item)) incumbent.offer(item, meritOf(item, theta, joint));
      }
      return incumbent.item;
    },
    merits({ ability }, merits): void {
      const joint = ability as JointTracker;
      for (const item of context.candidates) merits[item] = meritOf(item, thetaAlong(item, joint), joint);
    },
  };
}

function optimalRule(name: string, description: string, criterion: Criterion): RuleDefinition {
  return defineRule({
    name,
    description,
    dimensions: "several",
    create: (context): Selector => optimalSelector(context, criterion),
  });
}

/** Segall (1996); Mulder and van der Linden (2009). */
export const rulesAcrossDimensions: readonly RuleDefinition[] = [
  optimalRule(
    "d-optimal",
    "Across dimensions: shrinks the determinant of the posterior covariance most",
    (information, variance) => Math.log1p(information * variance),
  ),
  optimalRule(
    "a-optimal",
    "Across dimensions: lowers the sum of the posterior variances most",
    (information, variance, spread) => {
      let squares = 0;
      for (let k = 0; k < spread.length; k++) squares += spread[k] * spread[k];
      return (information * squares) / (1 + information * variance);
    },
  ),
  optimalRule(
    "c-optimal",
    "Across dimensions: lowers the variance of the composite most",
    (information, variance, spread, weights) => {
      let withComposite = 0;
      for (let k = 0; k < spread.length; k++) withComposite += weights[k] * spread[k];
      return (information * withComposite * withComposite) / (1 + information * variance);
    },
  ),
];
