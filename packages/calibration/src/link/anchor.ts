import { type Item, type ItemCurve, isNominal, modelOf } from "@thetakit/irt-core/internal";
import type { Transformation } from "./rescale.js";

/** Abilities on the old scale, with weights that sum to 1. */
export interface Weighting {
  readonly nodes: Float64Array;
  readonly weights: Float64Array;
}

/** An item that both banks hold. */
export class Anchor {
  readonly id: string;
  readonly categories: number;
  readonly isNominal: boolean;
  /** The two calibrations used the same model. */
  readonly hasOneModel: boolean;
  /** Neither calibration estimated a slope of its own for it. */
  readonly isRasch: boolean;
  /** How many parameters the richer of its two models estimates. */
  readonly parameterCount: number;
  /** On the new scale and the old one: its thresholds if both calibrations have them, or else its difficulty. */
  readonly locations: readonly (readonly [number, number])[];
  /** The old calibration's probabilities, category by category within each node. */
  readonly target: Float64Array;

  constructor(
    items: readonly [Item, Item],
    readonly newCurve: ItemCurve,
    readonly oldCurve: ItemCurve,
    readonly weighting: Weighting,
  ) {
    const [newItem, oldItem] = items;
    this.id = newItem.id;
    this.categories = newCurve.categories;
    this.isNominal = items.some(isNominal);
    this.hasOneModel = newItem.model === oldItem.model;
    this.isRasch = items.every((item) =>
      modelOf(item).parameters.some((parameter) => parameter.role === "slope" && parameter.default),
    );
    const asymptotes = Math.max(...items.map(({ c, d }) => Number(c > 0) + Number(d < 1)));
    const slopes = this.isNominal ? this.categories - 1 : Number(!this.isRasch);
    this.parameterCount = this.categories - 1 + slopes + asymptotes;
    this.locations = items.every(({ thresholds }) => thresholds.length > 0)
      ? newItem.thresholds.map((threshold, k) => [threshold, oldItem.thresholds[k]])
      : [[newCurve.location, oldCurve.location]];
    this.target = this.tabulate(oldCurve, { slope: 1, intercept: 0 });
  }

  /** The new calibration's probabilities on the old scale, laid out as `target` is. */
  linked(transformation: Transformation): Float64Array {
    return this.tabulate(this.newCurve, transformation);
  }

  /** Adds, by node, the linked expected score less the old one. */
  addScoreGaps(gaps: Float64Array, transformation: Transformation): void {
    const { categories, target } = this;
    const linked = this.linked(transformation);
    for (let q = 0, at = 0; q < gaps.length; q++)
      for (let k = 0; k < categories; k++, at++) gaps[q] += k * (linked[at] - target[at]);
  }

  private tabulate(curve: ItemCurve, { slope, intercept }: Transformation): Float64Array {
    const { nodes } = this.weighting;
    const table = new Float64Array(nodes.length * this.categories);
    for (let q = 0, at = 0; q < nodes.length; q++)
      for (let k = 0; k < this.categories; k++)
        table[at++] = curve.probability((nodes[q] - intercept) / slope, k);
    return table;
  }
}
