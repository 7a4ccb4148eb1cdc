import { choleskySolve } from "@thetakit/estimation/internal";
import { clamp, dot, type ItemCurve, LikelihoodTerms } from "@thetakit/irt-core/internal";
import { LEAST_SLOPE } from "../analysis/flags.js";
import { chancesOf, type NodeTable, nodeTable, type Population } from "../analysis/posterior.js";
import { factorOf, ScoreSums, whitened } from "../analysis/score-sums.js";

/** The ways in which a curve may leave the bank's: by a constant, a line and a bend in its logit. */
const [SHIFT, SLOPE, BEND] = [0, 1, 2];
const WAYS = 3;
/** Normal priors, in logits, which only keep thin data from sending an estimate to infinity. */
const COMMON_SDS = [1, 0.7, 0.3];
const DIFFERENCE_SD = 3;
const LONGEST_STEP = 1;

export interface Estimate {
  readonly value: number;
  readonly se: number;
}

/** One group's log-likelihood for an item, as a quadratic about the change at which it was evaluated. */
interface Quadratic {
  readonly people: number;
  readonly information: Float64Array;
  /** The score at no change. */
  readonly score: readonly number[];
}

/** A group's own part of one way of change. */
type Difference = readonly [group: number, way: number];

/** The common change and then the differences, with the Cholesky factor of their information. */
interface Fit {
  readonly values: Float64Array;
  readonly factor: Float64Array;
}

/** A weighted sum of a fit's values. */
function estimateOf(
  { values, factor }: Fit,
  terms: readonly (readonly [place: number, weight: number])[],
): Estimate {
  const weights = new Float64Array(values.length);
  for (const [place, weight] of terms) weights[place] = weight;
  return { value: dot(weights, values), se: Math.hypot(...whitened(factor, weights)) };
}

/**
 * An item whose curve is estimated again, so that an error in the bank is not taken for a difference between groups.
 * Group 0 is the reference.
 */
export class StudiedItem {
  /** The groups that have a difficulty of their own. For the others the item is an anchor. */
  readonly freed = new Set<number>();
  private readonly quadratics: (Quadratic | undefined)[] = [];
  private readonly common = [0, 0, 0];
  private readonly shifts: number[];
  private readonly focal: readonly number[];

  constructor(
    readonly curve: ItemCurve,
    private readonly scale: Population,
    groups: number,
  ) {
    this.shifts = new Array(groups).fill(0);
    this.focal = [...this.shifts.keys()].slice(1);
  }

  people(group: number): number {
    return this.quadratics[group]?.people ?? 0;
  }

  chances(group: number, nodes: Float64Array): NodeTable {
    return chancesOf(this.curve, this.moved(group, nodes));
  }

  /** Empty sums for a group's answers, which `keep` takes when they are full. */
  sums(group: number, nodes: Float64Array, chances: NodeTable): ScoreSums {
    const { curve } = this;
    const terms = new LikelihoodTerms();
    const byLogit = nodeTable(curve.categories, this.moved(group, nodes), (theta, response) => {
      terms.clear();
      curve.addTerms(theta, response, terms);
      return terms.score / curve.slope;
    });
    const directions = [SHIFT, SLOPE, BEND].map((way) => {
      const shape = nodes.map((theta) => this.shape(way, theta));
      return byLogit.map((score, at) => score * shape[at % nodes.length]);
    });
    return new ScoreSums(chances, directions);
  }

  keep(group: number, sums: ScoreSums): void {
    if (sums.people === 0) return;
    const [information, change] = [sums.information(), this.change(group)];
    const score = sums
      .score()
      .map((here, way) => change.reduce((total, by, k) => total + information[way * WAYS + k] * by, here));
    this.quadratics[group] = { people: sums.people, information, score };
  }

  /** One step of Fisher scoring. */
  update(): void {
    const freed = [...this.freed];
    const { values } = this.solve(freed.map((group) => [group, SHIFT]));
    const towards = (from: number, to: number): number =>
      from + clamp(to - from, -LONGEST_STEP, LONGEST_STEP);
    for (const way of this.common.keys()) this.common[way] = towards(this.common[way], values[way]);
    for (const [group, shift] of this.shifts.entries())
      this.shifts[group] = this.freed.has(group) ? towards(shift, values[WAYS + freed.indexOf(group)]) : 0;
  }

  /** For each focal group, how much lower its logit is than the reference group's. */
  logitGaps(): Estimate[] {
    const fit = this.solveFor([SHIFT]);
    return this.focal.map((_, k) => estimateOf(fit, [[WAYS + k, -1]]));
  }

  /** The same over the slope where people answered, by the delta method. A curve that is nearly flat has no difficulty. */
  difficultyGaps(): (Estimate | undefined)[] {
    const fit = this.solveFor([SHIFT]);
    const { sd } = this.scale;
    const bend = this.slopeOfBend();
    const slope = this.curve.slope + (fit.values[SLOPE] + bend * fit.values[BEND]) / sd;
    return this.focal.map((_, k) => {
      const value = -fit.values[WAYS + k] / slope;
      const { se } = estimateOf(fit, [
        [WAYS + k, 1],
        [SLOPE, value / sd],
        [BEND, (bend * value) / sd],
      ]);
      return slope * sd < LEAST_SLOPE ? undefined : { value, se: se / slope };
    });
  }

  /** How much higher each focal group's D·a is, with the difficulties free as well. */
  slopeGaps(): Estimate[] {
    const fit = this.solveFor([SLOPE, SHIFT]);
    return this.focal.map((_, k) => estimateOf(fit, [[WAYS + k, 1 / this.scale.sd]]));
  }

  /** The regression of the bend on the line, weighted by information. */
  private slopeOfBend(): number {
    const total = (row: number, column: number): number =>
      this.quadratics.reduce((all, each) => all + (each?.information[row * WAYS + column] ?? 0), 0);
    const centred = (way: number): number =>
      total(SLOPE, way) - (total(SHIFT, SLOPE) * total(SHIFT, way)) / total(SHIFT, SHIFT);
    return centred(BEND) / centred(SLOPE);
  }

  private solveFor(ways: readonly number[]): Fit {
    return this.solve(ways.flatMap((way) => this.focal.map((group): Difference => [group, way])));
  }

  /** Maximises the groups' quadratics over the common change, and then these differences. */
  private solve(differences: readonly Difference[]): Fit {
    const size = WAYS + differences.length;
    const [values, matrix] = [new Float64Array(size), new Float64Array(size * size)];
    for (let k = 0; k < size; k++) matrix[k * size + k] = (COMMON_SDS[k] ?? DIFFERENCE_SD) ** -2;
    for (const [group, quadratic] of this.quadratics.entries()) {
      if (!quadratic) continue;
      const own = differences.flatMap(([owner, way], k) => (owner === group ? [[WAYS + k, way]] : []));
      const places = [...this.common.map((_, way) => [way, way]), ...own];
      for (const [row, way] of places) {
        values[row] += quadratic.score[way];
        for (const [column, other] of places)
          matrix[row * size + column] += quadratic.information[way * WAYS + other];
      }
    }
    const factor = factorOf(matrix, size);
    choleskySolve(factor, size, values);
    return { values, factor };
  }

  private change(group: number): number[] {
    return this.common.map((by, way) => (way === SHIFT ? by + this.shifts[group] : by));
  }

  private shape(way: number, theta: number): number {
    const z = (theta - this.scale.mean) / this.scale.sd;
    // The bend is z² near the centre, and straightens in the tails.
    return way === SHIFT ? 1 : way === SLOPE ? z : z ** 2 / Math.sqrt(1 + z ** 2 / 4);
  }

  /** The abilities at which the bank's curve gives this group's chances. */
  private moved(group: number, nodes: Float64Array): Float64Array {
    const change = this.change(group);
    return nodes.map(
      (theta) =>
        theta +
        change.reduce((logits, by, way) => logits + by * this.shape(way, theta), 0) / this.curve.slope,
    );
  }
}
