import { ColumnTable, type Outcomes } from "@thetakit/estimation/internal";
import type { ItemCurve } from "@thetakit/irt-core";
import type { SelectionContext } from "../selector.js";

/** A number for each candidate, in their order, at each position along θ. */
export function candidateTable(
  { bank, candidates }: SelectionContext,
  valueAt: (curve: ItemCurve, position: number) => number,
): ColumnTable {
  return new ColumnTable(candidates.length, (position, column) => {
    for (let k = 0; k < candidates.length; k++) column[k] = valueAt(bank.curves[candidates[k]], position);
  });
}

/** A number for each outcome at each position along θ. */
export function outcomeTable(
  outcomes: Outcomes,
  valueAt: (curve: ItemCurve, response: number, position: number) => number,
): ColumnTable {
  return new ColumnTable(outcomes.count, (position, column) =>
    outcomes.fill(column, (curve, response) => valueAt(curve, response, position)),
  );
}

/** The probability of each outcome, by θ. */
export function outcomeProbabilities(outcomes: Outcomes): ColumnTable {
  return outcomeTable(outcomes, (curve, response, theta) => curve.probability(theta, response));
}

/** No answer to a candidate has more observed information than this, so no candidate has more Fisher information. */
export function informationCeiling({ bank, candidates }: SelectionContext): number {
  return candidates.reduce((most, item) => Math.max(most, bank.curves[item].informationBound), 0);
}
