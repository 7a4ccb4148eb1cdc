import * as z from "zod";
import type { SelectionContext } from "../selector.js";
import type { ItemWeights } from "./cap-search.js";

export function weightsSchema({ bank }: SelectionContext, bands = 1): z.ZodType<ItemWeights> {
  return z.strictObject({
    edges: z
      .array(z.number())
      .length(bands - 1, `must have one between each two of the ${bands} bands`)
      .refine((edges) => edges.every((edge, k) => k === 0 || edges[k - 1] <= edge), "must ascend"),
    weights: z
      .array(z.number().positive().max(1))
      .length(bands * bank.size, `must have one for each of the bank's ${bank.size} items in each band`),
  });
}
