import {
  type Item,
  type ItemCurve,
  type ItemInput,
  type ItemModel,
  modelOf,
  type Parameter,
  type ParameterValues,
  parameterFields,
  sigmoid,
  UNUSED_VALUES,
} from "@thetakit/irt-core/internal";
import type { Factor, FactorTable } from "./factor.js";

/** Nodes z stand for the abilities centre + unit·z, and slopes are reported for the constant D. */
export interface Scale {
  readonly centre: number;
  readonly unit: number;
  readonly D: number;
}

/** One number of an item, as it is estimated: `offset` plus the parameters in `free`. */
export interface Slot {
  readonly parameter: Parameter;
  /** In a list, or else 0. */
  readonly place: number;
  readonly offset: number;
  readonly free: readonly number[];
}

/** The one slope that multiplies θ less each location. */
export function isItemSlope({ role, list }: Parameter): boolean {
  return role === "slope" && !list;
}

// The loops over nodes are small functions, which the engine compiles soon and cheaply. A fit has only a few passes.

/** At the abilities centre + unit·node. */
function fillProbabilities(
  table: Float64Array,
  curve: ItemCurve,
  nodes: Float64Array,
  centre: number,
  unit: number,
): void {
  for (let q = 0; q < nodes.length; q++)
    for (let k = 0; k < curve.categories; k++)
      table[k * nodes.length + q] = curve.probability(centre + unit * nodes[q], k);
}

function gradientsAt(
  curve: ItemCurve,
  nodes: Float64Array,
  unit: number,
  response: number,
): ParameterValues[] {
  const gradients: ParameterValues[] = [];
  for (let q = 0; q < nodes.length; q++) gradients.push(curve.gradient(unit * nodes[q], response));
  return gradients;
}

/** Adds `chain` times a slot's derivatives to the scores from `start` on, and times the nodes if those are given. */
function addScores(
  scores: Float64Array,
  start: number,
  gradients: readonly ParameterValues[],
  { parameter, place }: Slot,
  chain: number,
  nodes?: Float64Array,
): void {
  for (let q = 0; q < gradients.length; q++) {
    const value = gradients[q][parameter.name];
    const score = chain * (typeof value === "number" ? value : (value as number[])[place]);
    scores[start + q] += nodes ? score * nodes[q] : score;
  }
}

/** Of two responses, the first's scores follow from the second's, since Σ P·∂ ln P = 0. */
function inferFirstScores({ probabilities, scores }: FactorTable): void {
  const size = probabilities.length >> 1;
  const second = scores.length >> 1;
  for (let q = 0; q < size; q++) {
    const odds = probabilities[size + q] / Math.max(probabilities[q], Number.MIN_VALUE ** 0.5);
    for (let at = q; at < second; at += size) scores[at] = -odds * scores[second + at];
  }
}

/** An item whose parameters are known. */
export function knownFactor(item: Item, { centre, unit }: Scale): Factor {
  const curve = modelOf(item).curve(item);
  return {
    rows: curve.categories,
    free: [],
    evaluate: (_, nodes, { probabilities }): void =>
      fillProbabilities(probabilities, curve, nodes, centre, unit),
  };
}

/**
 * An item of any model, in the form that is best to estimate: each location b becomes the intercept d of the logit
 * a·θ + d, and each asymptote a logit. The model's own curve is used with slope 1 and location −d, at a·θ, so
 * that a slope may pass through 0.
 */
export class ItemFactor implements Factor {
  readonly free: readonly number[];

  constructor(
    readonly model: ItemModel,
    readonly rows: number,
    readonly slots: readonly Slot[],
  ) {
    this.free = [...new Set(slots.flatMap(({ free }) => free))];
  }

  /** The slope a, or 1 if the model has none. */
  slope(x: Float64Array): number {
    const slot = this.slots.find(({ parameter }) => isItemSlope(parameter));
    return slot ? slotValue(slot, x) : 1;
  }

  /** The model's own parameters, a number for each slot. */
  stated(x: Float64Array, { centre, unit, D }: Scale): number[] {
    const slope = this.slope(x);
    return this.slots.map((slot) => {
      const value = slotValue(slot, x);
      const { role } = slot.parameter;
      if (role === "slope") return value / (unit * D);
      if (role === "location") return centre - (unit * value) / slope;
      return role ? (value - (this.slopeBeside(slot, x) * centre) / unit) / D : sigmoid(value);
    });
  }

  item(id: string, x: Float64Array, scale: Scale): ItemInput {
    return { id, model: this.model.name, ...parameterFields(this.named(this.stated(x, scale))), D: scale.D };
  }

  /** A number for each slot, by the names of the model's parameters. */
  named(numbers: readonly number[]): ParameterValues {
    const values: Record<string, ParameterValues[string]> = {};
    for (const parameter of this.model.parameters) {
      const own = numbers.filter((_, s) => this.slots[s].parameter === parameter);
      values[parameter.name] = parameter.list ? own : own[0];
    }
    return values;
  }

  evaluate(x: Float64Array, nodes: Float64Array, table: FactorTable): void {
    const { probabilities, scores } = table;
    const { rows, free, slots } = this;
    const size = nodes.length;
    const slope = this.slope(x);
    const curve = this.unitCurve(x);
    fillProbabilities(probabilities, curve, nodes, 0, slope);
    scores.fill(0);
    const slopeColumns = slots.flatMap((slot) => (isItemSlope(slot.parameter) ? slot.free : []));
    const bySlope = slopeColumns.length > 0 ? free.indexOf(slopeColumns[0]) * size : -1;
    for (let k = rows === 2 ? 1 : 0; k < rows; k++) {
      const row = k * free.length * size;
      const gradients = gradientsAt(curve, nodes, slope, k);
      for (const slot of slots) {
        const { role } = slot.parameter;
        if (isItemSlope(slot.parameter)) continue;
        const share = role ? 0 : sigmoid(slotValue(slot, x));
        const chain = role === "location" ? -1 : role ? 1 : share * (1 - share);
        for (const parameter of slot.free)
          addScores(scores, row + free.indexOf(parameter) * size, gradients, slot, chain);
        // A rise in a adds θ to every intercept.
        if (role === "location" && bySlope >= 0)
          addScores(scores, row + bySlope, gradients, slot, chain, nodes);
      }
    }
    if (rows === 2) inferFirstScores(table);
  }

  followScale(x: Float64Array, shift: Float64Array, stretch: Float64Array): void {
    for (const slot of this.slots) {
      const [own] = slot.free;
      const { role } = slot.parameter;
      if (own === undefined || !role) continue;
      if (role === "slope") stretch[own] = x[own];
      else shift[own] = role === "location" ? this.slope(x) : this.slopeBeside(slot, x);
    }
  }

  /** The slope of the category whose intercept this is. */
  private slopeBeside({ place }: Slot, x: Float64Array): number {
    const slot = this.slots.find((other) => other.parameter.role === "slope" && other.place === place);
    return slot ? slotValue(slot, x) : 0;
  }

  private unitCurve(x: Float64Array): ItemCurve {
    const numbers = this.slots.map((slot) => {
      const { role } = slot.parameter;
      if (isItemSlope(slot.parameter)) return 1;
      return role === "location"
        ? -slotValue(slot, x)
        : role
          ? slotValue(slot, x)
          : sigmoid(slotValue(slot, x));
    });
    const fields = parameterFields(this.named(numbers));
    return this.model.curve({ ...UNUSED_VALUES, ...fields, D: 1 } as Item);
  }
}

function slotValue({ offset, free }: Slot, x: Float64Array): number {
  return free.reduce((sum, parameter) => sum + x[parameter], offset);
}
