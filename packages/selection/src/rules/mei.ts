import type { Band } from "@thetakit/estimation";
import * as z from "zod";
import { ItemRanking } from "../item-ranking.js";
import { defineRule } from "../rule.js";
import { NO_ITEM, type SelectionContext, type SelectionState, type Selector } from "../selector.js";
import { bandsOf } from "./bands.js";
import { ExpectedInformation, INFORMATION_KINDS, type InformationKind } from "./expected-information.js";
import { Leader } from "./leader.js";
import { informationAt } from "./mfi.js";
import { remembered } from "./remembered.js";

/** Starts from the most informative item, and follows each band's ranking only until no later item can win. */
function meiSelector(context: SelectionContext, kind: InformationKind): Selector {
  const bands = bandsOf(context);
  const bandOf = new Array<Band>(context.bank.size);
  for (const { band, ranking } of bands) for (const item of ranking.candidates) bandOf[item] = band;
  const overall = new ItemRanking(context.candidates, informationAt(context.bank));
  const leader = new Leader();
  let expected: ExpectedInformation | undefined;
  const updated = ({ ability, theta }: SelectionState): ExpectedInformation => {
    if (expected?.ability !== ability) expected = new ExpectedInformation(context, ability, kind);
    expected.update(theta);
    return expected;
  };
  return {
    select(state, eligible): number {
      const favourite = overall.best(state.theta, eligible);
      if (favourite === NO_ITEM) return NO_ITEM;
      const merits = updated(state);
      merits.aim(bandOf[favourite]);
      leader.reset();
      leader.offer(favourite, merits.merit(favourite));
      for (const { band, ranking } of bands) {
        merits.aim(band);
        const least = merits.leastInformation(leader.merit);
        const { items, merits: information } = ranking.downTo(state.theta, least);
        for (let rank = 0; rank < items.length && !(information[rank] < least); rank++) {
          const item = items[rank];
          if (item !== favourite && eligible.has(item))
            leader.offer(item, merits.merit(item, information[rank], leader.merit));
        }
      }
      return leader.item;
    },
    merits(state, into): void {
      const merits = updated(state);
      for (const { band, ranking } of bands) {
        merits.aim(band);
        for (const item of ranking.candidates) into[item] = merits.merit(item);
      }
    },
  };
}

/** Maximum expected information (van der Linden, 1998), as Cheng and Liou simplify it, or as catR does. */
export const mei = defineRule({
  name: "mei",
  description: "The item after which the test's observed information is expected to be greatest",
  options: z.object({
    information: z
      .enum(INFORMATION_KINDS, "must be test, item-observed or item-fisher")
      .default("test")
      .describe("the whole test's, or the candidate's alone: test, item-observed or item-fisher"),
  }),
  create: (context, { information }): Selector => remembered(context, meiSelector(context, information)),
});
