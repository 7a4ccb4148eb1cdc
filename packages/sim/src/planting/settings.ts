import { itemIdSchema } from "@thetakit/engine/internal";
import { mention } from "@thetakit/irt-core/internal";
import * as z from "zod";
import { listOf, numberBetween, setting, wholeBetween } from "../study/setting-types.js";

export const PLANTING_DEFAULTS = { leakFrom: 1, leakShare: 0.2, knownTime: 1 / 3, copiedShare: 0.5 } as const;

/** What simulated people do besides answering as the bank says, and what is recorded of them. */
export const plantingSchema = z.strictObject({
  leak: setting(listOf(itemIdSchema), "ids", "items that some people know beforehand, and so get right"),
  leakFrom: setting(
    wholeBetween(1, Number.MAX_SAFE_INTEGER),
    "person",
    "the first person who may know them (default: 1, which is preknowledge from the start)",
  ),
  leakShare: setting(
    numberBetween(0, 1),
    "share",
    `the share who know them from then on (default: ${PLANTING_DEFAULTS.leakShare})`,
  ),
  copiers: setting(numberBetween(0, 0.5), "share", "the share who copy from the person before them"),
  copiedShare: setting(
    numberBetween(0, 1),
    "share",
    `the share of their common items that they copy (default: ${PLANTING_DEFAULTS.copiedShare})`,
  ),
  drift: setting(
    numberBetween(-10, 10),
    "number",
    "change in mean ability from the first person to the last",
  ),
  choices: setting(
    wholeBetween(2, 26),
    "count",
    "record raw choices, with so many options in each right/wrong item",
  ),
  timed: setting(z.boolean(), "", "record response times"),
  knownTime: setting(
    numberBetween(0.01, 1),
    "share",
    "the share of the usual time that a known item takes (default: a third)",
  ),
  timeTails: setting(
    wholeBetween(3, 100),
    "df",
    "give log times heavy tails: Student's t with these degrees of freedom",
  ),
  extraTime: setting(
    numberBetween(0, 1),
    "share",
    "the share who take half as long again, as with extra time",
  ),
  speedDrift: setting(
    numberBetween(-3, 3),
    "number",
    `as ${mention("drift")}, for speed in log seconds; 0.1 ends about 10% quicker`,
  ),
});

export type PlantingSettings = z.output<typeof plantingSchema>;

/** The settings, for a study of so many people. */
export interface Planting extends PlantingSettings {
  readonly people: number;
}
