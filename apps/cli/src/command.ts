import { existsSync } from "node:fs";
import { InputError, kebabCase, withFlags } from "@thetakit/irt-core/internal";
import {
  type Condition,
  type Operation,
  parseSettings,
  pick,
  type Setting,
  type Settings,
  type Values,
} from "@thetakit/operations/internal";
import { type Command, Option } from "commander";
import { deliver, deliveryOf } from "./delivery.js";

export function flagsOf(operation: Operation): Settings {
  return { ...operation.settings, ...deliveryOf(operation) };
}

/** A later value replaces an earlier one, but not where the user may have meant the two to add up. */
function collect(
  name: string,
  { isList, locate }: Setting,
  text: string,
  earlier?: string | string[],
): string | string[] {
  // A file whose name has = in it is no list of NAME=path.
  const stated = locate && /^[^/\\]+=/.test(text) && existsSync(text) ? `./${text}` : text;
  if (earlier === undefined) return stated;
  if (isList) return [earlier, stated].flat();
  if (!locate && !earlier.includes("=")) return stated;
  const remedy = locate
    ? "It takes one file: join them, or run the command for each"
    : "Give it once, with all its parts";
  throw new InputError({ setting: name, problem: `is given twice. ${remedy}` });
}

function optionOf(name: string, setting: Setting): Option {
  const { value, description, isRequired = false } = setting;
  const option = new Option(
    `--${kebabCase(name)}${value ? ` <${value}>` : ""}`,
    withFlags(description ?? ""),
  );
  if (value) option.argParser((text, earlier?: string | string[]) => collect(name, setting, text, earlier));
  return option.makeOptionMandatory(isRequired).hideHelp(description === undefined);
}

function helpAfter({ lists = {}, examples }: Operation): string {
  const parts = Object.entries(lists).map(([title, entries]) => {
    const width = Math.max(...entries.map(({ name }) => name.length));
    return [`${title}:`, ...entries.map(({ name, description }) => `${name.padEnd(width)}  ${description}`)];
  });
  parts.push(["Examples:", ...examples.map((line) => `thetakit ${line}`)]);
  return withFlags(parts.map((lines) => `\n${lines.join("\n  ")}`).join("\n"));
}

async function conditionsOf(operation: Operation, flags: Values, study?: string): Promise<Condition[]> {
  if (study === undefined) return [{ name: "", settings: flags }];
  const known = { ...(operation.takesStudyOf && flagsOf(operation.takesStudyOf)), ...flagsOf(operation) };
  const conditions = await (await import("./input/study.js")).readStudyFile(study, known, flags);
  if (conditions.length === 1 || operation.takesConditions) return conditions;
  throw new InputError({
    file: study,
    problem: "this command takes one condition: leave out conditions and grid",
  });
}

async function run(operation: Operation, stated: Values, study?: string): Promise<void> {
  const { report, ...others } = stated;
  const flags = parseSettings(flagsOf(operation), report === false ? others : stated);
  const conditions = await conditionsOf(operation, flags, study);
  const names = deliveryOf(operation);
  const delivery = pick(conditions[0].settings, names);
  const varied = Object.keys(names).find((name) =>
    conditions.some(({ settings }) => settings[name] !== delivery[name]),
  );
  if (varied !== undefined) {
    throw new InputError(
      `${varied} holds for the whole study, whose results name each condition: set it once, outside conditions and grid`,
    );
  }
  const own = { ...operation.takesStudyOf?.settings, ...operation.settings };
  await deliver(
    operation,
    conditions.map(({ name, settings }) => ({ name, settings: pick(settings, own) })),
    {
      ...delivery,
      report: report === false ? undefined : ((delivery.report as string) ?? operation.reportFile),
    },
  );
}

/** Gives a command an operation's arguments, flags, help and action. */
export function configure(command: Command, operation: Operation): void {
  const { arguments: inOrder, settings, reportFile } = operation;
  const positions = Object.entries(inOrder ?? {});
  for (const [name, usage] of positions) command.argument(usage, settings[name].description);
  if (!inOrder)
    command.argument("[study]", "YAML file that can say whatever the flags say, in camel case; flags win");
  for (const [name, setting] of Object.entries(flagsOf(operation)))
    if (!inOrder?.[name]) command.addOption(optionOf(name, setting));
  if (reportFile) command.option("--no-report", `write none; otherwise it goes to ${reportFile}`);
  command.addHelpText("after", () => helpAfter(operation));
  command.action(() => {
    const values = positions.map(([name], k) => {
      const given = command.processedArgs[k];
      return [name, typeof given === "string" ? collect(name, settings[name], given) : given];
    });
    return run(
      operation,
      { ...command.opts(), ...Object.fromEntries(values) },
      inOrder ? undefined : command.args[0],
    );
  });
}
