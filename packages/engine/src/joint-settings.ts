import type { ResolvedAbilities } from "@thetakit/detection";
import type { NamedMoments, NormalMoments } from "@thetakit/estimation";

/** A population's moments, as a design states them. */
export function jointPriorOf(
  dimensions: readonly string[],
  { mean, covariance }: NormalMoments,
): NamedMoments {
  return { dimensions, mean, covariance };
}

/** A population's weights in the composite, as a design states them. */
export function weightsOf({ dimensions, weights }: ResolvedAbilities): Record<string, number> {
  return Object.fromEntries(dimensions.map((name, k) => [name, weights[k]]));
}
