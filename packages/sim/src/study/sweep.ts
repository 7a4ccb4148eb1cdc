import { checkAgainst, DEFAULT_RULE, prepareDesign } from "@thetakit/engine/internal";
import type { ItemBank } from "@thetakit/irt-core";
import { loadOwnRules } from "../simulation/own-rules.js";
import { type StudySettings, studySettingsSchema } from "./settings.js";
import { type RuleResult, type SimulationOptions, simulateDesigns, tunedDesigns } from "./simulate.js";
import { curveOf, tighterRules } from "./sweep-curves.js";

export const DEFAULT_SWEEP_POINTS = 8;

export interface SweepPoint extends RuleResult {
  /** The rule as the settings wrote it. `rule` adds this point's limit, and can be given to `simulate` or `build`. */
  readonly curve: string;
}

export interface SweepOptions extends SimulationOptions {
  /** The most points on a curve. */
  readonly points?: number;
}

/**
 * Traces each rule's precision against overlap, from no limit to nearly even use of the bank, on the same people
 * (Barrada, Olea, Ponsoda and Abad, 2010). Limits that the design cannot meet are left out.
 */
export async function sweep(
  bank: ItemBank,
  stated: StudySettings,
  { points = DEFAULT_SWEEP_POINTS, ...options }: SweepOptions = {},
): Promise<SweepPoint[]> {
  const settings = checkAgainst(studySettingsSchema, stated);
  const curves = [...new Set(settings.rule ?? [DEFAULT_RULE])].map(curveOf);
  const openRules = curves.map(({ open }) => open);
  // Each point is tuned and then simulated. Progress runs once through the four stages, in steps of one point.
  const stage = (from: number, size: number): SimulationOptions => ({
    ...options,
    onProgress: (label, done, total) => options.onProgress?.(label, from + (size * done) / total, 2 * points),
  });
  const openDesigns = await tunedDesigns(bank, { ...settings, rule: openRules }, stage(0, 1));
  const open = await simulateDesigns(bank, settings, openDesigns, stage(1, 1));
  const test = await prepareDesign(bank, openDesigns[0].design, {
    rules: await loadOwnRules(options.ruleModules),
  });
  const limits = curves.map((curve, k) => tighterRules(curve, open[k], test, points - 1));
  const rule = [...new Set(limits.flat())];
  const designs = await tunedDesigns(bank, { ...settings, rule }, stage(2, points - 1), true);
  const tighter =
    designs.length > 0 ? await simulateDesigns(bank, settings, designs, stage(points + 1, points - 1)) : [];
  return curves.flatMap(({ name }, k) =>
    [open[k], ...limits[k].flatMap((limit) => tighter.filter(({ rule }) => rule === limit))].map(
      (result) => ({ curve: name, ...result }),
    ),
  );
}
