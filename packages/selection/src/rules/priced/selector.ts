import { Haze } from "../../exposure/haze.js";
import { NO_ITEM, type SelectionContext, type Selector } from "../../selector.js";
import { itemsByDirection } from "../across-dimensions.js";
import { outlookAcrossDimensions, outlookOnOneDimension, type Stakes } from "./outlook.js";

export interface PricedParameters extends Stakes {
  /** By item of the bank; none is negative. */
  readonly prices: readonly number[];
  /** Each person sees each price times a log-normal factor with this SD, which makes exposure smooth in price. */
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

/** Gives the item with the largest worth − price. */
export function pricedSelector(context: SelectionContext, tuned: PricedParameters): Selector {
  const outlook = isAcrossDimensions(context)
    ? outlookAcrossDimensions(context)
    : outlookOnOneDimension(context, tuned);
  const haze = new Haze(context.bank.size, tuned.haze);
  const { factors } = haze;
  // Tuning starts every price at its least, so this stays a bound as they are revised.
  const cheapest = leastOf(tuned.prices) * leastOf(factors);
  return {
    select(state, eligible): number {
      const { prices } = tuned;
      const offset = haze.offsetFor(state.random);
      let best = NO_ITEM;
      let most = -Infinity;
      for (const { table, mean, sd, stake } of outlook(state)) {
        let { items, merits: information } = table.ranked(mean, sd, 1);
        for (let rank = 0; rank < table.items.length; rank++) {
          if (rank === items.length) ({ items, merits: information } = table.ranked(mean, sd, rank + 1));
          const worth = stake * information[rank];
          // No later item could win, even at the least price.
          if (worth - cheapest <= most) break;
          const item = items[rank];
          const merit = worth - prices[item] * factors[offset + item];
          if (merit > most && eligible.has(item)) {
            best = item;
            most = merit;
          }
        }
      }
      return best;
    },
    merits(state, merits): void {
      const offset = haze.offsetFor(state.random);
      for (const { table, mean, sd, stake } of outlook(state)) {
        const { items, merits: information } = table.ranked(mean, sd, table.items.length);
        for (let rank = 0; rank < items.length; rank++) {
          const item = items[rank];
          merits[item] = stake * information[rank] - tuned.prices[item] * factors[offset + item];
        }
      }
    },
  };
}
