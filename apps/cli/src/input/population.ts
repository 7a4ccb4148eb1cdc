import { type Population, type ResolvedAbilities, resolveAbilities } from "@thetakit/detection";
import type { ItemBank } from "@thetakit/irt-core";
import type { Command } from "commander";

export interface PopulationFlags {
  readonly population?: string;
}

export function addPopulationOption(command: Command): Command {
  return command.option("--population <file>", "means and covariance of the abilities, in JSON or YAML");
}

export async function loadPopulation({ population }: PopulationFlags): Promise<Population | undefined> {
  return population === undefined
    ? undefined
    : (await import("./saved-files.js")).readPopulationFile(population);
}

/** The population's abilities in the order of the bank's dimensions, if a file was named. */
export async function loadAbilities(
  flags: PopulationFlags,
  bank: ItemBank,
): Promise<ResolvedAbilities | undefined> {
  const population = await loadPopulation(flags);
  return population && resolveAbilities(bank, population, flags.population);
}
