import { kebabCase, withFlags } from "@thetakit/irt-core/internal";
import type { Operation, Setting } from "@thetakit/operations/internal";
import { flagsOf } from "../../apps/cli/src/command.js";
import { commands } from "../../apps/cli/src/commands/registry.js";

const OPENING = `# Commands

This page is generated from the commands themselves: \`npm test -- command-reference --update\` renews it.
[The command line](command-line.md) explains output, exit codes and study files.`;

interface Command {
  readonly name: string;
  readonly summary: string;
  readonly operation: Operation;
}

type Row = readonly string[];

function code(text: string): string {
  return `\`${text}\``;
}

/** Help is plain text, apart from its backticks. */
function prose(text: string): string {
  return withFlags(text).replace(/`[^`]*`|--[a-z][a-z-]*|[*<]/g, (found) => {
    if (found.startsWith("`")) return found;
    return found.startsWith("--") ? code(found) : `\\${found}`;
  });
}

function table(headings: Row, rows: readonly Row[]): string | false {
  const line = (cells: Row): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return rows.length > 0 && [headings, headings.map(() => "---"), ...rows].map(line).join("\n");
}

function flagRow([name, { value, description = "" }]: [string, Setting]): Row {
  return [code(`--${kebabCase(name)}${value ? ` <${value}>` : ""}`), prose(description)];
}

function flagRows({ operation }: Command): Row[] {
  return Object.entries(flagsOf(operation))
    .filter(([name, { description }]) => description !== undefined && !operation.arguments?.[name])
    .map(flagRow);
}

function section(command: Command, isShared: (row: Row) => boolean): (string | false | undefined)[] {
  const { name, summary, operation } = command;
  const { about = "", arguments: inOrder = {}, examples, fields = {}, settings } = operation;
  const rows = flagRows(command);
  const shared = rows.filter(isShared).map(([flag]) => flag.replace(/ <.*>/, ""));
  const positions = Object.entries(inOrder).map(([key, usage]) => [
    code(usage),
    prose(settings[key].description ?? ""),
  ]);
  return [
    `## ${name}`,
    `${summary}. ${about}`.trim(),
    ["```sh no-run", ...examples.map((line) => `thetakit ${withFlags(line)}`), "```"].join("\n"),
    table(["Takes", "Meaning"], [...positions, ...rows.filter((row) => !isShared(row))]),
    shared.length > 0 && `It also takes these [shared flags](#shared-flags): ${shared.join(", ")}.`,
    table(
      ["JSON field", "Holds"],
      Object.entries(fields).map(([names, text]) => [names.split(", ").map(code).join(", "), text]),
    ),
  ];
}

/** The names that settings take, each list once. */
function lists(all: readonly Command[]): (string | false)[] {
  const byTitle = new Map(all.flatMap(({ operation }) => Object.entries(operation.lists ?? {})));
  return [...byTitle].flatMap(([title, entries]) => [
    `${prose(title)}:`,
    table(
      ["Name", "Meaning"],
      entries.map(({ name, description }) => [code(name.trim()), prose(description.trim())]),
    ),
  ]);
}

/** The text of docs/commands.md. A flag that three commands describe alike is described once. */
export async function commandReference(): Promise<string> {
  const all = await Promise.all(
    commands.map(async ({ load, ...named }) => ({ ...named, operation: (await load()).default })),
  );
  const uses = new Map<string, { row: Row; by: string[] }>();
  for (const command of all) {
    for (const row of flagRows(command))
      uses.set(`${row}`, { row, by: [...(uses.get(`${row}`)?.by ?? []), command.name] });
  }
  const isShared = (row: Row): boolean => Number(uses.get(`${row}`)?.by.length) >= 3;
  const shared = [...uses.values()].filter(({ row }) => isShared(row));
  const blocks = [
    OPENING,
    table(
      ["Command", "Does"],
      all.map(({ name, summary }) => [`[${name}](#${name})`, summary]),
    ),
    ...all.flatMap((command) => section(command, isShared)),
    "## Shared flags",
    table(
      ["Flag", "Meaning", "Commands"],
      shared.map(({ row, by }) => [...row, by.join(", ")]),
    ),
    "## Methods",
    ...lists(all),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
