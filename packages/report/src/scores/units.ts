import * as Plot from "@observablehq/plot";
import type { Level } from "@thetakit/engine";
import { clamp } from "@thetakit/irt-core/internal";
import { REFERENCE_LINE } from "../charts/axes.js";
import { colour } from "../design/theme.js";

export function scoreLabel(hasScale: boolean): string {
  return hasScale ? "Reported score" : "Ability (θ)";
}

/** Decimals that show a hundredth of so wide a spread. */
export function placesFor(spread: number): number {
  return clamp(2 - Math.floor(Math.log10(spread)), 0, 6);
}

/** A line where each level begins, along the axis of scores. */
export function cutLines(levels: readonly Level[], axis: "x" | "y"): Plot.Markish {
  const cuts = levels.flatMap(({ from }) => from ?? []);
  return (axis === "x" ? Plot.ruleX : Plot.ruleY)(cuts, { ...REFERENCE_LINE, stroke: colour("ink") });
}

export function cutsCaption(levels: readonly Level[]): string {
  return levels.length > 0 ? " Dashed lines mark where levels begin." : "";
}

export function levelStart({ from }: Level): string {
  return String(from ?? "–").replace("-", "−");
}
