import { Jitter } from "../../exposure/jitter.js";
import { NO_ITEM, type SelectionContext, type SelectionState, type Selector } from "../../selector.js";
import { itemsByDirection } from "../across-dimensions.js";
import { BandChances } from "./band-chances.js";
import { oneDirection, populationPosterior, severalDirections } from "./directions.js";
import type { InformationValues } from "./information-value.js";

export interface PricedParameters extends InformationValues {
  /** With limits by band of ability, the abilities at which one band ends and the next begins. */
  readonly edges?: readonly number[];
  /** By band, then by item of the bank; none is negative. */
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

/**
 * Gives the item with the largest benefit − price, which is its term of the Lagrangian. Under limits by band of true
 * ability, that term holds the posterior mean of the bands' prices.
 */
export function pricedSelector(context: SelectionContext, tuned: PricedParameters): Selector {
  const posterior = isAcrossDimensions(context)
    ? undefined
    : context.follow(populationPosterior(context, tuned.population));
  const directionsAt = posterior ? oneDirection(context, tuned, posterior) : severalDirections(context);
  const bands = tuned.edges && new BandChances(tuned.edges, context.bank.size);
  const findBand = ({ ability }: SelectionState): void =>
    posterior
      ? bands?.moveTo(posterior.mean, posterior.sd())
      : bands?.moveTo(ability.theta, ability.provisionalSe());
  const priceOf = (item: number): number => (bands ? bands.expected(tuned.prices, item) : tuned.prices[item]);
  const jitter = new Jitter(context.bank.size, tuned.haze);
  const { factors } = jitter;
  // Tuning starts every price at its least, so this stays a bound as they are revised.
  const leastPrice = leastOf(tuned.prices);
  const cheapest = leastPrice * leastOf(factors);
  return {
    select(state, eligible): number {
      findBand(state);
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
          const factor = factors[offset + item];
          if (benefit - leastPrice * factor <= most) continue;
          const merit = benefit - priceOf(item) * factor;
          if (merit > most && eligible.has(item)) {
            best = item;
            most = merit;
          }
        }
      }
      return best;
    },
    merits(state, merits): void {
      findBand(state);
      const offset = jitter.offsetFor(state.random);
      for (const { table, mean, sd, value } of directionsAt(state)) {
        const { items, merits: information } = table.ranked(mean, sd, table.items.length);
        for (let rank = 0; rank < items.length; rank++) {
          const item = items[rank];
          merits[item] = value * information[rank] - priceOf(item) * factors[offset + item];
        }
      }
    },
  };
}
