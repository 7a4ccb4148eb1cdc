import { checkAgainst, DEFAULT_SEED } from "@thetakit/engine/internal";
import * as z from "zod";
import { wholeBetween } from "../study/setting-types.js";
import { DEFAULT_EXAMINEES, designSettingsSchema } from "../study/settings.js";

/** Fewer people give no usable Monte Carlo errors; a reproduction keeps a few figures for each person in memory. */
export const PAPER_EXAMINEES = { fewest: 50, most: 200_000, usual: DEFAULT_EXAMINEES } as const;

export interface PaperSettings {
  /** In each condition or group. */
  readonly examinees?: number;
  readonly seed?: number;
}

export const paperSettingsSchema = z.object({
  examinees: wholeBetween(PAPER_EXAMINEES.fewest, PAPER_EXAMINEES.most).optional(),
  seed: designSettingsSchema.shape.seed,
});

export function paperSettings(stated: PaperSettings): Required<PaperSettings> {
  const { examinees = PAPER_EXAMINEES.usual, seed = DEFAULT_SEED } = checkAgainst(
    paperSettingsSchema,
    stated,
  );
  return { examinees, seed };
}
