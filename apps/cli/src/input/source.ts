import type { FrozenTest } from "@thetakit/engine";
import { InputError, ItemBank } from "@thetakit/irt-core";
import type { PlanStandIn } from "@thetakit/sim";
import type { Command } from "commander";
import { addBankOptions, type BankFlags, loadBank } from "./bank.js";
import { addPopulationOption, loadPopulation, type PopulationFlags } from "./population.js";

export interface SourceFlags extends BankFlags, PopulationFlags {
  readonly test?: string;
  readonly standIn?: string;
}

/** The items and people that verification is about. */
export interface Source extends PlanStandIn {
  readonly test?: FrozenTest;
}

export function addSourceOptions(command: Command): Command {
  addBankOptions(command).option(
    "--test <file>",
    "a frozen test from `thetakit build`, in place of the bank",
  );
  return addPopulationOption(command);
}

export async function loadItems(flags: SourceFlags): Promise<Source> {
  const { bank, test: path, standIn } = flags;
  const named = Object.entries({ "--bank": bank, "--test": path, "--stand-in": standIn }).filter(
    ([, value]) => value !== undefined,
  );
  if (named.length > 1)
    throw new InputError(
      `give only one of ${named.map(([flag]) => flag).join(" and ")}: each holds the items`,
    );

  if (standIn !== undefined) return (await import("./stand-in.js")).planStandIn(standIn);
  if (path === undefined) return { bank: await loadBank(flags) };
  const { readTest } = await import("./saved-files.js");
  const test = await readTest(path);
  return { bank: new ItemBank(test.items, () => ({ file: path })), test, population: test.population };
}

export async function loadSource(flags: SourceFlags): Promise<Source> {
  const source = await loadItems(flags);
  return { ...source, population: (await loadPopulation(flags)) ?? source.population };
}
