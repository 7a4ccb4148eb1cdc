import { clamp } from "@thetakit/irt-core/internal";

/** Finds the local maxima of a function from its derivative at equally spaced nodes. */
export class PeakFinder {
  readonly step: number;
  /** How many the last `scan` found. */
  count = 0;
  /** By peak, the node to its left; −1 for the lower end, and the last node for the upper end. */
  readonly cells: Int32Array;
  /** By peak, the function's value by the trapezoid rule, up to a constant. */
  readonly heights: Float64Array;
  /** The derivative's own change over a step, at the peak last located. */
  slopePerStep = Number.NaN;

  constructor(readonly nodes: Float64Array) {
    this.step = nodes[1] - nodes[0];
    this.cells = new Int32Array(nodes.length);
    this.heights = new Float64Array(nodes.length);
  }

  /** Lists the peaks, ends included, and returns the place in that list of the highest. */
  scan(derivative: Float64Array): number {
    const { cells } = this;
    const size = derivative.length;
    let count = 0;
    for (let g = 0; g < size; ) {
      while (g < size && derivative[g] > 0) g++;
      cells[count++] = g - 1;
      while (g < size && !(derivative[g] > 0)) g++;
    }
    this.count = count;
    return count === 1 ? 0 : this.measureHeights(derivative);
  }

  isEnd(cell: number): boolean {
    return cell < 0 || cell === this.nodes.length - 1;
  }

  /** Where the derivative crosses 0 in a cell: a Newton step on the cubic through four nodes, from the chord. */
  locate(derivative: Float64Array, cell: number): number {
    const { nodes, step } = this;
    if (this.isEnd(cell)) return nodes[Math.max(cell, 0)];
    const before = derivative[cell];
    const chord = before / (before - derivative[cell + 1]);
    const first = clamp(cell - 1, 0, nodes.length - 4);
    const d1 = derivative[first + 1] - derivative[first];
    const d2 = derivative[first + 2] - derivative[first + 1] - d1;
    const d3 = (derivative[first + 3] - derivative[first + 2] - d1 - 2 * d2) * (1 / 6);
    const x = cell - first + chord;
    const value = derivative[first] + x * (d1 + (x - 1) * (0.5 * d2 + (x - 2) * d3));
    const slope = d1 + (x - 0.5) * d2 + ((3 * x - 6) * x + 2) * d3;
    const refined = chord - value / slope;
    this.slopePerStep = slope;
    return nodes[cell] + step * (refined >= 0 && refined <= 1 ? refined : chord);
  }

  private measureHeights(derivative: Float64Array): number {
    const { cells, heights, step } = this;
    let highest = 0;
    let height = 0;
    let g = 0;
    for (let peak = 0; peak < this.count; peak++) {
      const cell = cells[peak];
      for (; g < cell; g++) height += (step * (derivative[g] + derivative[g + 1])) / 2;
      const lastRise = this.isEnd(cell) ? 0 : derivative[g] ** 2 / (derivative[g] - derivative[g + 1]);
      heights[peak] = height + (step * lastRise) / 2;
      if (heights[peak] > heights[highest]) highest = peak;
    }
    return highest;
  }
}
