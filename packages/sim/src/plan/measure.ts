import type { Group, ScoreRange } from "@thetakit/detection";
import {
  cutOf,
  PLAN_FORMAT,
  PLAN_VERSION,
  type Plan,
  type PlanRules,
  type StressResult,
} from "@thetakit/engine/internal";
import { shortfalls } from "./advice.js";
import { membersOf } from "./bands.js";
import { compareMethods } from "./compare.js";
import { falsePasses } from "./false-passes.js";
import { among, type MainFigures, mainFigures, rate, scoreSummary } from "./figures.js";
import type { RealRates } from "./pilot.js";
import { type Scenario, stressScenarios } from "./scenarios.js";
import type { GroupOutcomes, Simulator } from "./simulator.js";
import { peopleSearched, worstCase } from "./worst-case.js";

/** A scenario has a quarter of the people, and no more than this. */
const MOST_IN_A_SCENARIO = 2500;

export interface Measurement {
  /** Names the fresh people. */
  readonly sample: string;
  readonly examinees: number;
  readonly compare?: boolean;
  /** The share of candidates with help, for the counts of a pass/fail plan. */
  readonly baseRate: number;
}

function scenarioSize({ examinees }: Measurement): number {
  return Math.min(Math.ceil(examinees / 4), MOST_IN_A_SCENARIO);
}

/** How many tests `measurePlan` will simulate. */
export function peopleMeasured(rules: PlanRules, measurement: Measurement): number {
  const { population, verifyPassers } = rules;
  const { examinees, compare } = measurement;
  const stressed =
    stressScenarios(population).flatMap(({ groups }) => groups).length * scenarioSize(measurement);
  return (
    stressed +
    2 * (1 + Number(compare === true) + Number(verifyPassers)) * examinees +
    peopleSearched(rules, examinees)
  );
}

async function underStress(
  simulator: Simulator,
  rules: PlanRules,
  bands: readonly ScoreRange[],
  measurement: Measurement,
  scenario: Scenario,
): Promise<StressResult> {
  const { name, description, groups, departure } = scenario;
  const run = async (group: Group): Promise<GroupOutcomes | undefined> =>
    groups.includes(group)
      ? simulator.group(rules, { sample: measurement.sample, group, departure }, scenarioSize(measurement))
      : undefined;
  const authentic = await run("authentic");
  const enhanced = await run("enhanced");
  const none = [null, null] as const;
  const [hitRate, hitRateSe] = enhanced ? rate(enhanced.retests) : none;
  const [falseAlarm, falseAlarmSe] = authentic ? rate(authentic.retests) : none;
  const [topFalseAlarm, topFalseAlarmSe] = authentic
    ? among(rate, authentic.retests, membersOf(bands, authentic.scores)[bands.length - 1])
    : none;
  return { name, description, hitRate, hitRateSe, falseAlarm, falseAlarmSe, topFalseAlarm, topFalseAlarmSe };
}

/** What a pass/fail plan does to all who pass, whatever their ability. */
async function amongPassers(
  simulator: Simulator,
  rules: PlanRules,
  { sample, examinees, baseRate }: Measurement,
  falseAlarm: number,
): Promise<Partial<MainFigures>> {
  const cut = cutOf(rules);
  if (cut === null) return {};
  const counts = { authentic: examinees, enhanced: examinees };
  const passers = await simulator.both(rules, { sample: `${sample}-passers`, anyAbility: true }, counts);
  return {
    falsePasses: falsePasses(passers, cut, baseRate, falseAlarm),
    initialScores: { authentic: scoreSummary(passers.authentic), enhanced: scoreSummary(passers.enhanced) },
  };
}

function withRealRates(figures: MainFigures, real?: RealRates): MainFigures {
  if (!real) return figures;
  const { checkedOn, falseAlarm, falseAlarmSe } = real;
  const bands = figures.bands.map((band, k) => {
    const { falseAlarm, falseAlarmSe } = real.bands[k];
    return { ...band, falseAlarm, falseAlarmSe };
  });
  return { ...figures, checkedOn, falseAlarm, falseAlarmSe, bands };
}

/**
 * Takes fresh people through a plan's rules: under its assumptions, with each of them failing, and trying to beat it.
 * A pilot's false alarms take the place of the simulated ones.
 */
export async function measurePlan(
  simulator: Simulator,
  rules: PlanRules,
  bands: readonly ScoreRange[],
  measurement: Measurement,
  real?: RealRates,
): Promise<Plan> {
  const { sample, examinees, compare } = measurement;
  simulator.label = "measuring on fresh people";
  const fresh = await simulator.both(rules, { sample }, { authentic: examinees, enhanced: examinees });
  const simulated = mainFigures(simulator.bank, rules, bands, fresh);
  const figures = withRealRates(
    { ...simulated, ...(await amongPassers(simulator, rules, measurement, (real ?? simulated).falseAlarm)) },
    real,
  );
  const advice = shortfalls(simulator.bank, rules, figures);
  simulator.label = "searching for ways to cheat";
  const worst = await worstCase(simulator, rules, sample, examinees);
  simulator.label = "when assumptions fail";
  const stress: StressResult[] = [];
  for (const scenario of stressScenarios(rules.population))
    stress.push(await underStress(simulator, rules, bands, measurement, scenario));
  simulator.label = "comparing methods";
  const comparison = compare ? await compareMethods(simulator, rules, sample, fresh) : undefined;
  const header = { format: PLAN_FORMAT, version: PLAN_VERSION } as const;
  const measured = {
    ...header,
    met: advice.length === 0,
    advice,
    worstCase: worst,
    ...figures,
    stress,
    comparison,
  };
  // Figures go first in the file, and replace any that the rules came with.
  return { ...measured, ...rules, ...measured };
}
