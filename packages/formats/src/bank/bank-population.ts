import { DEFAULT_DIMENSION, type ItemBank } from "@thetakit/irt-core/internal";

/** The abilities of the people on whom a bank was calibrated, as its files state them. */
export interface BankPopulation {
  readonly dimensions: readonly string[];
  readonly mean: readonly number[];
  readonly covariance: readonly (readonly number[])[];
  /** Only each dimension's own mean and variance are stated. The covariances here are 0. */
  readonly lacksCovariances?: boolean;
}

/** The population of a program that names its factors F1, F2, …, or leaves a single one unnamed. */
export function factorPopulation(
  mean: readonly number[],
  covarianceOf: (row: number, column: number) => number,
): BankPopulation {
  return {
    dimensions: mean.map((_, k) => (mean.length > 1 ? `F${k + 1}` : DEFAULT_DIMENSION)),
    mean,
    // Some give only the lower triangle.
    covariance: mean.map((_, i) => mean.map((_, j) => covarianceOf(Math.max(i, j), Math.min(i, j)))),
  };
}

/** What the files state about the bank's dimensions, unless that is just the usual N(0, 1). */
export function populationOf(
  { dimensions }: ItemBank,
  stated: readonly BankPopulation[],
): BankPopulation | undefined {
  const places = dimensions.map((name) => {
    // A table of attributes may have named the one dimension of a calibration, or split it into several.
    const source =
      stated.find((each) => each.dimensions.includes(name)) ??
      stated.filter((each) => each.dimensions[0] === DEFAULT_DIMENSION).map((each) => ({ ...each }))[0];
    return { source, at: Math.max(source?.dimensions.indexOf(name) ?? 0, 0) };
  });
  const mean = places.map(({ source, at }) => source?.mean[at] ?? 0);
  const covariance = places.map((one) =>
    places.map((other) =>
      one.source && one.source === other.source
        ? one.source.covariance[one.at][other.at]
        : Number(one === other),
    ),
  );
  const isWhole = places.every(({ source }) => source && source === places[0].source);
  const isUsual = mean.every((value, k) => value === 0 && covariance[k][k] === 1);
  if (isUsual && !(isWhole && dimensions.length > 1)) return undefined;
  return { dimensions, mean, covariance, ...(!isWhole && { lacksCovariances: true }) };
}
