import { LARGEST_ABILITY } from "@thetakit/irt-core/internal";
import * as z from "zod";
import { edgesSchema } from "../../exposure/bands.js";
import type { SelectionContext } from "../../selector.js";
import { KNOTS } from "./information-value.js";
import { isAcrossDimensions, type PricedParameters } from "./selector.js";

/** Far beyond what tuning finds, and small enough that no merit overflows. */
const LARGEST = 1e100;

export function pricesSchema(
  context: SelectionContext,
  { bands }: { bands: number },
): z.ZodType<PricedParameters> {
  const { size } = context.bank;
  return z.strictObject({
    population: z.strictObject({
      mean: z
        .number()
        .min(-2 * LARGEST_ABILITY)
        .max(2 * LARGEST_ABILITY),
      sd: z
        .number()
        .positive()
        .max(2 * LARGEST_ABILITY),
    }),
    stakes: z
      .array(
        z
          .number()
          .min(1 / LARGEST)
          .max(LARGEST),
      )
      .length(isAcrossDimensions(context) ? 0 : KNOTS),
    haze: z.number().min(0).max(1),
    edges: bands > 1 ? edgesSchema(bands) : z.undefined().optional(),
    prices: z
      .array(z.number().min(0).max(LARGEST))
      .length(
        bands * size,
        `must have one for each of the bank's ${size} items${bands > 1 ? " in each band" : ""}`,
      ),
  });
}
