import * as z from "zod";
import { type ControlDefinition, defineControl } from "../rule.js";
import type { Selector } from "../selector.js";
import { bandsOption } from "./bands.js";
import { searchWeights } from "./cap-search.js";
import { CAP_DESCRIPTION, SHARE_ERROR, shareOption } from "./limits.js";
import { lotterySelector } from "./lottery.js";
import { type ItemWeights, weightsSchema } from "./weights-schema.js";

function lotteryControl(name: string, description: string): ControlDefinition {
  return defineControl({
    name,
    description,
    example: "max-exposure=0.5",
    options: z
      .object({
        maxExposure: shareOption().optional().describe(CAP_DESCRIPTION),
        maxPassageExposure: shareOption().optional().describe("the same for any one passage of a blueprint"),
        bands: bandsOption(),
      })
      .refine(({ maxExposure, maxPassageExposure }) => maxExposure ?? maxPassageExposure, {
        path: ["maxExposure"],
        error: SHARE_ERROR,
      }),
    tune: (runPilot, context, options): Promise<ItemWeights> =>
      searchWeights(runPilot, context, {
        method: name,
        ...options,
        isLottery: true,
        equilibriumShare: () => 1,
      }),
    tuned: (context, options): z.ZodType<ItemWeights> => weightsSchema(context, options),
    create: (context, _, tuned, rule): Selector => lotterySelector(context, tuned, rule),
  });
}

/**
 * Sympson and Hetter (1985) draw an item's lot when it is selected, and van der Linden and Veldkamp (2004) before the
 * test. Both settle at the chance min(1, cap/P(selected)), so once that is frozen they are the same lottery.
 */
export const lotteryControls: readonly ControlDefinition[] = [
  lotteryControl(
    "sympson-hetter",
    "A selected item is given only with a tuned probability, overall or by ability",
  ),
  lotteryControl(
    "eligibility",
    "Each item is open to a person with a tuned probability; frozen, it equals sympson-hetter",
  ),
];
