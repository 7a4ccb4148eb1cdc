import * as z from "zod";
import type { SelectionContext } from "../selector.js";
import { edgesSchema } from "./bands.js";

export interface Caps {
  readonly maxExposure?: number;
  readonly maxPassageExposure?: number;
  /** How many equally large bands of ability they must hold in. */
  readonly bands?: number;
}

/** What an exposure control freezes. */
export interface ItemWeights {
  /** The abilities, ascending, at which one band ends and the next begins. */
  readonly edges: readonly number[];
  /**
   * By band, then by item of the bank: above 0, and 1 for an item that is not held back. Under a cap on passages,
   * theirs follow in the same way.
   */
  readonly weights: readonly number[];
}

export function weightCount(
  { bank, passages }: Pick<SelectionContext, "bank" | "passages">,
  { bands = 1, maxPassageExposure }: Caps,
): number {
  return bands * (bank.size + (passages && maxPassageExposure !== undefined ? passages.ids.length : 0));
}

export function weightsSchema(context: SelectionContext, caps: Caps = {}): z.ZodType<ItemWeights> {
  const each = `each of the bank's ${context.bank.size} items${caps.maxPassageExposure ? " and each passage" : ""}`;
  return z.strictObject({
    edges: edgesSchema(caps.bands ?? 1),
    weights: z
      .array(z.number().positive().max(1))
      .length(weightCount(context, caps), `must have one for ${each} in each band`),
  });
}
