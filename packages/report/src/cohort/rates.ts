import type { Plan } from "@thetakit/engine";
import { people, percent, Z_95 } from "../text/numbers.js";
import type { RetestCounts } from "./tally.js";

/** A share with its 95% interval. */
export interface Interval {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** With Wilson's interval, which holds among a few people too. */
export function shareOf(some: number, all: number): Interval {
  const z2 = Z_95 ** 2;
  const half = Z_95 * Math.sqrt((some * (all - some)) / all + z2 / 4);
  const [low, high] = [-half, half].map((side) => (some + z2 / 2 + side) / (all + z2));
  return { value: some / all, low, high };
}

export function retestRate({ decided, retests }: RetestCounts): Interval {
  return shareOf(retests, decided);
}

export function intervalText({ low, high }: Pick<Interval, "low" | "high">): string {
  return `${percent(low, 1)} to ${percent(high, 1)}`;
}

/** Who stands behind a plan's false-alarm rates. */
export function rateBasis({ checkedOn }: Plan): string {
  return checkedOn > 0 ? `measured on ${people(checkedOn, "real")}` : "simulated";
}
