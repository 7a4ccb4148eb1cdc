import { DEFAULT_SEED, type Plan, parseDesign, testsOf } from "@thetakit/engine/internal";
import { PLAN_DEFAULTS } from "@thetakit/sim/internal";
import { bankReading } from "../../inputs/bank.js";
import { type recordSettings, responseReading } from "../../inputs/responses.js";
import type { Source, sourceSettings } from "../../inputs/source.js";
import { readingOnly } from "../../inputs/tables.js";
import type { Shell } from "../../operation.js";
import { pick, type Values } from "../../settings/setting.js";

type Stated = Values<typeof sourceSettings & typeof recordSettings> & { readonly plan?: string };

/** What a plan was asked for, where that is not the default. */
function settingsOf(plan: Plan, { bank }: Source): Values {
  const { targets, withdrawn, form } = plan;
  const unless = <Value>(value: Value, usual: Value): Value | undefined =>
    value === usual ? undefined : value;
  const lengths = testsOf(parseDesign(plan.design)).map(({ dimension, length }) =>
    dimension === undefined ? length : `${dimension}=${length}`,
  );
  return {
    initialLength: plan.testHash === null && lengths.join(","),
    sharedPool: plan.reserved.length === 0 && bank.items.some(({ pool }) => pool === undefined),
    falseAlarm: unless(targets.falseAlarm, PLAN_DEFAULTS.falseAlarm),
    hitRate: unless(targets.hitRate, PLAN_DEFAULTS.hitRate),
    form: form && "FORM",
    minItems: unless(plan.minItems, form ? plan.maxItems : PLAN_DEFAULTS.minItems),
    maxItems: !form && unless(plan.maxItems, PLAN_DEFAULTS.maxItems),
    maxExposure: targets.maxExposure,
    verifyAbove: !plan.verifyPassers && plan.verifyAbove,
    verifyPassers: plan.verifyPassers,
    cut: plan.verifyPassers && plan.testHash === null && plan.verifyAbove,
    margin: plan.guarantee?.margin,
    risk: unless(plan.guarantee?.risk, PLAN_DEFAULTS.risk),
    overall: plan.overall,
    withdraw: withdrawn.length > 0 && withdrawn.join(","),
    seed: unless(plan.seed, DEFAULT_SEED),
  };
}

/** Tells a user whose cohort contradicts their plan how to make it again, in commands that overwrite nothing. */
export function planAgain(
  stated: Stated,
  plan: Plan,
  source: Source,
  { commandLine, unusedName }: Shell,
): string {
  if (source.bank.hasCrossLoadings)
    return "No plan for cross-loading items can allow for a change between the tests. Plan again with items that each measure one dimension.";
  const lines: string[] = [];
  const lacksTest = plan.testHash !== null && stated.test === undefined;
  const lacksPopulation = !source.population && !lacksTest && source.bank.dimensions.length > 1;
  const test = lacksTest ? "TEST" : stated.test;
  let items: Values = test === undefined ? { bank: stated.bank, ...pick(stated, bankReading) } : { test };
  const offer = (command: string, settings: Values): void => {
    const own = items.bank === stated.bank ? (["bank", "attributes"] as const) : [];
    const answers = (settings.responses ?? settings.pilot) ? (["responses", "key"] as const) : [];
    lines.push(
      `  ${commandLine(command, { ...items, ...settings, ...readingOnly([...own, ...answers], stated) })}`,
    );
  };
  if (plan.reserved.length > 0) {
    const pools = unusedName("pools", "csv");
    lines.push("First write the bank with this plan's pools, and use that from now on:");
    offer("plan", { check: stated.plan, examinees: 100, bankOut: pools });
    items = { bank: pools };
  }
  const { responses, population = lacksPopulation && "POPULATION" } = stated;
  const reading = pick(stated, responseReading);
  const fitted = unusedName("population", "json");
  const settings = { ...settingsOf(plan, source), out: unusedName("plan", "json") };
  lines.push(
    "Plan again from a pilot of people known to be honest. If these are, and they answered both pools:",
  );
  offer("plan", { population, pilot: responses, ...reading, ...settings });
  lines.push("Otherwise give --pilot another file, or estimate the population from this one:");
  offer("fit", { population, responses, ...reading, verifyAbove: plan.verifyAbove, out: fitted });
  offer("plan", { population: fitted, ...settings });
  if (lacksTest) lines.push("TEST stands for the frozen test that this plan was made from.");
  if (plan.form) lines.push("FORM stands for the table of the form that this plan gives.");
  if (lacksPopulation) lines.push("POPULATION stands for the population file that this plan was made from.");
  return lines.join("\n");
}
