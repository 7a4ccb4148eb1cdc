import type { Population } from "@thetakit/detection";
import { type ItemBank, lookUp } from "@thetakit/irt-core/internal";
import { type BatteryName, standInBattery } from "../data/battery.js";
import { paperBank } from "../data/paper-banks.js";
import type { PlanSettings } from "./settings.js";

/** Synthetic data from which a plan can be made without any file. */
export interface PlanStandIn extends Pick<PlanSettings, "initialLength" | "reserve"> {
  readonly bank: ItemBank;
  readonly population?: Population;
}

/** Without `gain`, enhanced people come from the paper's surrogate generator. */
function battery(name: BatteryName): PlanStandIn {
  const { bank, population, lengths } = standInBattery(name);
  const { dimensions, mean, covariance, key } = population;
  return { bank, population: { dimensions, mean, covariance, key }, initialLength: lengths };
}

export const planStandIns: readonly { name: string; description: string; load(): PlanStandIn }[] = [
  { name: "full", description: "Nine subtests, 120 items, after Segall (2001)", load: () => battery("full") },
  { name: "partial", description: "Four of those subtests, 55 items", load: () => battery("partial") },
  {
    name: "single",
    description: "One 30-item test, from a 622-item bank with 100 items reserved",
    load: () => ({ bank: paperBank("math"), initialLength: 30, reserve: 100 }),
  },
];

export function planStandIn(name: string): PlanStandIn {
  return lookUp(planStandIns, name, "stand-in").load();
}
