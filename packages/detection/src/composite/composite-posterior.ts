import { clamp, dot, sum } from "@thetakit/irt-core/internal";
import { type CompositeCurves, LEAST_FACTOR } from "./composite-curves.js";

/** A normal distribution of the composite ability, cut off outside `from` and `to`. */
export interface CompositePrior {
  readonly mean: number;
  readonly sd: number;
  readonly from?: number;
  readonly to?: number;
}

/** How much of a node's cell lies above a position on the grid. */
function shareAbove(node: number, position: number): number {
  return clamp(node - position + 0.5, 0, 1);
}

/** The posterior of a person's composite ability on a grid, from a prior and their proctored answers. */
export class CompositePosterior {
  /** ln p(answers) */
  logEvidence = 0;
  /** They sum to `total`. */
  private readonly masses: Float64Array;
  private total = 1;

  constructor(private readonly curves: CompositeCurves) {
    this.masses = new Float64Array(curves.nodes.length);
  }

  start({ mean, sd, from = -Infinity, to = Infinity }: CompositePrior): void {
    const { nodes } = this.curves;
    const [first, last] = [this.positionOf(from), this.positionOf(to)];
    for (let g = 0; g < nodes.length; g++) {
      const z = (nodes[g] - mean) / sd;
      const density = Math.max(Math.exp(-(z * z) / 2), LEAST_FACTOR);
      this.masses[g] = density * Math.max(shareAbove(g, first) - shareAbove(g, last), LEAST_FACTOR);
    }
    this.total = sum(this.masses);
    this.logEvidence = 0;
  }

  add(item: number, response: number): void {
    const { masses } = this;
    const row = this.curves.table.row(item, response);
    const scale = 1 / this.total;
    let total = 0;
    for (let g = 0; g < masses.length; g++) {
      masses[g] *= scale * row[g];
      total += masses[g];
    }
    this.total = total;
    this.logEvidence += Math.log(total);
  }

  /** Writes the predictive probability of each verification response, as `PoolRows`, taking the posterior as normal. */
  forecast(probabilities: Float64Array): void {
    const { masses, total } = this;
    const { nodes, forecasts } = this.curves;
    const mean = dot(masses, nodes) / total;
    let squares = 0;
    for (let g = 0; g < masses.length; g++) squares += masses[g] * (nodes[g] - mean) ** 2;
    forecasts.expectNormal(mean, squares / total, probabilities);
  }

  probabilityAbove(composite: number): number {
    const position = this.positionOf(composite);
    return this.masses.reduce((sum, mass, g) => sum + mass * shareAbove(g, position), 0) / this.total;
  }

  private positionOf(composite: number): number {
    const { nodes } = this.curves;
    return (composite - nodes[0]) / (nodes[1] - nodes[0]);
  }
}
