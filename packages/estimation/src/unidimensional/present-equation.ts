import type { CurveLimits } from "@thetakit/irt-core";

/** Each node of a tracker's sums holds S, I and H side by side. */
export const TERMS = 3;
/** A cubic leaves its chord by up to an eighth of the second difference. The rest is for `locate`'s own error. */
const BENDING = 1 / 6;

/** Writes f = S + w·H/I at each node. */
export function writeEquation(sums: Float64Array, weight: number, values: Float64Array): void {
  for (let g = 0, at = 0; g < values.length; g++, at += TERMS)
    values[g] = sums[at] + (weight * sums[at + 2]) / sums[at + 1];
}

/** The estimating equation of a tracker's present answers, at its nodes. */
export class PresentEquation {
  readonly step: number;
  readonly values: Float64Array;
  private readonly bendings: Float64Array;

  constructor(
    readonly nodes: Float64Array,
    readonly sums: Float64Array,
    readonly weight: number,
  ) {
    this.step = nodes[1] - nodes[0];
    this.values = new Float64Array(nodes.length);
    this.bendings = new Float64Array(nodes.length + 2);
  }

  update(): void {
    const { sums, weight, values, bendings } = this;
    writeEquation(sums, weight, values);
    for (let g = 2; g < values.length; g++)
      bendings[g] = BENDING * Math.abs(values[g] - 2 * values[g - 1] + values[g - 2]);
  }

  /** The least that f and S both give at a node, against a direction. */
  firmness(g: number, direction: number): number {
    return Math.min(-direction * this.values[g], -direction * this.sums[TERMS * g]);
  }

  /** The most that f leaves its chords by, in the cells beside a node. */
  bending(g: number): number {
    const { bendings } = this;
    return Math.max(bendings[g], bendings[g + 1], bendings[g + 2]);
  }

  /** The bending, and the most that an item changes w·H/I: by w·(h − i·H/I)/(I + i). */
  play(g: number, { information, warm }: CurveLimits): number {
    const { sums } = this;
    const share = 1 / sums[TERMS * g + 1];
    return (
      this.bending(g) + this.weight * share * (warm + information * Math.abs(sums[TERMS * g + 2]) * share)
    );
  }
}
