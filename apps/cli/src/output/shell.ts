import { existsSync } from "node:fs";
import { kebabCase } from "@thetakit/irt-core/internal";
import type { Shell, Values } from "@thetakit/operations";

function quoted(argument: string): string {
  return /^[\w@%+=:,./-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", `'\\''`)}'`;
}

/** The line that gives thetakit these arguments in a POSIX shell. */
export function commandLine(args: readonly string[]): string {
  return ["thetakit", ...args].map(quoted).join(" ");
}

function asArguments(settings: Values): string[] {
  return Object.entries(settings).flatMap(([name, value]) => {
    const flag = `--${kebabCase(name)}`;
    if (value === true) return [flag];
    const isMapping = value instanceof Object && !Array.isArray(value);
    const pairs = isMapping && Object.entries(value).flatMap(([key, part]) => (part ? `${key}=${part}` : []));
    const text = value === false ? "" : String(pairs || (value ?? ""));
    return text === "" ? [] : [flag, text];
  });
}

export const shell: Shell = {
  commandLine: (command, settings, inOrder = []) =>
    commandLine(
      inOrder.some((argument) => argument.startsWith("-"))
        ? [command, ...asArguments(settings), "--", ...inOrder]
        : [command, ...inOrder, ...asArguments(settings)],
    ),
  unusedName(stem, extension): string {
    let number = 2;
    while (existsSync(`${stem}-${number}.${extension}`)) number++;
    return `${stem}-${number}.${extension}`;
  },
};
