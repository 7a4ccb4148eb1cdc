import { InputError, type ItemBank, mention } from "@thetakit/irt-core";
import type { CompiledBlueprint } from "../compile.js";
import { labelsOf, minimalConflict } from "../conflict.js";
import type { Solver } from "../solver.js";
import { FormsModel, type Repeats } from "./forms-model.js";

/** Forms are matched at this many abilities to each SD, out to `REACH` SDs from the mean. */
export const POINTS_PER_SD = 5;
const REACH = 2;
/** A target counts as met within this share of it. */
export const TARGET_TOLERANCE = 0.05;
/** Below this, information is not told from none. */
const LEAST_INFORMATION = 0.01;

export interface TargetPoint {
  readonly ability: number;
  readonly information: number;
}

export interface FormsRequest {
  readonly forms: number;
  /** The people whom the forms are for. */
  readonly mean: number;
  readonly sd: number;
  /** Without one, forms have the least error variance on average over those people. */
  readonly target?: readonly TargetPoint[];
}

/** An ability at which forms are matched. */
export interface MatchPoint {
  readonly ability: number;
  /** By item. */
  readonly information: Float64Array;
  /** In proportion to the population's density, and 0 at a point of the target. */
  readonly weight: number;
  readonly target?: number;
}

export interface AimedPoint extends MatchPoint {
  /** The information that each form should have. */
  readonly aim: number;
}

/** So that no choice rests on the last digits of `exp`, in which JavaScript engines differ. */
const rounded = (value: number): number => Math.round(value * 1e4) / 1e4;

export function matchPoints({ curves }: ItemBank, { mean, sd, target = [] }: FormsRequest): MatchPoint[] {
  const ofPeople = Array.from({ length: 2 * REACH * POINTS_PER_SD + 1 }, (_, k) => {
    const z = k / POINTS_PER_SD - REACH;
    return { ability: mean + z * sd, weight: rounded(Math.exp((-z * z) / 2)) };
  });
  const stated = target.map(({ ability, information }) => ({ ability, weight: 0, target: information }));
  return [...ofPeople, ...stated].map((point) => ({
    ...point,
    information: Float64Array.from(curves, (curve) => rounded(curve.information(point.ability))),
  }));
}

function limitRepeats(model: FormsModel, repeats: Repeats): void {
  for (const unit of ["items", "passages"] as const) model.row(model.repeats(unit, 0), 0, repeats[unit]);
}

/** @throws InputError that names what keeps the forms from coming near the target. */
export function refuseUnreachableTarget(
  blueprint: CompiledBlueprint,
  items: Int32Array,
  points: readonly MatchPoint[],
  forms: number,
  repeats: Repeats,
  solver: Solver,
): void {
  const apart = `${forms} forms that share no more than they must`;
  const stated = points.flatMap(({ ability, information, target }) =>
    target === undefined
      ? []
      : { label: `information of ${target} at ability ${ability}`, information, target },
  );
  const isFeasible = (active: readonly string[]): boolean => {
    const model = new FormsModel(blueprint, {
      averaged: forms,
      items,
      holds: (label): boolean => active.includes(label),
    });
    if (active.includes(apart)) limitRepeats(model, repeats);
    for (const { label, information, target } of stated) {
      const slack = TARGET_TOLERANCE * target;
      if (active.includes(label))
        model.row(model.sum(model.blocks[0], information), target - slack, target + slack);
    }
    return model.solve(solver) !== undefined;
  };
  const labels = [...stated.map(({ label }) => label), ...(forms > 1 ? [apart] : []), ...labelsOf(blueprint)];
  if (stated.length === 0 || isFeasible(labels)) return;
  const lead = `no form can come within ${100 * TARGET_TOLERANCE}% of the target; without ${mention("target")}, the result shows what the bank can reach. These conflict:`;
  throw new InputError([lead, ...minimalConflict(isFeasible, labels)].join("\n  "));
}

/** By point, the information of the forms with the least Σ weight / information, by linear programming. */
function mostPreciseCurve(
  blueprint: CompiledBlueprint,
  points: readonly MatchPoint[],
  forms: number,
  repeats: Repeats,
  solver: Solver,
): number[] {
  const model = new FormsModel(blueprint, { averaged: forms });
  limitRepeats(model, repeats);
  const totals = points.map(({ information, weight }) => {
    const terms = model.sum(model.blocks[0], information);
    const [total, variance] = [model.continuous(0), model.continuous(weight)];
    model.row([...terms, [total, -1]], 0, 0);
    // 1/I is convex, so it is the greatest of its tangents, 2/t − I/t².
    const most = weight > 0 ? terms.reduce((sum, [, amount]) => sum + amount, 0) : 0;
    for (let t = 10 * LEAST_INFORMATION; t < most; t *= 1.15)
      model.row(
        [
          [variance, t],
          [total, 1 / t],
        ],
        2,
        Infinity,
      );
    return total;
  });
  const values = model.solve(solver) as Float64Array;
  return totals.map((total) => Math.max(rounded(values[total]), LEAST_INFORMATION));
}

/**
 * Aims at the most precise curve. A target scales that curve: by a ratio that is linear between the target's points,
 * and beyond them stays as it is, or at 1 if that is less.
 */
export function aimedPoints(
  blueprint: CompiledBlueprint,
  points: readonly MatchPoint[],
  forms: number,
  repeats: Repeats,
  solver: Solver,
): AimedPoint[] {
  const best = mostPreciseCurve(blueprint, points, forms, repeats, solver);
  const ratios = points
    .flatMap(({ ability, target }, k) => (target === undefined ? [] : { ability, ratio: target / best[k] }))
    .sort((one, other) => one.ability - other.ability);
  const ratioAt = (ability: number): number => {
    const below = ratios.filter((each) => each.ability <= ability).at(-1);
    const above = ratios.find((each) => each.ability > ability);
    if (!below || !above) return Math.min((below ?? above)?.ratio ?? 1, 1);
    return (
      below.ratio +
      ((above.ratio - below.ratio) * (ability - below.ability)) / (above.ability - below.ability)
    );
  };
  return points.map((point, k) => ({ ...point, aim: point.target ?? best[k] * ratioAt(point.ability) }));
}
