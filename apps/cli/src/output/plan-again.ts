import { existsSync } from "node:fs";
import { DEFAULT_SEED, type Plan, parseDesign, testsOf } from "@thetakit/engine";
import { PLAN_DEFAULTS } from "@thetakit/sim";
import { Command } from "commander";
import { addBankOptions } from "../input/bank.js";
import { addReadingOptions } from "../input/reading.js";
import { addRecordOptions, type ResponseFlags } from "../input/responses.js";
import type { Source, SourceFlags } from "../input/source.js";
import { commandLine } from "./shell.js";

type Settings = Record<string, string | number | boolean | null | undefined>;

interface Flags extends SourceFlags, ResponseFlags {
  readonly plan?: string;
}

function asArguments(settings: Settings): string[] {
  return Object.entries(settings).flatMap(([name, value]) => {
    if (value === true) return [`--${name}`];
    return value === false || value === null || value === undefined ? [] : [`--${name}`, String(value)];
  });
}

/** Those of this run's arguments that are the command's options, as they were typed. */
function typed({ options }: Command, except: readonly string[] = []): string[] {
  return process.argv.flatMap((argument, at, all) => {
    const option = options.find(({ long }) => long === argument.split("=")[0]);
    if (!option || except.includes(option.name())) return [];
    return option.required && argument === option.long ? [argument, all[at + 1]] : [argument];
  });
}

function unusedName(stem: string, extension: string): string {
  let number = 2;
  while (existsSync(`${stem}-${number}.${extension}`)) number++;
  return `${stem}-${number}.${extension}`;
}

/** What a plan was asked for, where that is not the default. */
function settingsOf(plan: Plan, { bank }: Source): Settings {
  const { targets, withdrawn } = plan;
  const unless = <Value>(value: Value, usual: Value): Value | undefined =>
    value === usual ? undefined : value;
  const lengths = testsOf(parseDesign(plan.design)).map(({ dimension, length }) =>
    dimension === undefined ? length : `${dimension}=${length}`,
  );
  return {
    "initial-length": plan.testHash === null && lengths.join(","),
    "shared-pool": plan.reserved.length === 0 && bank.items.some(({ pool }) => pool === undefined),
    "false-alarm": unless(targets.falseAlarm, PLAN_DEFAULTS.falseAlarm),
    "hit-rate": unless(targets.hitRate, PLAN_DEFAULTS.hitRate),
    "min-items": unless(plan.minItems, PLAN_DEFAULTS.minItems),
    "max-items": unless(plan.maxItems, PLAN_DEFAULTS.maxItems),
    "max-exposure": targets.maxExposure,
    "verify-above": !plan.verifyPassers && plan.verifyAbove,
    "verify-passers": plan.verifyPassers,
    cut: plan.verifyPassers && plan.testHash === null && plan.verifyAbove,
    margin: plan.guarantee?.margin,
    risk: unless(plan.guarantee?.risk, PLAN_DEFAULTS.risk),
    overall: plan.overall,
    withdraw: withdrawn.length > 0 && withdrawn.join(","),
    seed: unless(plan.seed, DEFAULT_SEED),
  };
}

/** Tells a user whose cohort contradicts their plan how to make it again, in commands that overwrite nothing. */
export function planAgain(flags: Flags, plan: Plan, source: Source): string {
  if (source.bank.hasCrossLoadings)
    return "No plan for cross-loading items can allow for a change between the tests. Plan again with items that each measure one dimension.";
  const lines: string[] = [];
  const offer = (words: string, ...commands: string[][]): number =>
    lines.push(words, ...commands.map((args) => `  ${commandLine(args)}`));
  const lacksTest = plan.testHash !== null && flags.test === undefined;
  const lacksPopulation = !source.population && !lacksTest && source.bank.dimensions.length > 1;
  const tables = typed(addReadingOptions(new Command()));
  const test = lacksTest ? "TEST" : flags.test;
  let items = test === undefined ? typed(addBankOptions(new Command())) : ["--test", test, ...tables];
  if (plan.reserved.length > 0) {
    const pools = unusedName("pools", "csv");
    const check = asArguments({ check: flags.plan, examinees: 100, "bank-out": pools });
    offer("First write the bank with this plan's pools, and use that from now on:", [
      "plan",
      ...items,
      ...check,
    ]);
    items = ["--bank", pools, ...tables];
  }
  const population = asArguments({ population: lacksPopulation ? "POPULATION" : flags.population });
  const reading = [
    ...typed(addRecordOptions(new Command(), ""), ["responses", "extra"]),
    ...asArguments({ extra: flags.extra?.join(",") || undefined }),
  ];
  const responses = flags.responses as string;
  const fitted = unusedName("population", "json");
  const settings = asArguments({ ...settingsOf(plan, source), out: unusedName("plan", "json") });
  const invited = asArguments({ "verify-above": plan.verifyAbove });
  offer("Plan again from a pilot of people known to be honest. If these are, and they answered both pools:", [
    ...["plan", ...items, ...population, "--pilot", responses, ...reading, ...settings],
  ]);
  offer(
    "Otherwise give --pilot another file, or estimate the population from this one:",
    ["fit", ...items, ...population, "--responses", responses, ...reading, ...invited, "--out", fitted],
    ["plan", ...items, "--population", fitted, ...settings],
  );
  if (lacksTest) lines.push("TEST stands for the frozen test that this plan was made from.");
  if (lacksPopulation) lines.push("POPULATION stands for the population file that this plan was made from.");
  return lines.join("\n");
}
