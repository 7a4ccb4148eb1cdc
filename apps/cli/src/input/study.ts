import { resolveAbilities } from "@thetakit/detection";
import { readAbilities } from "@thetakit/formats";
import { InputError, type ItemBank } from "@thetakit/irt-core";
import type { StudyData } from "@thetakit/sim";
import { type Command, Option } from "commander";
import { warn } from "../output/warnings.js";
import { addBankOptions, type BankFlags, loadBank } from "./bank.js";
import type { BlueprintFlags } from "./blueprint.js";
import { readInput } from "./files.js";
import { addPopulationOption, loadPopulation, type PopulationFlags } from "./population.js";
import { asTable } from "./reading.js";
import { type ResponseFlags, streamAnswers } from "./responses.js";
import { addRuleModuleOption, type RuleModuleFlags, ruleModules } from "./rule-module.js";
import { addSettingOptions } from "./settings.js";
import { addStudyArgument, type SettingsSchema } from "./study-file.js";

export interface StudyFlags
  extends BankFlags,
    BlueprintFlags,
    ResponseFlags,
    PopulationFlags,
    RuleModuleFlags {
  readonly abilities?: string;
}

/** Adds the study file argument, the files that a design needs, and a flag for each setting of the schema. */
export function addStudyOptions(command: Command, schema: SettingsSchema): Command {
  addBankOptions(addStudyArgument(command));
  addSettingOptions(command, schema);
  // `plan` has a flag of this name, so people try it here too.
  command.addOption(
    new Option("--max-exposure <rate>").hideHelp().argParser((rate) => {
      throw new InputError(
        `a cap is part of the rule, as in --rule priced:max-exposure=${rate} or --rule mfi+sympson-hetter:max-exposure=${rate}`,
      );
    }),
  );
  command.option("--passage-attributes <file>", "table of the passages' attributes, for a blueprint");
  return addPopulationOption(addRuleModuleOption(command)).option(
    "--abilities <file>",
    "table of the people's abilities, a column for each dimension",
  );
}

export interface StudyInput {
  readonly bank: ItemBank;
  readonly data: StudyData;
}

/** Reads the files that a condition names. */
export async function loadStudyInput(flags: StudyFlags): Promise<StudyInput> {
  const { abilities, responses } = flags;
  const bank = await loadBank(flags);
  // Checks the population against the bank, while its file can still be named.
  const population = await loadPopulation(flags);
  if (population) resolveAbilities(bank, population, flags.population);
  if (responses === undefined && flags.key !== undefined)
    warn("--key is for --responses, so it changes nothing");
  const batches = [];
  if (responses !== undefined) for await (const batch of streamAnswers(flags, bank)) batches.push(batch);
  const data: StudyData = {
    population,
    abilities:
      abilities === undefined
        ? undefined
        : await readAbilities(asTable(await readInput(abilities), "abilities", flags), bank),
    records: responses === undefined ? undefined : batches.flat(),
    ruleModules: ruleModules(flags),
  };
  return { bank, data };
}
