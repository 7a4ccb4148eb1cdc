import type { ScoreRange } from "@thetakit/detection";
import type { PlanRules } from "@thetakit/engine";
import { BANDS, tenths } from "./bands.js";
import { reviseEligibility } from "./exposure-cap.js";
import { checkMargin } from "./margin.js";
import { symmetricBounds } from "./paper-rules.js";
import { calibrateOnPilot, type RealPeople, type RealRates } from "./pilot.js";
import { PEOPLE_REGRESSED, regressOnScore } from "./score-regression.js";
import type { BothGroups, Simulator } from "./simulator.js";
import { boundsOf, type FittedBand, outerBounds, tuneBounds } from "./tune-bounds.js";

/** Past these, more people would no longer shorten a test noticeably. */
const MOST_TUNED = { authentic: 40_000, enhanced: 20_000 };
/** Each band has people enough for this many false alarms at the limit. */
const FEWEST_ALARMS = 5;
/** Whole tests from which the outer bounds are found, once the tuning sample is large enough to repay them. */
const SCOUTS = { authentic: 1000, enhanced: 1000, worthFrom: 8000 };
const MOST_IN_A_PILOT = 4000;
/** Under an exposure cap: the pilots, as shares of the largest, that follow a first and a second fit of the bounds. */
const PILOTS = [
  [0.25, 0.25, 0.25, 0.25, 0.25],
  [0.25, 0.5, 0.5, 1, 1],
];

/**
 * Fits a draft's bounds, and its items' eligibility if exposure is capped. Which item comes next does not depend on
 * the bounds, so one set of whole tests serves every bound that is tried.
 */
export async function tunePlan(
  simulator: Simulator,
  draft: PlanRules,
  examinees: number,
  realPilot?: RealPeople,
): Promise<{ rules: PlanRules; bands: ScoreRange[]; real?: RealRates }> {
  const { overall, targets, verifyAbove, maxItems, guarantee } = draft;
  const fewest = Math.ceil(((overall ? 1 : BANDS) * FEWEST_ALARMS) / targets.falseAlarm);
  const counts = {
    authentic: Math.max(Math.min(2 * examinees, MOST_TUNED.authentic), fewest),
    enhanced: Math.min(examinees, MOST_TUNED.enhanced),
  };
  const pilot = (share: number): BothGroups<number> => {
    const count = Math.ceil(share * Math.min(examinees, MOST_IN_A_PILOT));
    return { authentic: count, enhanced: count };
  };
  const stages = targets.maxExposure === null ? [] : PILOTS;
  const rough = { authentic: Math.ceil(counts.authentic / 8), enhanced: Math.ceil(counts.enhanced / 8) };
  const scouts = counts.authentic >= SCOUTS.worthFrom ? SCOUTS : undefined;
  for (const size of [
    counts,
    ...(scouts ? [scouts] : []),
    ...stages.flatMap((shares) => [rough, ...shares.map(pilot)]),
  ])
    simulator.expect(size.authentic + size.enhanced);

  simulator.expect(PEOPLE_REGRESSED + (guarantee ? counts.authentic : 0));

  simulator.label = "scoring honest people";
  let rules: PlanRules = { ...draft, scoreRegression: await regressOnScore(simulator, draft) };
  let fitted: FittedBand[] = [];
  const paths = (
    sample: string,
    size: BothGroups<number>,
    bounds = symmetricBounds(maxItems, null),
  ): Promise<BothGroups> => simulator.both({ ...rules, bounds }, { sample, keepPaths: true }, size);
  const fitBounds = (whole: BothGroups): ScoreRange[] => {
    const bands = tenths(whole.authentic.scores, verifyAbove);
    const ranges = overall ? [{ from: verifyAbove, to: null }] : bands;
    fitted = tuneBounds(rules, whole, ranges, examinees);
    rules = { ...rules, bounds: fitted.map((band) => boundsOf(band)) };
    return bands;
  };

  simulator.label = "capping exposure";
  for (const [stage, shares] of stages.entries()) {
    fitBounds(await paths(`rough${stage}`, rough));
    for (const [round, share] of shares.entries()) {
      const outcomes = await simulator.both(rules, { sample: `pilot${stage}.${round}` }, pilot(share));
      rules = { ...rules, eligibility: reviseEligibility(simulator.bank, rules, outcomes) };
    }
  }
  simulator.label = "trying the margin";
  if (guarantee) await checkMargin(simulator, rules, guarantee, counts.authentic);
  simulator.label = "tuning bounds";
  const outer = scouts && outerBounds(rules, await paths("scouts", scouts));
  const bands = fitBounds(await paths("tuning", counts, outer));
  if (!realPilot) return { rules, bands };
  simulator.label = "setting cuts on the pilot";
  const { rise, rates } = await calibrateOnPilot(simulator, rules, fitted, bands, realPilot);
  return { rules: { ...rules, bounds: fitted.map((band) => boundsOf(band, rise)) }, bands, real: rates };
}
