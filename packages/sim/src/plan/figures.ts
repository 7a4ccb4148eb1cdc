import {
  compositeSd,
  posteriorProbability,
  type ScoreRange,
  type ScoreSummary,
} from "@thetakit/detection/internal";
import type { PlanBand, PlanFigures, PlanRules } from "@thetakit/engine/internal";
import { type ItemBank, shareSe } from "@thetakit/irt-core/internal";
import { Mean } from "../metrics/mean.js";
import { Roc } from "../metrics/roc.js";
import { membersOf } from "./bands.js";
import type { BothGroups, GroupOutcomes } from "./simulator.js";

/** In SDs of the composite ability. */
const GAIN_EDGES = [0, 0.25, 0.5, 0.75, 1, 1.5, 2];
const CALIBRATION_BINS = 10;

/** A figure and its Monte Carlo error. */
export type ValueAndSe<Value = number> = readonly [value: Value, se: Value];

function meanOf(values: Float64Array, people: Iterable<number> = values.keys()): Mean {
  const mean = new Mean();
  for (const person of people) mean.add(values[person]);
  return mean;
}

export function average(values: Float64Array, people?: readonly number[]): ValueAndSe {
  const { value, se } = meanOf(values, people);
  return [value, se];
}

/** The share of ones. Half a person more on each side keeps a share of 0 or 1 from claiming to be exact. */
export function rate(flags: Float64Array, people?: readonly number[]): ValueAndSe {
  const { value, sum, count } = meanOf(flags, people);
  return [value, shareSe((sum + 0.5) / (count + 1), count)];
}

export function among(
  figure: typeof rate,
  values: Float64Array,
  people: readonly number[],
): ValueAndSe<number | null> {
  return people.length > 0 ? figure(values, people) : [null, null];
}

function byBand(ranges: readonly ScoreRange[], { authentic, enhanced }: BothGroups): PlanBand[] {
  const honest = membersOf(ranges, authentic.scores);
  const helped = membersOf(ranges, enhanced.scores);
  return ranges.map(({ from, to }, band) => {
    const [falseAlarm, falseAlarmSe] = among(rate, authentic.retests, honest[band]);
    const [hitRate, hitRateSe] = among(rate, enhanced.retests, helped[band]);
    const [authenticItems, authenticItemsSe] = among(average, authentic.lengths, honest[band]);
    return { from, to, falseAlarm, falseAlarmSe, hitRate, hitRateSe, authenticItems, authenticItemsSe };
  });
}

function byGain({ population }: PlanRules, enhanced: GroupOutcomes): PlanFigures["byGain"] {
  const sd = compositeSd(population);
  const ranges = GAIN_EDGES.map((from, k) => ({ from, to: GAIN_EDGES.at(k + 1) ?? null }));
  return membersOf(
    ranges,
    enhanced.gains.map((gain) => gain / sd),
  ).map((people, k) => {
    const [hitRate, hitRateSe] = among(rate, enhanced.retests, people);
    return { ...ranges[k], share: people.length / enhanced.count, hitRate, hitRateSe };
  });
}

function exposure(bank: ItemBank, groups: BothGroups): PlanFigures["exposure"] {
  return bank.items
    .map(({ id }, item) => {
      const [authentic, enhanced] = [groups.authentic.exposure[item], groups.enhanced.exposure[item]];
      return {
        item: id,
        authentic,
        enhanced,
        se: shareSe(Math.max(authentic, enhanced), groups.authentic.count),
      };
    })
    .filter(({ authentic, enhanced }) => authentic + enhanced > 0)
    .sort(
      (left, right) => Math.max(right.authentic, right.enhanced) - Math.max(left.authentic, left.enhanced),
    );
}

export function scoreSummary({ scores, attempts }: GroupOutcomes): ScoreSummary {
  const { value, variance } = meanOf(scores);
  return { mean: value, sd: Math.sqrt(variance), invited: 1 / meanOf(attempts).value };
}

function lengthShares({ lengths, count }: GroupOutcomes, maxItems: number): number[] {
  const counts = new Array<number>(maxItems + 1).fill(0);
  for (const length of lengths) counts[length]++;
  return counts.map((people) => people / count);
}

/** `baseRate` is the one among all that makes the groups equal among the invited. */
function calibration({ authentic, enhanced }: BothGroups, baseRate: number): PlanFigures["calibration"] {
  const bins = Array.from({ length: CALIBRATION_BINS }, () => ({
    probability: new Mean(),
    share: new Mean(),
  }));
  for (const group of [authentic, enhanced]) {
    for (const evidence of group.logBayesFactors) {
      const probability = posteriorProbability(evidence, baseRate);
      const bin = bins[Math.min(Math.floor(probability * CALIBRATION_BINS), CALIBRATION_BINS - 1)];
      bin.probability.add(probability);
      bin.share.add(Number(group === enhanced));
    }
  }
  return bins
    .filter(({ share }) => share.count > 0)
    .map(({ probability, share }) => ({
      probability: probability.value,
      share: share.value,
      shareSe: share.se,
      count: share.count,
    }));
}

export type MainFigures = Omit<PlanFigures, "met" | "advice" | "stress" | "comparison" | "worstCase">;

/** What a plan did to fresh people who meet its assumptions. */
export function mainFigures(
  bank: ItemBank,
  rules: PlanRules,
  bands: readonly ScoreRange[],
  groups: BothGroups,
): MainFigures {
  const { authentic, enhanced } = groups;
  const [hitRate, hitRateSe] = rate(enhanced.retests);
  const [falseAlarm, falseAlarmSe] = rate(authentic.retests);
  const [authenticItems, authenticItemsSe] = average(authentic.lengths);
  const [enhancedItems, enhancedItemsSe] = average(enhanced.lengths);
  const initialScores = { authentic: scoreSummary(authentic), enhanced: scoreSummary(enhanced) };
  return {
    checkedOn: 0,
    examinees: authentic.count,
    ...{
      hitRate,
      hitRateSe,
      falseAlarm,
      falseAlarmSe,
      authenticItems,
      authenticItemsSe,
      enhancedItems,
      enhancedItemsSe,
    },
    incomplete: Math.max(rate(authentic.incomplete)[0], rate(enhanced.incomplete)[0]),
    bands: byBand(bands, groups),
    byGain: byGain(rules, enhanced),
    exposure: exposure(bank, groups),
    initialScores,
    lengths: {
      authentic: lengthShares(authentic, rules.maxItems),
      enhanced: lengthShares(enhanced, rules.maxItems),
    },
    roc: new Roc(authentic.logBayesFactors, enhanced.logBayesFactors).curve(),
    calibration: calibration(
      groups,
      rules.verifyPassers ? 0.5 : 1 / (1 + initialScores.enhanced.invited / initialScores.authentic.invited),
    ),
  };
}
