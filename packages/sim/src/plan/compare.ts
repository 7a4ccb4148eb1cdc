import { baselines, type Group } from "@thetakit/detection/internal";
import { type ComparedMethod, fewestItems, type PlanRules } from "@thetakit/engine/internal";
import { leastWhere } from "@thetakit/irt-core/internal";
import { Roc } from "../metrics/roc.js";
import { membersOf } from "./bands.js";
import { type Corridor, criticalCuts, cutFor, lengthWithin } from "./corridor.js";
import { average, rate, type ValueAndSe } from "./figures.js";
import { PAPER_THRESHOLD } from "./paper-rules.js";
import { type RivalOutcomes, rivalsJob, SEQUENTIAL } from "./rivals-job.js";
import type { BothGroups, Simulator } from "./simulator.js";

/** The sequential test's bounds lie at most this far to each side of its cut. */
const WIDEST_GAP = 8;

/** People who share a cut, and the plan's false-alarm rate among them. */
interface Stratum extends BothGroups<readonly number[]> {
  readonly falseAlarm: number;
}

interface Outcome {
  /** By stratum: a value for each member, above a cut on which they are sent to retest. */
  index(group: Group, members: readonly number[]): ArrayLike<number>;
  readonly lengths: BothGroups<Float64Array>;
}

function inBoth<Value>(value: (group: Group) => Value): BothGroups<Value> {
  return { authentic: value("authentic"), enhanced: value("enhanced") };
}

function hitRateOf(strata: readonly Stratum[], { index, lengths }: Outcome): ValueAndSe {
  let hitRate = 0;
  let variance = 0;
  for (const { authentic, enhanced, falseAlarm } of strata) {
    if (authentic.length === 0 || enhanced.length === 0) continue;
    const share = enhanced.length / lengths.enhanced.length;
    const { value, se } = new Roc(index("authentic", authentic), index("enhanced", enhanced)).hitRateAt(
      falseAlarm,
    );
    hitRate += share * value;
    variance += (share * se) ** 2;
  }
  return [hitRate, Math.sqrt(variance)];
}

/** Wald's constant bounds around a cut, as far apart as gives honest people the plan's mean length. */
function sequentialTest(
  rules: PlanRules,
  strata: readonly Stratum[],
  rivals: BothGroups<RivalOutcomes>,
  meanLength: number,
): Outcome {
  const withGap = (gap: number): Outcome => {
    const gaps = new Float64Array(rules.maxItems + 1).fill(gap, 0, rules.maxItems);
    const corridor: Corridor = { first: Math.max(fewestItems(rules), 1), below: gaps, above: gaps };
    const index = (group: Group, members: readonly number[]): Float64Array =>
      criticalCuts(corridor, rivals[group], members);
    const cuts = strata.map(({ authentic, falseAlarm }) => cutFor(index("authentic", authentic), falseAlarm));
    const lengths = inBoth((group) => {
      const own = new Float64Array(rivals[group].paperLengths.length);
      for (const [k, stratum] of strata.entries()) {
        for (const person of stratum[group])
          own[person] = lengthWithin(corridor, cuts[k], rivals[group].paths, person);
      }
      return own;
    });
    return { index, lengths };
  };
  return withGap(
    leastWhere((gap) => average(withGap(gap).lengths.authentic)[0] >= meanLength, 0, WIDEST_GAP, 10),
  );
}

/**
 * The paper's method and the classical statistics on a plan's fresh people. Each gets the cut that gives the plan's
 * own false alarms among these very people, band by band where the plan has bands.
 */
export async function compareMethods(
  simulator: Simulator,
  rules: PlanRules,
  sample: string,
  fresh: BothGroups,
): Promise<ComparedMethod[]> {
  const { maxItems, bounds } = rules;
  const { count } = fresh.authentic;
  const [meanLength] = average(fresh.authentic.lengths);
  const lengths = [...new Set([Math.max(Math.ceil(meanLength), 1), maxItems])];
  const rivalsOf = (group: Group): Promise<RivalOutcomes> =>
    simulator.gather(rivalsJob, rules, { sample, group, lengths }, count);
  const rivals = { authentic: await rivalsOf("authentic"), enhanced: await rivalsOf("enhanced") };
  const members = inBoth((group) => membersOf(bounds, fresh[group].scores));
  const strata = members.authentic.map((honest, band) => ({
    authentic: honest,
    enhanced: members.enhanced[band],
    falseAlarm: rate(fresh.authentic.retests, honest)[0],
  }));

  const row = (
    method: string,
    description: string,
    longest: number,
    outcome: Outcome,
    hits = hitRateOf(strata, outcome),
  ): ComparedMethod => {
    const [hitRate, hitRateSe] = hits;
    const [falseAlarm, falseAlarmSe] = rate(fresh.authentic.retests);
    const [authenticItems, authenticItemsSe] = average(outcome.lengths.authentic);
    const [enhancedItems, enhancedItemsSe] = average(outcome.lengths.enhanced);
    const items = { authenticItems, authenticItemsSe, enhancedItems, enhancedItemsSe };
    return { method, description, maxItems: longest, hitRate, hitRateSe, falseAlarm, falseAlarmSe, ...items };
  };
  const plan: Outcome = { index: () => [], lengths: inBoth((group) => fresh[group].lengths) };
  const paper: Outcome = {
    index: (group, people) => people.map((person) => rivals[group].paperEvidence[person]),
    lengths: inBoth((group) => rivals[group].paperLengths),
  };
  const rows = [
    row("plan", "This plan", maxItems, plan, rate(fresh.enhanced.retests)),
    row("segall", `Segall's method, threshold ${PAPER_THRESHOLD}`, maxItems, paper),
  ];
  // The classical statistics are not defined for cross-loading items.
  if (simulator.bank.hasCrossLoadings) return rows;
  const fixed = baselines.flatMap(({ name, description }, column) =>
    lengths.map((length, k) =>
      row(name, description, length, {
        index: (group, people) =>
          people.map(
            (person) => rivals[group].statistics[(person * lengths.length + k) * baselines.length + column],
          ),
        lengths: inBoth(() => Float64Array.from({ length: count }, () => length)),
      }),
    ),
  );
  const sequential = sequentialTest(rules, strata, rivals, meanLength);
  return [
    ...rows,
    row(`${SEQUENTIAL}Sequential`, "Sequential likelihood ratio", maxItems, sequential),
    ...fixed,
  ];
}
