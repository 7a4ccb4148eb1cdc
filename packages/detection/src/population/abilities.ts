import { DEFAULT_DIMENSION, InputError, type ItemBank, mention, sum } from "@thetakit/irt-core/internal";
import { populationProblems } from "./checks.js";
import type { Matrix, Population, ResolvedAbilities } from "./population.js";

export function standardPopulation({ dimensions }: ItemBank): Population {
  if (dimensions.length === 1) return { dimensions, mean: [0], covariance: [[1]] };
  throw new InputError(
    `the bank has ${dimensions.length} dimensions (${dimensions.join(", ")}), so it needs a population that gives their means and covariance; pass one with ${mention("population")}`,
  );
}

/** For each of the bank's dimensions, its place in the population's. */
export function placesIn({ dimensions }: Population, bank: ItemBank, file: string | undefined): number[] {
  const bankIsUnnamed = bank.dimensions.length === 1 && bank.dimensions[0] === DEFAULT_DIMENSION;
  const places = bankIsUnnamed ? [0] : bank.dimensions.map((name) => dimensions.indexOf(name));
  if (places.length === dimensions.length && !places.includes(-1)) return places;
  const ofBank = bankIsUnnamed ? "has one, unnamed" : `has ${bank.dimensions.join(", ")}`;
  const problem = `the population's dimensions are ${dimensions.join(", ")}, but the bank ${ofBank}; they must have the same names, in any order`;
  throw new InputError({ file, problem });
}

export function reordered(matrix: Matrix, places: readonly number[]): number[][] {
  return places.map((i) => places.map((j) => matrix[i][j]));
}

export function symmetrised(matrix: Matrix): number[][] {
  return matrix.map((row, i) => row.map((cell, j) => (cell + matrix[j][i]) / 2));
}

/**
 * Checks a population and puts its abilities in the bank's order. A bank with one dimension needs none: N(0, 1).
 * @throws InputError
 */
export function resolveAbilities(
  bank: ItemBank,
  population: Population = standardPopulation(bank),
  file?: string,
): ResolvedAbilities {
  const faults = populationProblems(population).map((problem) => ({ file, problem }));
  if (faults.length > 0) throw new InputError(faults);
  const places = placesIn(population, bank, file);
  const { dimensions, key = dimensions, weights: stated } = population;
  const byName = new Map(stated ? Object.entries(stated) : key.map((name) => [name, 1]));
  const weights = places.map((k) => byName.get(Array.isArray(stated) ? String(k) : dimensions[k]) ?? 0);
  const total = sum(weights);
  return {
    dimensions: [...bank.dimensions],
    mean: places.map((k) => population.mean[k]),
    covariance: symmetrised(reordered(population.covariance, places)),
    key: bank.dimensions.filter((_, k) => key.includes(dimensions[places[k]])),
    weights: weights.map((weight) => weight / total),
  };
}
