/** One person's posterior at a time, on the window of nodes where it has mass. The caller fills in the weights. */
export class WindowedPosterior {
  /** Once normalised, they sum to 1 over the nodes from `from` up to `to`, and mean nothing elsewhere. */
  readonly weights: Float64Array;
  from = 0;
  to = 0;
  mean = Number.NaN;
  variance = Number.NaN;

  constructor(readonly nodes: Float64Array) {
    this.weights = new Float64Array(nodes.length);
  }

  /** Takes this window, and finds the moments. Returns what its weights summed to. */
  normalise(from: number, to: number): number {
    const { weights, nodes } = this;
    let mass = 0;
    let first = 0;
    let second = 0;
    for (let q = from; q < to; q++) {
      mass += weights[q];
      first += weights[q] * nodes[q];
      second += weights[q] * nodes[q] * nodes[q];
    }
    const scale = 1 / mass;
    for (let q = from; q < to; q++) weights[q] *= scale;
    this.from = from;
    this.to = to;
    this.mean = first * scale;
    this.variance = Math.max(second * scale - this.mean * this.mean, 0);
    return mass;
  }

  /** The same for log densities at all nodes. The window leaves out ends that are `negligible` nats below the mode. */
  normaliseLogs(negligible: number): void {
    const { weights } = this;
    let top = -Infinity;
    for (let q = 0; q < weights.length; q++) if (weights[q] > top) top = weights[q];
    let from = 0;
    let to = weights.length;
    while (weights[from] < top - negligible) from++;
    while (weights[to - 1] < top - negligible) to--;
    for (let q = from; q < to; q++) weights[q] = Math.exp(weights[q] - top);
    this.normalise(from, to);
  }
}
