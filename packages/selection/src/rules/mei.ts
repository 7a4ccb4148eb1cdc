import { checkScale } from "@thetakit/estimation/internal";
import * as z from "zod";
import { ItemRanking } from "../item-ranking.js";
import { defineRule } from "../rule.js";
import { NO_ITEM, type SelectionContext, type SelectionState, type Selector } from "../selector.js";
import { ExpectedInformation, INFORMATION_KINDS, type InformationKind } from "./expected-information.js";
import { Incumbent } from "./incumbent.js";
import { memoised } from "./memoised.js";
import { informationAt } from "./mfi.js";
import { PredictiveInformation } from "./predictive-information.js";
import { followPosterior } from "./weighted.js";

/** Brings the candidates' merits up to date with a person's answers. */
type MeritsAt = (
  state: SelectionState,
) => Pick<PredictiveInformation, "contenders" | "merit" | "bound" | "canReach">;

function byEstimator(context: SelectionContext, kind: InformationKind): MeritsAt {
  let expected: ExpectedInformation | undefined;
  return ({ ability, theta }) => {
    if (expected?.ability !== ability) expected = new ExpectedInformation(context, ability, kind);
    expected.update(theta);
    return expected;
  };
}

function byPosterior(context: SelectionContext): MeritsAt {
  // The prior counts here, even if the estimator has no use for it.
  checkScale(context.bank, context.settings, true);
  const predictive = new PredictiveInformation(context, followPosterior(context, "posterior"));
  return () => {
    predictive.update();
    return predictive;
  };
}

/** Branch and bound, from the most informative item. */
function meiSelector({ bank, candidates }: SelectionContext, updated: MeritsAt): Selector {
  const ranking = new ItemRanking(candidates, informationAt(bank));
  const incumbent = new Incumbent();
  return {
    select(state, eligible): number {
      const first = ranking.best(state.theta, eligible);
      if (first === NO_ITEM) return NO_ITEM;
      const merits = updated(state);
      incumbent.reset();
      incumbent.offer(first, merits.merit(candidates.indexOf(first)));
      const contenders = merits.contenders(incumbent.merit);
      for (let k = 0; k < contenders.length; k++) {
        const place = contenders[k];
        if (merits.bound(place) < incumbent.merit) continue;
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

/**
 * Maximum expected information (van der Linden, 1998). By default it looks ahead by the posterior. The other kinds
 * look ahead by the estimator, and chase an early ML or WLE estimate to the ends of the range. `test` is Cheng and
 * Liou's, and can prefer an item that tells nothing, since that leaves the estimate where J is greatest.
 */
export const mei = defineRule({
  name: "mei",
  description: "The item whose information is expected to be greatest at the estimate after its answer",
  options: z.object({
    information: z
      .enum(["posterior", ...INFORMATION_KINDS], "must be posterior, test, item-observed or item-fisher")
      .default("posterior")
      .describe(
        "the item's at the next posterior mean (posterior), or at the next estimate the whole test's (test) or the item's (item-observed, item-fisher)",
      ),
  }),
  create(context, { information }): Selector {
    const merits = information === "posterior" ? byPosterior(context) : byEstimator(context, information);
    return memoised(context, meiSelector(context, merits));
  },
});
