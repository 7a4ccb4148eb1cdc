import type { NormalisedPosterior } from "./normalised-posterior.js";

/**
 * The middle of a posterior, with limits on what its tails could add to a forecast. Guessing gives a posterior long,
 * thin tails that hold most of its nodes, so a forecast without them bounds the true one in a fraction of the time.
 */
export class PosteriorCore {
  /** Σ w over the core and over the tails, where w is a node's weight. */
  mass = Number.NaN;
  tailMass = Number.NaN;
  /** Σ w·(θ − mean) over the core. */
  centre = Number.NaN;
  /** The tails change no `moment` by more than this. */
  tailMoment = Number.NaN;
  /** Of the answer last forecast: Σ w·P and Σ w·P·(θ − mean) over the core. */
  chance = Number.NaN;
  moment = Number.NaN;
  private first = 0;
  private last = 0;
  private readonly moments: Float64Array;

  /** `tailMoment` will be at most `tolerance` posterior SDs. */
  constructor(
    private readonly posterior: NormalisedPosterior,
    private readonly tolerance: number,
  ) {
    this.moments = new Float64Array(posterior.nodes.length);
  }

  /** Follows the posterior's own update. */
  update(): void {
    const { moments } = this;
    const { nodes, weights, mean, variance } = this.posterior;
    let { first, last } = this.posterior;
    for (let g = first; g <= last; g++) moments[g] = weights[g] * (nodes[g] - mean);
    const most = this.tolerance * Math.sqrt(variance);
    let below = 0;
    let above = 0;
    let tailMass = 0;
    for (; nodes[first] < mean && below - moments[first] < most; first++) {
      below -= moments[first];
      tailMass += weights[first];
    }
    for (; nodes[last] > mean && above + moments[last] < most; last--) {
      above += moments[last];
      tailMass += weights[last];
    }
    this.first = first;
    this.last = last;
    this.mass = 1 - tailMass;
    this.tailMass = tailMass;
    this.centre = below - above;
    this.tailMoment = Math.max(below, above);
  }

  forecast(item: number, response: number): void {
    const { moments, last } = this;
    const { weights, probabilities } = this.posterior;
    const row = probabilities.row(item, response);
    let chance = 0;
    let moment = 0;
    for (let g = this.first; g <= last; g++) {
      chance += weights[g] * row[g];
      moment += moments[g] * row[g];
    }
    this.chance = chance;
    this.moment = moment;
  }
}
