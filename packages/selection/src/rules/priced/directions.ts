import { GridPosterior, type JointTracker, type NormalPrior } from "@thetakit/estimation/internal";
import type { SelectionContext, SelectionState } from "../../selector.js";
import { itemsByDirection, varianceAlong } from "../across-dimensions.js";
import { type InformationValues, informationValueAt } from "./information-value.js";
import { MeanInformation } from "./mean-information.js";

/** Items that measure the same thing. Each one's benefit is `value` times its mean information over N(mean, sd²). */
class Direction {
  mean = Number.NaN;
  sd = Number.NaN;
  value = Number.NaN;

  constructor(readonly table: MeanInformation) {}
}

/** The marginal value of information for a person now, in each direction. The objects are reused. */
export type Directions = (state: SelectionState) => readonly Direction[];

/** The population's posterior, whatever prior the test scores with. */
export function populationPosterior(
  { bank, settings }: Pick<SelectionContext, "bank" | "settings">,
  population: NormalPrior,
): GridPosterior {
  return new GridPosterior(bank, { ...settings, prior: population, quadrature: undefined });
}

/** E[value(θ)·I(θ)] is the mean value times the mean of I over the posterior tilted by the values, taken as normal. */
export function oneDirection(
  context: SelectionContext,
  tuned: InformationValues,
  posterior: GridPosterior,
): Directions {
  const { nodes, weights } = posterior;
  const values = new Float64Array(nodes.length);
  let tabulated: readonly number[] | undefined;
  const direction = new Direction(new MeanInformation(context.bank, context.candidates));
  const directions = [direction];
  return () => {
    // Tuning replaces the list between people.
    if (tabulated !== tuned.stakes) {
      tabulated = tuned.stakes;
      values.set(nodes.map((theta) => informationValueAt(tuned, theta)));
    }
    const centre = posterior.mean;
    let mass = 0;
    let first = 0;
    let second = 0;
    for (let g = 0; g < nodes.length; g++) {
      const weight = weights[g] * values[g];
      const distance = nodes[g] - centre;
      mass += weight;
      first += weight * distance;
      second += weight * distance * distance;
    }
    direction.value = mass / posterior.mass;
    direction.mean = centre + first / mass;
    direction.sd = Math.sqrt(Math.max(second / mass - (first / mass) ** 2, 0));
    return directions;
  };
}

/**
 * The A-optimal criterion: information along w lowers the sum of the variances at the rate ‖Σw‖². Rates are taken
 * relative to their mean, since they fall as the test goes on and prices do not.
 */
export function severalDirections(context: SelectionContext): Directions {
  const { bank } = context;
  const directions = itemsByDirection(context).map(
    (items) => new Direction(new MeanInformation(bank, Int32Array.from(items))),
  );
  const spread = new Float64Array(bank.dimensions.length);
  return ({ ability }) => {
    const { mode, covariance } = ability as JointTracker;
    let total = 0;
    for (const direction of directions) {
      const item = direction.table.items[0];
      direction.mean = bank.abilityAlong(item, mode);
      direction.sd = Math.sqrt(varianceAlong(bank.loadings[item], covariance, spread));
      direction.value = 0;
      for (let k = 0; k < spread.length; k++) direction.value += spread[k] * spread[k];
      total += direction.value;
    }
    for (const direction of directions) direction.value *= directions.length / total;
    return directions;
  };
}
