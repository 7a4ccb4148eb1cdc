import * as z from "zod";
import { bandsOption } from "../../exposure/bands.js";
import { CAP_DESCRIPTION, shareOption } from "../../exposure/limits.js";
import { defineRule } from "../../rule.js";
import type { Selector } from "../../selector.js";
import { pricedSelector } from "./selector.js";
import { tunePrices } from "./tune.js";
import { pricesSchema } from "./tuned-schema.js";

/**
 * The least mean squared error under limits on overlap and exposure has a Lagrangian that separates by item. So
 * each item has a price, and the one given is that whose expected benefit most exceeds it.
 */
export const priced = defineRule({
  name: "priced",
  description:
    "The most precision for a limit on overlap or exposure; with no limit, the least overlap within 5% of mfi's MSE",
  dimensions: "any",
  options: z.object({
    overlap: shareOption().optional().describe("the mean share of items that two people may have in common"),
    maxExposure: shareOption().optional().describe(CAP_DESCRIPTION),
    bands: bandsOption(),
  }),
  tune: tunePrices,
  tuned: pricesSchema,
  create: (context, _, tuned): Selector => pricedSelector(context, tuned),
});
