import type { ResponseTable } from "@thetakit/irt-core";
import type { AbilityTracker } from "./estimator.js";
import { Hillside } from "./hillside.js";
import type { Band, LookAhead } from "./look-ahead.js";
import type { PeakFinder } from "./peak-finder.js";
import { type PresentEquation, TERMS } from "./present-equation.js";

/** The mode after one more answer, from the few nodes where that answer could turn the estimating equation f. */
export class ModeLookAhead implements LookAhead {
  readonly range: readonly [number, number];
  readonly down: Hillside;
  readonly up: Hillside;
  leapChance = Number.NaN;
  /** By node: f with the answer last tried. */
  private readonly trial: Float64Array;

  /** `table` has what each answer adds to the equation's sums. */
  constructor(
    private readonly tracker: AbilityTracker,
    private readonly equation: PresentEquation,
    private readonly peaks: PeakFinder,
    private readonly table: ResponseTable,
  ) {
    const { nodes } = equation;
    this.range = [nodes[0], nodes[nodes.length - 1]];
    this.down = new Hillside(-1, equation);
    this.up = new Hillside(1, equation);
    this.trial = new Float64Array(nodes.length);
  }

  get from(): number {
    return this.down.foot;
  }

  get to(): number {
    return this.up.foot;
  }

  update(theta: number): void {
    const { down, up, equation } = this;
    const { nodes, step } = equation;
    const cell = Math.min(Math.max(Math.floor((theta - nodes[0]) / step), 0), nodes.length - 2) | 0;
    equation.update();
    down.survey(cell, theta);
    up.survey(cell, theta);
  }

  aim(band: Band): void {
    this.down.aim(band);
    this.up.aim(band);
    if (!this.up.resists) this.down.dropLowerBound();
    if (!this.down.resists) this.up.dropLowerBound();
    this.leapChance = Math.exp(Math.max(this.down.leapLog, this.up.leapLog));
  }

  thetaIf(item: number, response: number): number {
    const { trial, peaks } = this;
    const { sums, weight } = this.equation;
    const row = this.table.row(item, response);
    const left = this.down.reach;
    const right = this.up.reach;
    // Locating a root reads four nodes.
    const low = Math.min(Math.max(left - 1, 0), trial.length - 4);
    const high = Math.max(Math.min(right + 1, trial.length - 1), 3);
    // Counted without branches: the positive values, and their changes of sign.
    let positives = 0;
    let changes = 0;
    for (let g = low, at = TERMS * low, previous = 1; g <= high; g++, at += TERMS) {
      const value =
        sums[at] + row[at] + (weight * (sums[at + 2] + row[at + 2])) / (sums[at + 1] + row[at + 1]);
      const positive = +(value > 0);
      trial[g] = value;
      positives += positive;
      changes += positive ^ previous;
      previous = positive;
    }
    const cell = low + positives - 1;
    if (changes > 1) return this.tracker.thetaIf(item, response);
    // With no root, the estimate is at an end of the range, or else it leaps.
    return cell < left ? peaks.nodes[left] : cell >= right ? peaks.nodes[right] : peaks.locate(trial, cell);
  }
}
