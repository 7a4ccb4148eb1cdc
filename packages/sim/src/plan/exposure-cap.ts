import type { PlanRules } from "@thetakit/engine";
import { type ItemBank, shareSe } from "@thetakit/irt-core/internal";
import type { BothGroups } from "./simulator.js";

/** Exposures are aimed this many of a pilot's standard errors below the cap, since many items sit at it. */
const MARGIN = 2;
const LEAST_SHARE = 0.001;
const PRECISION = 1e4;

/**
 * One round of item-eligibility control (van der Linden and Veldkamp, 2004): each item's share is scaled by how far
 * its exposure lay from the cap. Taking the group that saw it more makes the cap hold at any base rate.
 */
export function reviseEligibility(
  bank: ItemBank,
  rules: PlanRules,
  { authentic, enhanced }: BothGroups,
): PlanRules["eligibility"] {
  const cap = rules.targets.maxExposure ?? 1;
  const aim = Math.max(cap - MARGIN * shareSe(cap, enhanced.count), cap / 2);
  const shares = new Map(rules.eligibility.map(({ item, share }) => [item, share]));
  return bank.items
    .map(({ id }, item) => {
      const exposure = Math.max(authentic.exposure[item], enhanced.exposure[item]);
      const share = Math.max(((shares.get(id) ?? 1) * aim) / exposure, LEAST_SHARE);
      return { item: id, share: Math.round(share * PRECISION) / PRECISION };
    })
    .filter(({ share }) => share < 1);
}
