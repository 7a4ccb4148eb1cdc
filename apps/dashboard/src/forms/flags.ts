import { withFlags } from "@thetakit/irt-core";
import { labelOf } from "./labels.js";

/** Text from the packages names settings as flags. Split at this, its odd parts are those flags. */
export const FLAG = /(?<![\w"-])(--[a-z][a-z-]*)/;

/** The form's name for a flag such as `--not-given`. */
export function nameOfFlag(flag: string): string {
  return flag.slice(2).replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

/** Text with each flag replaced by its field's label. */
export function withLabels(text: string): string {
  return withFlags(text)
    .split(FLAG)
    .map((part, k) => (k % 2 === 1 ? `“${labelOf(nameOfFlag(part))}”` : part))
    .join("");
}
