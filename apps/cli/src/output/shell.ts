function quoted(argument: string): string {
  return /^[\w@%+=:,./-]+$/.test(argument) ? argument : `'${argument.replaceAll("'", `'\\''`)}'`;
}

/** The line that gives thetakit these arguments in a POSIX shell. */
export function commandLine(args: readonly string[]): string {
  return ["thetakit", ...args].map(quoted).join(" ");
}
