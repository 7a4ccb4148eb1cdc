import { DEFAULT_SEED } from "@thetakit/engine";
import { InputError, kebabCase } from "@thetakit/irt-core";
import { settingHelp } from "@thetakit/sim";
import { type Command, Option } from "commander";
import type * as z from "zod";
import { joinedText, wholeNumber } from "./arguments.js";

/** The words for values that are lists, which a repeated flag adds to. */
const LIST_VALUE = /^(rules|ids|abilities)$|…$/;

/** Adds a flag for each setting of the schema that has help. */
export function addSettingOptions(command: Command, schema: z.ZodObject): void {
  for (const [key, field] of Object.entries(schema.shape)) {
    const help = settingHelp.get(field);
    if (!help) continue;
    const option = new Option(`--${kebabCase(key)} <${help.value}>`, help.description);
    command.addOption(LIST_VALUE.test(help.value) ? option.argParser(joinedText) : option);
  }
}

/** Refuses the values that the schema does, each under the name of its flag. */
export function checkFlags(schema: z.ZodObject, flags: object): void {
  const problems = Object.entries(flags).flatMap(([key, value]) => {
    const issue = schema.shape[key]?.safeParse(value).error?.issues[0];
    return issue ? [{ problem: `--${kebabCase(key)} ${issue.message}, found "${value}"` }] : [];
  });
  if (problems.length > 0) throw new InputError(problems);
}

/** For a command that simulates, and takes no study file. */
export function addSeedOption(command: Command): Command {
  return command.option(
    "--seed <number>",
    `seed of all random choices (default: ${DEFAULT_SEED})`,
    wholeNumber(0, Number.MAX_SAFE_INTEGER),
  );
}
