import { evenGrid, splitMethod } from "@thetakit/irt-core/internal";
import type { RuleResult } from "@thetakit/sim";
import { percent, Z_95 } from "../text/numbers.js";
import { ruleLabel } from "./rule-label.js";

const OVERLAPS_COMPARED = 41;

/** A rule's result. Those with the same `curve` are settings of one rule, from a sweep. */
export interface CurvePoint extends RuleResult {
  readonly curve?: string;
}

export function curveName({ curve, rule }: CurvePoint): string {
  return curve ?? rule;
}

/** A curve's name, with any exposure control that the sweep added to trace it. */
export function curveLabel(points: readonly CurvePoint[]): string {
  const name = curveName(points[0]);
  const added = points.find(({ rule }) => rule.startsWith(`${name}+`))?.rule.slice(name.length);
  return ruleLabel(name + splitMethod(added ?? "").name);
}

/** Each curve's results, by rising overlap. */
export function curvesOf(results: readonly CurvePoint[]): Map<string, CurvePoint[]> {
  const curves = new Map(results.map((result): [string, CurvePoint[]] => [curveName(result), []]));
  for (const result of results.toSorted((left, right) => left.overlap - right.overlap))
    curves.get(curveName(result))?.push(result);
  return curves;
}

export function isSweep(results: readonly CurvePoint[]): boolean {
  return results.some(({ curve }) => curve !== undefined) && curvesOf(results).size < results.length;
}

/** A curve's error within a limit on overlap, read between its points. It is infinite if none is within. */
function errorWithin(curve: readonly CurvePoint[], limit: number): number {
  const k = curve.findLastIndex(({ overlap }) => overlap <= limit);
  if (k < 0) return Infinity;
  const [from, to] = [curve[k], curve[k + 1]];
  return to
    ? from.mse + ((to.mse - from.mse) * (limit - from.overlap)) / (to.overlap - from.overlap)
    : from.mse;
}

interface Ranking {
  readonly limit: number;
  readonly first: { readonly label: string; readonly error: number };
  readonly second?: Ranking["first"];
}

/** The widest stretch of overlaps over which one curve lies lowest. */
export function longestLead(results: readonly CurvePoint[]): Ranking[] {
  const curves = [...curvesOf(results).values()];
  const overlaps = results.map(({ overlap }) => overlap);
  const leads: Ranking[][] = [];
  for (const limit of evenGrid(Math.min(...overlaps), Math.max(...overlaps), OVERLAPS_COMPARED)) {
    const [first, second] = curves
      .map((points) => ({ label: curveLabel(points), error: errorWithin(points, limit) }))
      .sort((left, right) => left.error - right.error);
    if (leads.at(-1)?.[0].first.label !== first.label) leads.push([]);
    leads[leads.length - 1].push({ limit, first, second });
  }
  return leads.reduce((longest, lead) => (lead.length > longest.length ? lead : longest));
}

/** Says which curve lies lowest, and by how much in the middle of the range where it does. */
export function sweepFinding(results: readonly CurvePoint[]): string {
  const lead = longestLead(results);
  const [least, most] = [lead[0], lead[lead.length - 1]].map(({ limit }) => percent(limit));
  const { limit, first, second } = lead[lead.length >> 1];
  if (!second) {
    const [points] = curvesOf(results).values();
    const ratio = points[0].mse / points[points.length - 1].mse;
    return `Bringing the overlap of “${first.label}” down from ${most} to ${least} ${ratio < 1 ? "lowers" : "raises"} its squared error by ${percent(Math.abs(ratio - 1))}.`;
  }
  const gap = 1 - first.error / second.error;
  const relativeSe = results.reduce((sum, { mse, mseSe }) => sum + mseSe / mse, 0) / results.length;
  const doubt = gap < Z_95 * Math.SQRT2 * relativeSe ? ", a gap that chance could explain" : "";
  const margin = Number.isFinite(second.error)
    ? `; at ${percent(limit)} its squared error is ${percent(gap)} below that of “${second.label}”${doubt}`
    : "";
  return `The rule “${first.label}” is the most precise at every overlap from ${least} to ${most}${margin}.`;
}
