import type { PlanFigures } from "@thetakit/engine";
import { average } from "./figures.js";
import type { BothGroups, GroupOutcomes } from "./simulator.js";

const CANDIDATES = 1000;

/** What verification does to passes on either side of the cut, from samples of passers of any ability. */
export function falsePasses(
  { authentic, enhanced }: BothGroups,
  cut: number,
  baseRate: number,
  falseAlarm: number,
): PlanFigures["falsePasses"] {
  // Of all candidates: the group's share, times its pass rate, times the share of its passers who are counted.
  const count = (group: GroupOutcomes, counts: (isBelow: boolean, person: number) => boolean): number => {
    const passers = (group === enhanced ? baseRate : 1 - baseRate) / average(group.attempts)[0];
    return (
      CANDIDATES * passers * average(group.abilities.map((ability, k) => Number(counts(ability < cut, k))))[0]
    );
  };
  const passing = (group: GroupOutcomes): number => count(group, (isBelow) => isBelow);
  const confirmed = (group: GroupOutcomes): number =>
    count(group, (isBelow, k) => isBelow && !group.retests[k] && !group.incomplete[k]);
  const deserving = count(authentic, (isBelow) => !isBelow);
  return {
    baseRate,
    before: passing(authentic) + passing(enhanced),
    after: confirmed(authentic) + confirmed(enhanced),
    helpedBefore: passing(enhanced),
    helpedAfter: confirmed(enhanced),
    deserving,
    deservingRetested: deserving * falseAlarm,
  };
}
