import { type Band, Sway } from "./look-ahead.js";
import type { PresentEquation } from "./present-equation.js";

/** Sums over nodes stand in for integrals, which is worth at most this many steps of an item's steepest score. */
const GRID_ERROR = 2.5;
/** As a share of the sharpness. Where so small a push could go all the way, `distance` is the better bound. */
const ORDINARY_V = 1 / 8;

/**
 * The estimating equation f = S + w·H/I on one side of the mode, out to the foot, where its firmness stops growing.
 * An answer to an item of sharpness p adds s to S, and moves H/I towards the item's own h/i. Neither |s| nor |h/i|
 * exceeds p, so the answer cannot turn f at a node that is firmer than (1 + w)·p.
 */
export class Hillside extends Sway {
  /** θ at the foot, or infinite if the hillside runs to the end of the range. */
  foot = Number.NaN;
  /** The items aimed at put no peak on the hillside beyond this node, */
  reach = 0;
  /** and the highest lies beyond the foot only if the log of the answer's chance is below this. */
  leapLog = Number.NaN;
  /** Whether moves are bounded by a line, and not only by `distance`. */
  resists = false;
  private theta = Number.NaN;
  /** f at θ, outwards, and how fast it turns within that cell. */
  private lead = Number.NaN;
  private slope = Number.NaN;
  private nearest = 0;
  /** From here on, nodes are counted from the nearest outwards: how many there are, and the foot. */
  private count = 0;
  private last = 0;
  private readonly firmness: Float64Array;
  /** At least how far the objective has fallen. */
  private readonly drops: Float64Array;

  constructor(
    private readonly direction: 1 | -1,
    private readonly equation: PresentEquation,
  ) {
    super();
    this.firmness = new Float64Array(equation.nodes.length);
    this.drops = new Float64Array(equation.nodes.length);
  }

  /** `theta` lies in this cell, or beyond it at an end of the range. */
  survey(cell: number, theta: number): void {
    const { direction, equation, firmness, drops } = this;
    const { nodes, step, values } = equation;
    const nearest = direction > 0 ? cell + 1 : cell;
    const count = direction > 0 ? nodes.length - nearest : nearest + 1;
    for (let k = 0; k < count; k++) {
      firmness[k] = equation.firmness(nearest + direction * k, direction);
      drops[k] = k > 0 ? drops[k - 1] + step * firmness[k] : (step * firmness[k]) / 2;
    }
    let last = 0;
    while (last < count - 1 && firmness[last + 1] >= firmness[last]) last++;
    const slope = (values[cell] - values[cell + 1]) / step;
    this.theta = theta;
    this.lead = direction * (values[cell] - slope * (theta - nodes[cell]));
    // From outside the range, the estimate moves whatever the answer.
    this.slope = theta >= nodes[0] && theta <= nodes[nodes.length - 1] ? slope : 0;
    this.nearest = nearest;
    this.count = count;
    this.last = last;
    this.foot = last < count - 1 ? nodes[nearest + direction * last] : direction * Infinity;
  }

  /**
   * A root lies a distance δ away if the answer's score there makes up for the fall of f, give or take some play. That
   * score is within δ·J of the one at θ, so lines above and below the fall bound δ.
   */
  aim(band: Band): void {
    const { sharpness, information: bend } = band;
    const { direction, equation, firmness, last, theta, nearest } = this;
    const { nodes, values, weight } = equation;
    const play = Math.max(equation.play(nearest, band), equation.play(nearest - direction, band));
    const head = Math.max(play + this.lead, 0);
    const tail = Math.max(play - this.lead, 0);
    let gentlest = this.slope;
    let steepest = this.slope;
    let g = nearest;
    for (let k = 1; k <= last && firmness[k - 1] <= (1 + weight) * sharpness; k++) {
      g += direction;
      const fall = -direction * values[g];
      const playHere = equation.play(g, band);
      const least = Math.max(fall - playHere, firmness[k] - weight * sharpness - equation.bending(g));
      const perUnit = 1 / Math.abs(nodes[g] - theta);
      gentlest = Math.min(gentlest, (least + head) * perUnit);
      steepest = Math.max(steepest, (fall + playHere - tail) * perUnit);
    }

    this.reach = g;
    this.distance = Math.max(direction * (nodes[g] - theta), 0);
    this.resists = (gentlest - bend) * this.distance > head + ORDINARY_V * sharpness;
    this.rate = this.resists ? 1 / (gentlest - bend) : 0;
    this.base = this.resists ? head * this.rate : this.distance;
    this.leastRate = 1 / Math.max(steepest + bend, sharpness / this.distance);
    this.leastBase = -tail * this.leastRate;
    this.leapLog = last < this.count - 1 ? this.leapLogFor(sharpness) : -Infinity;
  }

  /** Where the other side does not resist, an answer that pushes this way may yet move the mode that way. */
  dropLowerBound(): void {
    this.leastRate = 0;
    this.leastBase = 0;
  }

  /** An answer of chance P lifts another θ against this one by at most −ln P, and by w·p for each unit between. */
  private leapLogFor(sharpness: number): number {
    const { drops, count, equation } = this;
    const lift = sharpness * equation.step;
    const warmLift = equation.weight * lift;
    let most = -Infinity;
    for (let k = this.last; k < count; k++)
      if (warmLift * k - drops[k] > most) most = warmLift * k - drops[k];
    return most + GRID_ERROR * lift;
  }
}
