import { Forecasts } from "@thetakit/estimation/internal";
import type { CompositeCurves } from "./composite-curves.js";

/** Forecasts leave out the nodes at either end that have less posterior mass than this. */
const NEGLIGIBLE = 1e-4;
/** No node is ruled out for good, whatever the prior or an item's slope. */
const LEAST_FACTOR = 1e-30;

/** A normal distribution of the composite ability, cut off outside `from` and `to`. */
export interface CompositePrior {
  readonly mean: number;
  readonly sd: number;
  readonly from?: number;
  readonly to?: number;
}

/** The posterior of a person's composite ability on a grid, from a prior and their proctored answers. */
export class CompositePosterior {
  /** ln p(answers) */
  logEvidence = 0;
  private readonly masses: Float64Array;
  private first = 0;
  private last = 0;
  /** By dimension. */
  private readonly forecasts: readonly Forecasts[];
  private readonly dimensionOf: Int32Array;

  constructor(private readonly curves: CompositeCurves) {
    this.masses = new Float64Array(curves.nodes.length);
    this.forecasts = curves.bank.dimensions.map(() => new Forecasts());
    this.dimensionOf = Int32Array.from(curves.bank.loadings, ([{ dimension }]) => dimension);
  }

  start({ mean, sd, from = -Infinity, to = Infinity }: CompositePrior): void {
    const { nodes } = this.curves;
    for (let g = 0; g < nodes.length; g++) {
      const density = Math.max(Math.exp(-(((nodes[g] - mean) / sd) ** 2) / 2), LEAST_FACTOR);
      this.masses[g] = density * Math.max(this.shareAbove(g, from) - this.shareAbove(g, to), LEAST_FACTOR);
    }
    this.normalise();
    this.logEvidence = 0;
  }

  add(item: number, response: number): void {
    const { masses } = this;
    const row = this.curves.table.row(item, response);
    for (let g = 0; g < masses.length; g++) masses[g] *= Math.max(row[g], LEAST_FACTOR);
    this.logEvidence += Math.log(this.normalise());
  }

  /** Writes the predictive probability of each response. */
  forecast(item: number, probabilities: Float64Array): void {
    const forecasts = this.forecasts[this.dimensionOf[item]];
    if (forecasts.read(item, probabilities)) return;
    const { masses: weights, first, last } = this;
    forecasts.take(this.curves.forecastTable(item), { weights, first, last });
    forecasts.read(item, probabilities);
  }

  probabilityAbove(composite: number): number {
    return this.masses.reduce((sum, mass, g) => sum + mass * this.shareAbove(g, composite), 0);
  }

  /** How much of a node's cell lies above a value. */
  private shareAbove(node: number, value: number): number {
    const { nodes } = this.curves;
    return Math.min(Math.max((nodes[node] - value) / (nodes[1] - nodes[0]) + 0.5, 0), 1);
  }

  /** Returns what the masses summed to. */
  private normalise(): number {
    const { masses } = this;
    let total = 0;
    for (let g = 0; g < masses.length; g++) total += masses[g];
    for (let g = 0; g < masses.length; g++) masses[g] /= total;
    for (this.first = 0; masses[this.first] < NEGLIGIBLE; ) this.first++;
    for (this.last = masses.length - 1; masses[this.last] < NEGLIGIBLE; ) this.last--;
    for (const forecasts of this.forecasts) forecasts.clear();
    return total;
  }
}
