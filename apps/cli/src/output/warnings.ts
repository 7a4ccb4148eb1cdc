import { withFlags } from "@thetakit/irt-core";
import { printable } from "./table.js";

/** Whether each warning so far may be repeated in a report. */
const warned = new Map<string, boolean>();

/** Prints a warning once, however many conditions of a study raise it. A secret one stays out of reports. */
export function warn(message: string, { isSecret = false } = {}): void {
  if (!warned.has(message)) console.error(`warning: ${printable(withFlags(message))}`);
  warned.set(message, !isSecret);
}

export function printedWarnings(): string[] {
  return [...warned.keys()].filter((message) => warned.get(message));
}
