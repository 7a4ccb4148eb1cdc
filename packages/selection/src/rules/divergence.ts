import { type ColumnTable, type NodeWeights, Outcomes, WeightedColumns } from "@thetakit/estimation/internal";
import type { ItemCurve } from "@thetakit/irt-core";
import type { SelectionContext } from "../selector.js";
import { candidateTable, outcomeProbabilities, outcomeTable } from "./tables.js";

/** Σ P(u | θ)·ln P(u | θ) */
function ownLog(curve: ItemCurve, theta: number): number {
  let sum = 0;
  for (let u = 0; u < curve.categories; u++)
    sum += curve.probability(theta, u) * curve.logProbability(theta, u);
  return sum;
}

/** Each candidate's mean over nodes of KL(θ̂ ‖ θ) = Σ P(u | θ̂)·(ln P(u | θ̂) − ln P(u | θ)). */
export class MeanDivergence {
  private readonly outcomes: Outcomes;
  private readonly logs: WeightedColumns;
  private readonly meanLogs: Float64Array;
  private readonly probabilityTable: ColumnTable;
  private readonly ownLogTable: ColumnTable;
  private theta = Number.NaN;

  constructor(context: SelectionContext, nodeAt: (g: number) => number) {
    const outcomes = new Outcomes(context.bank, context.candidates);
    this.outcomes = outcomes;
    this.logs = new WeightedColumns(
      outcomeTable(outcomes, (curve, u, g) => curve.logProbability(nodeAt(g), u)),
    );
    this.meanLogs = new Float64Array(outcomes.count);
    this.probabilityTable = outcomeProbabilities(outcomes);
    this.ownLogTable = candidateTable(context, ownLog);
  }

  /** Sets θ̂, and the weights of the nodes from `offset` on. */
  use(theta: number, weights: NodeWeights, offset = 0): void {
    this.theta = theta;
    this.logs.use(weights, offset);
  }

  one(place: number): number {
    const { outcomes, theta, logs } = this;
    const curve = outcomes.curves[place];
    let divergence = ownLog(curve, theta);
    for (let u = 0; u < curve.categories; u++)
      divergence -= curve.probability(theta, u) * logs.one(outcomes.starts[place] + u);
    // Round-off can leave a far item just below 0.
    return Math.max(divergence, 0);
  }

  all(divergences: Float64Array): void {
    const { meanLogs } = this;
    const { starts } = this.outcomes;
    const probabilities = this.probabilityTable.column(this.theta);
    const ownLogs = this.ownLogTable.column(this.theta);
    this.logs.all(meanLogs);
    for (let k = 0; k < ownLogs.length; k++) {
      let divergence = ownLogs[k];
      for (let at = starts[k]; at < starts[k + 1]; at++) divergence -= probabilities[at] * meanLogs[at];
      divergences[k] = Math.max(divergence, 0);
    }
  }
}
