import type { PlanBand } from "@thetakit/engine/internal";
import { decimal } from "../text/numbers.js";
import type { Axis } from "./axes.js";

type ScoreRange = Pick<PlanBand, "from" | "to">;

export function rangeText({ from, to }: ScoreRange): string {
  if (from === null) return to === null ? "Any score" : `Below ${decimal(to, 2)}`;
  return to === null ? `${decimal(from, 2)} and above` : `${decimal(from, 2)} to ${decimal(to, 2)}`;
}

/** Bands are numbered from 1. */
export function bandAxis(bands: readonly ScoreRange[]): Axis {
  return {
    label: `${bands.length === 10 ? "Tenth" : "Band"} of initial scores, lowest to highest`,
    domain: [0.5, bands.length + 0.5],
    ticks: bands.map((_, k) => k + 1),
  };
}
