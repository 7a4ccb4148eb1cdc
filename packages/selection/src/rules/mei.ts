import * as z from "zod";
import { ItemRanking } from "../item-ranking.js";
import { defineRule } from "../rule.js";
import { NO_ITEM, type SelectionContext, type SelectionState, type Selector } from "../selector.js";
import { ExpectedInformation, INFORMATION_KINDS, type InformationKind } from "./expected-information.js";
import { Incumbent } from "./incumbent.js";
import { memoised } from "./memoised.js";
import { informationAt } from "./mfi.js";

/** Branch and bound, from the most informative item. */
function meiSelector(context: SelectionContext, kind: InformationKind): Selector {
  const { bank, candidates } = context;
  const ranking = new ItemRanking(candidates, informationAt(bank));
  const incumbent = new Incumbent();
  let expected: ExpectedInformation | undefined;
  const updated = ({ ability, theta }: SelectionState): ExpectedInformation => {
    if (expected?.ability !== ability) expected = new ExpectedInformation(context, ability, kind);
    expected.update(theta);
    return expected;
  };
  return {
    select(state, eligible): number {
      const first = ranking.best(state.theta, eligible);
      if (first === NO_ITEM) return NO_ITEM;
      const merits = updated(state);
      incumbent.reset();
      incumbent.offer(first, merits.merit(candidates.indexOf(first)));
      for (let place = 0; place < candidates.length; place++) {
        const item = candidates[place];
        if (item !== first && eligible.has(item) && merits.canReach(place, incumbent.merit))
          incumbent.offer(item, merits.merit(place));
      }
      return incumbent.item;
    },
    merits(state, into): void {
      const merits = updated(state);
      for (let place = 0; place < candidates.length; place++) into[candidates[place]] = merits.merit(place);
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
  create: (context, { information }): Selector => memoised(context, meiSelector(context, information)),
});
