import { isPauseDue, pause } from "@thetakit/jobs/internal";
import type { ResponseMatrix } from "../response-matrix.js";
import { PackedPosterior } from "./e-step.js";
import { factorGradient, tableFor } from "./factor.js";
import { rowStart } from "./large-cholesky.js";
import type { MarginalLikelihood } from "./marginal-likelihood.js";
import { MissingInformation } from "./missing-information.js";

const NUDGE = 1e-5;

/** Adds −∂² Σ count·ln P, by central differences of the gradient, and the priors' precisions. */
function addCompleteInformation(likelihood: MarginalLikelihood, x: Float64Array, lower: Float64Array): void {
  const { model, nodes, counts } = likelihood;
  const near = x.slice();
  for (const [f, factor] of model.factors.entries()) {
    const table = tableFor(factor, nodes.length);
    for (const i of factor.free) {
      const [above, below] = [NUDGE, -NUDGE].map((nudge) => {
        near[i] = x[i] + nudge;
        factor.evaluate(near, nodes, table);
        return factorGradient(factor, table, counts[f]);
      });
      near[i] = x[i];
      for (const [place, j] of factor.free.entries())
        if (j <= i) lower[rowStart(i) + j] += (below[place] - above[place]) / (2 * NUDGE);
    }
  }
  for (const [i, precision] of likelihood.precisions.entries()) lower[rowStart(i) + i] += precision;
}

/**
 * The lower triangle of −∂² ln posterior at the last evaluation: the information if abilities were known, less the
 * variance of the score over each posterior (Louis, 1982). Oakes's (1999) identity gives the same matrix.
 * In the second part each person counts as often as `weights` says.
 */
export async function observedInformation(
  likelihood: MarginalLikelihood,
  { starts, items, responses, groups }: ResponseMatrix,
  x: Float64Array,
  weights: Float32Array,
  onShare: (share: number) => void,
): Promise<Float64Array> {
  const { factors, groupCount } = likelihood.model;
  const lower = new Float64Array(rowStart(x.length));
  addCompleteInformation(likelihood, x, lower);
  const posterior = new PackedPosterior(likelihood);
  const missing = new MissingInformation(likelihood.nodes, lower, x.length);
  const free = factors.map((factor) => [...factor.free]);
  const scores = likelihood.tables.map((table) => table.scores);
  for (const chunk of likelihood.chunks) {
    for (let k = 0; k < chunk.starts.length - 1; k++) {
      const person = chunk.from + k;
      if (weights[person] === 0 || !posterior.find(chunk, k)) continue;
      const { from, to } = posterior;
      const group = factors.length - groupCount + groups[person];
      missing.startPerson(posterior, weights[person]);
      do {
        missing.startTerms(posterior);
        for (let at = starts[person]; at < starts[person + 1]; at++)
          missing.addRow(free[items[at]], scores[items[at]], responses[at], from, to);
        missing.addRow(free[group], scores[group], 0, from, to);
      } while (!missing.endTerms());
      if (!isPauseDue()) continue;
      onShare(person / groups.length);
      await pause();
    }
  }
  missing.subtractBatch();
  return lower;
}
