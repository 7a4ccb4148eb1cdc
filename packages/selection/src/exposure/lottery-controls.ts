import * as z from "zod";
import { countOption } from "../method-spec.js";
import { type ControlDefinition, defineControl } from "../rule.js";
import type { Selector } from "../selector.js";
import { type ItemWeights, searchWeights } from "./cap-search.js";
import { capOption } from "./limits.js";
import { lotterySelector } from "./lottery.js";
import { weightsSchema } from "./weights-schema.js";

const MOST_BANDS = 20;

function lotteryControl(name: string, description: string): ControlDefinition {
  return defineControl({
    name,
    description,
    example: "max-exposure=0.5",
    options: z.object({
      maxExposure: capOption(),
      bands: countOption()
        .max(MOST_BANDS, `must be at most ${MOST_BANDS}`)
        .default(1)
        .describe("equally large bands of ability, in each of which the cap holds"),
    }),
    tune: (runPilot, context, options): Promise<ItemWeights> =>
      searchWeights(runPilot, context, { method: name, ...options, equilibriumShare: () => 1 }),
    tuned: (context, { bands }): z.ZodType<ItemWeights> => weightsSchema(context, bands),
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
