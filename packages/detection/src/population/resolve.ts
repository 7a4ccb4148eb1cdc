import { InputError, type ItemBank, refuseNominalItems } from "@thetakit/irt-core/internal";
import { findEvidenceMethod } from "../evidence/registry.js";
import { placesIn, reordered, resolveAbilities, standardPopulation, symmetrised } from "./abilities.js";
import type { Population, ResolvedPopulation } from "./population.js";
import { surrogateGainModel } from "./surrogate-gain.js";

export interface ResolveOptions {
  /** The evidence method, whose defaults and limits apply. By default, `ep`. */
  readonly method?: string;
  /** Where the population came from, for messages. */
  readonly file?: string;
}

/**
 * `resolveAbilities`, and what verification needs besides. Deriving a missing `gain` takes a simulation, so
 * resolve once and pass the result on.
 * @throws InputError, also if the method cannot work with this bank and population.
 */
export function resolvePopulation(
  bank: ItemBank,
  population: Population = standardPopulation(bank),
  { method: name, file }: ResolveOptions = {},
): ResolvedPopulation {
  // Help is taken to raise the category of an answer, and the guarantee bets on high ones.
  refuseNominalItems(bank.items, "verification");
  const method = findEvidenceMethod(name);
  const abilities = resolveAbilities(bank, population, file);
  const places = placesIn(population, bank, file);
  const { occasionSd = method.defaultOccasionSd, occasionMean = 0, gain } = population;
  const link = gain?.link ?? method.defaultLink;
  const problem = method.objection(bank, { link, occasionSd, occasionMean });
  if (problem) throw new InputError(problem);
  return {
    ...abilities,
    occasionSd,
    occasionSdAssumed: population.occasionSd === undefined,
    occasionMean,
    gain: gain
      ? {
          link,
          mean: places.map((k) => gain.mean[k]),
          covariance: symmetrised(reordered(gain.covariance, places)),
          crossCovariance: reordered(gain.crossCovariance, places),
        }
      : surrogateGainModel(abilities, link),
    gainAssumed: gain === undefined,
  };
}
