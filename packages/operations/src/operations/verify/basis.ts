import { findEvidenceMethod, type Population, resolvePopulation } from "@thetakit/detection/internal";
import { contentHash, type DesignInput, type Plan, type Weighing } from "@thetakit/engine/internal";
import { InputError, type ItemBank, mention } from "@thetakit/irt-core";
import { readPlan } from "../../inputs/saved-files.js";
import type { Source } from "../../inputs/source.js";
import type { Files } from "../../operation.js";

type Stated = Readonly<Partial<Record<"plan" | "method" | "population", string>>>;

/** A plan's bounds hold only for the method and population that they were tuned under. */
function refuseOtherAssumptions(stated: Stated, bank: ItemBank, plan: Plan, population?: Population): void {
  const { method } = plan;
  if (findEvidenceMethod(stated.method ?? method).name !== method) {
    throw new InputError({
      file: stated.plan,
      problem: `this plan was tuned for ${mention("method")} ${method}; leave out ${mention("method")}`,
    });
  }
  if (stated.population === undefined || !population) return;
  // `plan --occasion-sd` may have stated what the file leaves open.
  const { occasionSd = plan.population.occasionSd } = population;
  const resolved = resolvePopulation(
    bank,
    { ...population, occasionSd },
    { method, file: stated.population },
  );
  const { occasionSdAssumed } = plan.population;
  if (contentHash({ ...resolved, occasionSdAssumed }) === contentHash(plan.population)) return;
  const problem = `this plan was made for another population than ${stated.population}; it holds its own, so leave out ${mention("population")}, or make a new plan`;
  throw new InputError({ file: stated.plan, problem });
}

/** What the evidence is weighed by: a plan, or else a method and a population. */
export async function loadBasis(
  stated: Stated,
  source: Source,
  files: Files,
): Promise<{ bank: ItemBank; basis: Plan | Weighing; design?: DesignInput }> {
  if (stated.plan === undefined) {
    const { method, population: file } = stated;
    const design = source.test?.design;
    const population = resolvePopulation(source.bank, source.population, { method, file });
    return { bank: source.bank, design, basis: { method, population, design } };
  }
  const { bank, plan } = await readPlan(stated.plan, source, files);
  refuseOtherAssumptions(stated, bank, plan, source.population);
  return { bank, basis: plan, design: plan.design };
}
