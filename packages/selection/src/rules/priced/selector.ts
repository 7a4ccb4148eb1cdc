import { Jitter } from "../../exposure/jitter.js";
import { NO_ITEM, type SelectionContext, type Selector } from "../../selector.js";
import { itemsByDirection } from "../across-dimensions.js";
import { oneDirection, severalDirections } from "./directions.js";
import type { InformationValues } from "./information-value.js";

export interface PricedParameters extends InformationValues {
  /** By item of the bank; none is negative. */
  readonly prices: readonly number[];
  /** The SD of the log-normal jitter on prices, which makes exposure smooth in price. Frozen tests hold this name. */
  readonly haze: number;
}

export function isAcrossDimensions(context: Pick<SelectionContext, "bank" | "candidates">): boolean {
  return itemsByDirection(context).length > 1;
}

function leastOf(values: Iterable<number>): number {
  let least = Infinity;
  for (const value of values) least = Math.min(least, value);
  return least;
}

/** Gives the item with the largest benefit − price, which is its term of the Lagrangian. */
export function pricedSelector(context: SelectionContext, tuned: PricedParameters): Selector {
  const directionsAt = isAcrossDimensions(context)
    ? severalDirections(context)
    : oneDirection(context, tuned);
  const jitter = new Jitter(context.bank.size, tuned.haze);
  const { factors } = jitter;
  // Tuning starts every price at its least, so this stays a bound as they are revised.
  const cheapest = leastOf(tuned.prices) * leastOf(factors);
  return {
    select(state, eligible): number {
      const { prices } = tuned;
      const offset = jitter.offsetFor(state.random);
      let best = NO_ITEM;
      let most = -Infinity;
      for (const { table, mean, sd, value } of directionsAt(state)) {
        let { items, merits: information } = table.ranked(mean, sd, 1);
        for (let rank = 0; rank < table.items.length; rank++) {
          if (rank === items.length) ({ items, merits: information } = table.ranked(mean, sd, rank + 1));
          const benefit = value * information[rank];
          // No later item could win, even at the least price.
          if (benefit - cheapest <= most) break;
          const item = items[rank];
          const merit = benefit - prices[item] * factors[offset + item];
          if (merit > most && eligible.has(item)) {
            best = item;
            most = merit;
          }
        }
      }
      return best;
    },
    merits(state, merits): void {
      const offset = jitter.offsetFor(state.random);
      for (const { table, mean, sd, value } of directionsAt(state)) {
        const { items, merits: information } = table.ranked(mean, sd, table.items.length);
        for (let rank = 0; rank < items.length; rank++) {
          const item = items[rank];
          merits[item] = value * information[rank] - tuned.prices[item] * factors[offset + item];
        }
      }
    },
  };
}
