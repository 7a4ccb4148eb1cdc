import { evenGrid, mean, splitMethod } from "@thetakit/irt-core/internal";
import type { RuleResult } from "@thetakit/sim";
import { decimal, percent, Z_95 } from "../text/numbers.js";
import { BY_CHANCE, type Cost, costOf, isClearlyAbove } from "./comparison.js";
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

/** A curve's cost within a limit on overlap, read between its points. It is infinite if none is within. */
function costWithin(curve: readonly CurvePoint[], limit: number, cost: Cost): number {
  const k = curve.findLastIndex(({ overlap }) => overlap <= limit);
  if (k < 0) return Infinity;
  const [from, to] = [curve[k], curve[k + 1]];
  return to
    ? from[cost] + ((to[cost] - from[cost]) * (limit - from.overlap)) / (to.overlap - from.overlap)
    : from[cost];
}

interface Ranking {
  readonly limit: number;
  readonly first: { readonly label: string; readonly cost: number };
  readonly second?: Ranking["first"];
}

/** The widest stretch of overlaps over which one curve lies lowest. */
export function longestLead(results: readonly CurvePoint[]): Ranking[] {
  const curves = [...curvesOf(results).values()];
  const overlaps = results.map(({ overlap }) => overlap);
  const cost = costOf(results);
  const leads: Ranking[][] = [];
  for (const limit of evenGrid(Math.min(...overlaps), Math.max(...overlaps), OVERLAPS_COMPARED)) {
    const [first, second] = curves
      .map((points) => ({ label: curveLabel(points), cost: costWithin(points, limit, cost) }))
      .sort((left, right) => left.cost - right.cost);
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
  const cost = costOf(results);
  const isLength = cost === "meanLength";
  if (!second) {
    const [points] = curvesOf(results).values();
    const [tightest, loosest] = [points[0], points[points.length - 1]];
    const ratio = tightest[cost] / loosest[cost];
    const doubt =
      isClearlyAbove(tightest, loosest, cost) || isClearlyAbove(loosest, tightest, cost) ? "" : BY_CHANCE;
    return `Bringing the overlap of “${first.label}” down from ${most} to ${least} ${ratio < 1 ? "lowers" : "raises"} its ${isLength ? "mean length" : "squared error"} by ${percent(Math.abs(ratio - 1))}${doubt}.`;
  }
  const gap = 1 - first.cost / second.cost;
  const relativeSe = mean(results.map((one) => one[`${cost}Se`] / one[cost]));
  const doubt = gap < Z_95 * Math.SQRT2 * relativeSe ? BY_CHANCE : "";
  const against = isLength
    ? `it needs ${decimal(first.cost, 1)} items where “${second.label}” needs ${decimal(second.cost, 1)}`
    : `its squared error is ${percent(gap)} below that of “${second.label}”`;
  const margin = Number.isFinite(second.cost) ? `; at ${percent(limit)} ${against}${doubt}` : "";
  return `The rule “${first.label}” ${isLength ? "gives the shortest tests" : "is the most precise"} at every overlap from ${least} to ${most}${margin}.`;
}
