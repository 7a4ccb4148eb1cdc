import * as z from "zod";
import { defineControl } from "../rule.js";
import {
  bestEligible,
  type ItemFactors,
  type ItemSet,
  type SelectionContext,
  type SelectionState,
  type Selector,
} from "../selector.js";
import { searchWeights } from "./cap-search.js";
import { Jitter } from "./jitter.js";
import { CAP_DESCRIPTION, shareOption } from "./limits.js";
import { lotterySelector } from "./lottery.js";
import { type ItemWeights, weightsSchema } from "./weights-schema.js";

/** Stands in for the ups and downs of running exposure rates, without which everyone would get the same first item. */
const JITTER_SD = 0.15;

/** Each item's weight, times one person's jitter. */
class Priorities implements ItemFactors {
  readonly most: number;
  private readonly jitter: Jitter;
  private offset = 0;

  constructor(
    size: number,
    private readonly tuned: ItemWeights,
  ) {
    this.jitter = new Jitter(size, JITTER_SD);
    // Tuning keeps weights at 1 or below as it revises them.
    const heaviest = tuned.weights.reduce((most, weight) => Math.max(most, weight), 1);
    this.most = heaviest * this.jitter.factors.reduce((most, factor) => Math.max(most, factor));
  }

  at({ random }: SelectionState): this {
    this.offset = this.jitter.offsetFor(random);
    return this;
  }

  of(item: number): number {
    return this.tuned.weights[item] * this.jitter.factors[this.offset + item];
  }
}

function prioritySelector(context: SelectionContext, tuned: ItemWeights, rule: Selector): Selector {
  const { bank, candidates } = context;
  const lottery = lotterySelector(context, tuned, rule);
  if (!rule.merits) return lottery;
  const priorities = new Priorities(bank.size, tuned);
  const buffer = new Float64Array(bank.size);
  /** Gives up, returning false, at a negative merit, which a weight would raise. */
  const weigh = (state: SelectionState, merits: Float64Array): boolean => {
    priorities.at(state);
    rule.merits?.(state, merits);
    for (let k = 0; k < candidates.length; k++) {
      const item = candidates[k];
      if (merits[item] < 0 && merits[item] > -Infinity) return false;
      merits[item] *= priorities.of(item);
    }
    return true;
  };
  const byPriority = (state: SelectionState, eligible: ItemSet): number | undefined => {
    if (rule.merits?.bestWeighted) return rule.merits.bestWeighted(state, eligible, priorities.at(state));
    return weigh(state, buffer) ? bestEligible(candidates, buffer, eligible) : undefined;
  };
  return {
    select: (state, eligible): number => byPriority(state, eligible) ?? lottery.select(state, eligible),
    merits(state, merits): void {
      if (!weigh(state, merits)) lottery.merits?.(state, merits);
    },
  };
}

/**
 * The maximum priority index (Cheng and Chang, 2009) multiplies an item's merit by 1 − r/cap, the share of its quota
 * that is left. Here r is the exposure at which that is in equilibrium. Under a rule whose merits are not amounts, such
 * as distances or ranks, the share is the item's chance in a lottery.
 */
export const priority = defineControl({
  name: "priority",
  description: "An item's merit is scaled by the share of its exposure quota that is left",
  example: "max-exposure=0.5",
  options: z.object({ maxExposure: shareOption().describe(CAP_DESCRIPTION) }),
  tune: (runPilot, context, options): Promise<ItemWeights> =>
    searchWeights(runPilot, context, {
      method: "priority",
      ...options,
      isLottery: false,
      equilibriumShare: (weight) => 1 - weight,
    }),
  tuned: (context): z.ZodType<ItemWeights> => weightsSchema(context),
  create: (context, _, tuned, rule): Selector => prioritySelector(context, tuned, rule),
});
