import type { Item } from "./item.js";
import type { ItemCurve } from "./item-curve.js";
import { numbersIn } from "./item-parameters.js";

export function hasStandardErrors({ se }: Pick<Item, "se">): boolean {
  return se !== undefined && Object.values(se).some((errors) => numbersIn(errors).some((error) => error > 0));
}

/**
 * The variance that error in an item's parameters gives to Σ valueₖ·Pₖ(θ), by the delta method. Files hold no
 * covariances, so the errors are taken to be independent.
 */
export function varianceOfExpectation(
  { se = {} }: Item,
  curve: ItemCurve,
  theta: number,
  values: readonly number[],
): number {
  const terms = values.map((value, k) => ({
    weight: value * curve.probability(theta, k),
    gradient: curve.gradient(theta, k),
  }));
  let variance = 0;
  for (const [name, errors] of Object.entries(se)) {
    for (const [place, error] of numbersIn(errors).entries()) {
      let slope = 0;
      for (const { weight, gradient } of terms) slope += weight * numbersIn(gradient[name])[place];
      variance += (slope * error) ** 2;
    }
  }
  return variance;
}
