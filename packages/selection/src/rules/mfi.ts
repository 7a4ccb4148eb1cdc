import { type ItemBank, LARGEST_ABILITY } from "@thetakit/irt-core/internal";
import * as z from "zod";
import { ItemRanking, type MeritAt, selectorByRanking } from "../item-ranking.js";
import { numberOption } from "../method-spec.js";
import { defineRule } from "../rule.js";
import type { Selector } from "../selector.js";

export function informationAt({ curves }: ItemBank): MeritAt {
  return (item, theta) => curves[item].information(theta);
}

export const mfi = defineRule({
  name: "mfi",
  description: "The item with most Fisher information at the estimate",
  options: z.object({
    theta: numberOption(-LARGEST_ABILITY, LARGEST_ABILITY)
      .optional()
      .describe("select at this ability, such as a cut score, and not at the estimate"),
  }),
  create(context, { theta }): Selector {
    const atEstimate = informationAt(context.bank);
    if (theta === undefined) return selectorByRanking(context, atEstimate);
    const information = Float64Array.from(context.bank.curves, (curve) => curve.information(theta));
    const ranking = new ItemRanking(context.candidates, (item) => information[item]);
    return {
      select: (_, eligible): number => ranking.best(0, eligible),
      merits: (_, merits): void => merits.set(information),
    };
  },
});
