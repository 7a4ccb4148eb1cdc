import { InputError, sum } from "@thetakit/irt-core/internal";

/** Weights in the order of `dimensions`, scaled to sum to 1. Unstated, they are equal; left out, a dimension has 0. */
export function compositeWeights(
  dimensions: readonly string[],
  stated?: Readonly<Record<string, number>>,
): Float64Array {
  const given = new Map(Object.entries(stated ?? {}));
  const unknown = [...given.keys()].find((name) => !dimensions.includes(name));
  if (unknown !== undefined) {
    throw new InputError(
      `there is a weight for "${unknown}", but the dimensions are ${dimensions.join(", ")}`,
    );
  }
  const weights = Float64Array.from(dimensions, (name) => (stated ? (given.get(name) ?? 0) : 1));
  const total = sum(weights);
  if (!(total > 0)) throw new InputError("at least one weight must be above 0");
  return weights.map((weight) => weight / total);
}
