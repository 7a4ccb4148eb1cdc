import { mention, withFlags } from "./mention.js";

/** Where in the user's input a fault lies. Rows count from 1, as a spreadsheet shows them. */
export interface InputLocation {
  readonly file?: string;
  readonly row?: number;
  readonly column?: string;
}

export interface Fault extends InputLocation {
  /** The setting that is refused, by its name in a study file. It is the subject of `problem`, as in "must be 1". */
  readonly setting?: string;
  /** What is wrong and, where it is not obvious, what to do. It may `mention` other settings. */
  readonly problem: string;
  /** How many others like it this one stands for. */
  readonly repeats?: number;
}

const FAULTS_LISTED = 20;

/** A fault's problem as a whole sentence, which mentions its setting. */
export function problemOf({ setting, problem }: Fault): string {
  return setting === undefined ? problem : `${mention(setting)} ${problem}`;
}

/** For example: `bank.csv, row 14, column "c": guessing must be below 1, found 25`. */
export function describeFault(fault: Fault): string {
  const { file, row, column } = fault;
  const problem = withFlags(problemOf(fault));
  const place = [file, row !== undefined && `row ${row}`, column !== undefined && `column "${column}"`]
    .filter(Boolean)
    .join(", ");
  return place ? `${place}: ${problem}` : problem;
}

/** How many of `total` faults these neither are nor stand for. */
export function unlistedFaults(faults: readonly Fault[], total: number): number {
  return faults.reduce((rest, { repeats = 0 }) => rest - 1 - repeats, total);
}

/** Something that the user can mend. Programs show its message and no stack trace. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The first twenty faults. */
  readonly faults: readonly Fault[];
  /** How many were found in all. */
  readonly total: number;

  constructor(found: string | Fault | readonly Fault[], total?: number) {
    const all: Fault[] = typeof found === "string" ? [{ problem: found }] : [found].flat();
    const faults = all.slice(0, FAULTS_LISTED);
    const count = total ?? all.reduce((sum, { repeats = 0 }) => sum + 1 + repeats, 0);
    const unlisted = unlistedFaults(faults, count);
    const rest = unlisted > 0 ? [`… and ${unlisted} more`] : [];
    super([...faults.map(describeFault), ...rest].join("\n"));
    this.faults = faults;
    this.total = count;
  }
}

/** A registry's entry by name, in any letter case. */
export function findNamed<Entry extends { readonly name: string }>(
  entries: readonly Entry[],
  name: string,
): Entry | undefined {
  const wanted = name.trim().toLowerCase();
  return entries.find((entry) => entry.name.toLowerCase() === wanted);
}

/** As `findNamed`, but refuses an unknown name and lists the others. */
export function lookUp<Entry extends { readonly name: string }>(
  entries: readonly Entry[],
  name: string,
  kind: string,
): Entry {
  const found = findNamed(entries, name);
  if (found) return found;
  const names = entries.map((entry) => entry.name).join(", ");
  throw new InputError(`unknown ${kind} "${name}"; use one of ${names}`);
}
