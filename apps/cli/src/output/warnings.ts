import { withFlags } from "@thetakit/irt-core/internal";
import { printable } from "./printable.js";

const warned = new Set<string>();

/** Prints a warning once, however many conditions of a study raise it. */
export function warn(message: string): void {
  if (!warned.has(message)) console.error(`warning: ${printable(withFlags(message))}`);
  warned.add(message);
}
