import type { BandBounds, Group, ScoreRange } from "@thetakit/detection";
import { fewestItems, type PlanRules } from "@thetakit/engine/internal";
import { leastWhere, shareSe, sigmoid } from "@thetakit/irt-core/internal";
import { BANDS, membersOf } from "./bands.js";
import { type Corridor, criticalCuts, cutFor } from "./corridor.js";
import { Induction, type WeightedPath } from "./induction.js";
import { GROUPS } from "./scenarios.js";
import { PLAN_DEFAULTS } from "./settings.js";
import type { BothGroups } from "./simulator.js";

/**
 * Each rate is aimed this many standard errors inside its target, counting the error both of tuning and of the fresh
 * measurement. Ten bands must all hold, and so need the most. Without the safeguards, rates are aimed at as stated.
 */
const MARGINS = { safeguarded: { falseAlarm: 2.5, hitRate: 2 }, overall: { falseAlarm: 0, hitRate: 0 } };
/** The logarithms of the costs of a miss, in items, among which the cheapest that meets the hit rate is sought. */
const LOG_MISS_COSTS = [-1, 10] as const;
/**
 * Narrower bounds than this cost gives could still find ordinary help, but would confirm many more of those who steer.
 * A battery's plan keeps to it unless it was asked for a lower hit rate than the default.
 */
const LEAST_STRICT_LOG_COST = 6;
/** Out of reach of its target, a plan gives up this much of the best hit rate for shorter tests. */
const HIT_RATE_SLACK = 0.002;
/** A corridor and its cut depend on each other, and settle in at most this many rounds. */
const ROUNDS = 3;
/** Cuts this close share a corridor. */
const CUT_STEP = 0.25;
/** Stands in for −∞, where a band has too few people whose evidence rose. */
const WIDEST_CUT = 50;
const SHARE_AT_OUTER_BOUND = 0.05;
/** Keeps a cut from a thousand people below the one that tuning will find, however rare false alarms are. */
const QUANTILE_ALLOWANCE = 0.01;
const PRECISION = 1e4;

interface Band {
  readonly range: ScoreRange;
  readonly members: BothGroups<readonly number[]>;
  readonly falseAlarm: number;
}

export interface FittedBand extends ScoreRange {
  readonly corridor: Corridor;
  /** The cut that gives the band its false alarms. It is not used if it is below `lowestCut`. */
  readonly cut: number;
  readonly lowestCut: number;
  /** How many of the band's enhanced people are sent to retest, and what share of its authentic ones. */
  readonly hits: number;
  readonly falseAlarm: number;
}

/** What to add to a log Bayes factor for the log odds of being enhanced in this sample. */
function sampleLogOdds({ authentic, enhanced }: BothGroups): number {
  const all = [...authentic.logBayesFactors, ...enhanced.logBayesFactors];
  const expected = (offset: number): number =>
    all.reduce((sum, evidence) => sum + sigmoid(evidence + offset), 0);
  return leastWhere((offset) => expected(offset) >= enhanced.count, -20, 20, 24);
}

/** A band's bounds, with its cut raised by `rise`. */
export function boundsOf(
  { from, to, corridor, cut, lowestCut }: Omit<FittedBand, "hits" | "falseAlarm">,
  rise = 0,
): BandBounds {
  const last = Math.max(cut + rise, lowestCut);
  const side = (gaps: Float64Array, sign: number): (number | null)[] =>
    Array.from(gaps, (gap, step) =>
      step < corridor.first ? null : Math.ceil((last + sign * gap) * PRECISION) / PRECISION + 0,
    );
  return { from, to, lower: side(corridor.below, -1), upper: side(corridor.above, 1) };
}

/** For a cost of a miss, the best corridor around each cut. */
function corridorsFrom(
  rules: PlanRules,
  sample: BothGroups,
): (missCost: number) => (cut: number) => Corridor {
  const { maxItems } = rules;
  const offset = sampleLogOdds(sample);
  const imbalance = sample.authentic.count / sample.enhanced.count;
  const paths = GROUPS.flatMap((group) =>
    Array.from(
      sample[group].logBayesFactors,
      (final, person): WeightedPath => ({
        evidence: sample[group].paths.subarray(person * (maxItems + 1), (person + 1) * (maxItems + 1)),
        authentic: sigmoid(-final - offset),
        enhanced: imbalance * sigmoid(final + offset),
      }),
    ),
  );
  const induction = new Induction(paths, fewestItems(rules), maxItems);
  return (missCost) => {
    const known = new Map<number, Corridor>();
    return (exact) => {
      const cut = Math.round(exact / CUT_STEP) * CUT_STEP;
      const corridor =
        known.get(cut) ?? induction.corridor(cut, missCost, missCost * imbalance * Math.exp(cut + offset));
      known.set(cut, corridor);
      return corridor;
    };
  };
}

/**
 * Bounds outside any that tuning would choose, so that tests which cross them need not be simulated further. The lower
 * one is that of the dearest miss and the lowest cut. By Ville's inequality, the honest people who reach the upper one
 * are a small part of any band's false alarms.
 */
export function outerBounds(rules: PlanRules, sample: BothGroups): BandBounds[] {
  const { overall, targets } = rules;
  const lowest = overall
    ? cutFor(sample.authentic.logBayesFactors, 2 * targets.falseAlarm + QUANTILE_ALLOWANCE)
    : 0;
  const cut = Math.max(lowest, -WIDEST_CUT);
  const corridor = corridorsFrom(rules, sample)(Math.exp(LOG_MISS_COSTS[1]))(cut);
  const { lower } = boundsOf({ from: null, to: null, corridor, cut, lowestCut: cut });
  const upper = Math.log(BANDS / (SHARE_AT_OUTER_BOUND * targets.falseAlarm));
  return [{ from: null, to: null, lower, upper: lower.map(() => upper) }];
}

/**
 * The bounds with the fewest items for authentic people that meet the plan's rates, from whole paths of evidence.
 *
 * In the Lagrangian a miss has one cost and each band's false alarms their own. A corridor's shape comes from
 * backward induction, in which a path counts toward both groups by its final posterior: that has far less noise than
 * its label. It takes the paths of all bands, since one band's alone give bounds that are too narrow on new people.
 * The cuts and the hit rate come from the labels alone, so they hold even where the posterior is off.
 */
export function tuneBounds(
  rules: PlanRules,
  sample: BothGroups,
  ranges: readonly ScoreRange[],
  freshCount: number,
): FittedBand[] {
  const { authentic, enhanced } = sample;
  const { targets, overall } = rules;
  const margins = overall ? MARGINS.overall : MARGINS.safeguarded;
  const error = (rate: number, tuned: number, fresh: number): number =>
    Math.hypot(shareSe(rate, tuned), shareSe(rate, fresh));
  const members = {
    authentic: membersOf(ranges, authentic.scores),
    enhanced: membersOf(ranges, enhanced.scores),
  };

  const corridorsAt = corridorsFrom(rules, sample);

  const bands = ranges.map((range, band): Band => {
    const own = { authentic: members.authentic[band], enhanced: members.enhanced[band] };
    const count = own.authentic.length;
    const reach = (rate: number): number =>
      rate + margins.falseAlarm * error(rate, count, (freshCount * count) / authentic.count);
    const falseAlarm = leastWhere((rate) => reach(rate) >= targets.falseAlarm, 0, targets.falseAlarm, 24);
    return { range, members: own, falseAlarm };
  });

  const fitBand = (
    { range, members, falseAlarm }: Band,
    corridorFor: (cut: number) => Corridor,
  ): FittedBand => {
    const lowestCut = overall ? -Infinity : 0;
    const cutAmong = (values: Float64Array): number => Math.max(cutFor(values, falseAlarm), -WIDEST_CUT);
    let cut = cutAmong(Float64Array.from(members.authentic, (person) => authentic.logBayesFactors[person]));
    for (let round = 1; ; round++) {
      const shape = corridorFor(Math.max(cut, lowestCut));
      const corridor = { ...shape, needsRise: !overall };
      const critical = (group: Group): Float64Array => criticalCuts(corridor, sample[group], members[group]);
      const ofAuthentic = critical("authentic");
      cut = cutAmong(ofAuthentic);
      if (round < ROUNDS && corridorFor(Math.max(cut, lowestCut)) !== shape) continue;
      const retested = (cuts: Float64Array): number =>
        cuts.filter((own) => own > Math.max(cut, lowestCut)).length;
      return {
        ...range,
        corridor,
        cut,
        lowestCut,
        hits: retested(critical("enhanced")),
        falseAlarm: retested(ofAuthentic) / members.authentic.length,
      };
    }
  };
  const fit = (logMissCost: number): FittedBand[] => {
    const corridorFor = corridorsAt(Math.exp(logMissCost));
    return bands.map((band) => fitBand(band, corridorFor));
  };
  const hitRate = (logMissCost: number): number =>
    fit(logMissCost).reduce((sum, { hits }) => sum + hits, 0) / enhanced.count;

  const wanted = targets.hitRate + margins.hitRate * error(targets.hitRate, enhanced.count, freshCount);
  const [cheapest, dearest] = LOG_MISS_COSTS;
  const best = hitRate(dearest);
  // The last of the hit rate takes many items, so a margin gets no more than half of the room above the target.
  const aim = Math.min(
    wanted,
    Math.max((best + targets.hitRate) / 2, targets.hitRate),
    best - HIT_RATE_SLACK,
  );
  const isStrict =
    !overall &&
    !rules.verifyPassers &&
    targets.hitRate >= PLAN_DEFAULTS.hitRate &&
    rules.population.dimensions.length > 1;
  const logMissCost = leastWhere((logCost) => hitRate(logCost) >= aim, cheapest, dearest, 9);
  return fit(isStrict ? Math.max(logMissCost, LEAST_STRICT_LOG_COST) : logMissCost);
}
