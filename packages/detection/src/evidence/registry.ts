import { InputError, type ItemBank, lookUp } from "@thetakit/irt-core/internal";
import type { ResolvedPopulation } from "../population/population.js";
import { ep } from "./ep.js";
import { laplace } from "./laplace.js";
import type { EvidenceMethod, EvidenceTracker, TrackerOptions } from "./tracker.js";

export const evidenceMethods: readonly EvidenceMethod[] = [ep, laplace];

const DEFAULT_EVIDENCE_METHOD = ep.name;

export function findEvidenceMethod(name: string = DEFAULT_EVIDENCE_METHOD): EvidenceMethod {
  return lookUp(evidenceMethods, name, "method");
}

/**
 * Prepares a tracker for a bank and a population resolved against it.
 * @throws InputError if the method cannot work with them.
 */
export function createEvidenceTracker(
  bank: ItemBank,
  population: ResolvedPopulation,
  options: TrackerOptions & { readonly method?: string } = {},
): EvidenceTracker {
  const method = findEvidenceMethod(options.method);
  const problem = method.objection(bank, { ...population, link: population.gain.link });
  if (problem) throw new InputError(problem);
  return method.prepare(bank, population, options);
}
