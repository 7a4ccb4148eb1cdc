import type { Definitions } from "../content.js";
import { capitalised } from "./words.js";

/** Settings whose key, spelt out, would not explain itself. */
const LABELS = new Map(
  Object.entries({
    bank: "Item bank",
    examinees: "Simulated people",
    length: "Test length",
    maxSe: "Stop at standard error",
    minChange: "Stop at a change below",
    minInformation: "Stop at information below",
    formId: "Which form",
    mean: "Population mean",
    sd: "Population SD",
    rule: "Rules",
    scale: "Scaling constant D",
    cut: "Cut score",
    extra: "Columns copied",
    final: "All answers are in",
    group: "Column of groups",
    trustPlan: "Trust the plan",
    test: "Frozen test",
    reserve: "Items set aside",
    maxItems: "Most proctored items",
    minItems: "Fewest proctored items",
    minLength: "Shortest test",
    falseAlarm: "False-alarm limit",
    hitRate: "Hit rate asked for",
    initialLength: "Initial test length",
  }),
);

export function settingLabel(key: string): string {
  const words = key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/\bsd\b/, "SD");
  return LABELS.get(key) ?? capitalised(words);
}

function textOf(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return value.map(textOf).join(", ");
  return `(${Object.entries(value)
    .map(([key, part]) => `${key}: ${textOf(part)}`)
    .join(", ")})`;
}

/** Settings in words, leaving out those not set. */
export function settingEntries(settings: object): Definitions["entries"] {
  return Object.entries(settings)
    .filter(([, value]) => value !== undefined && value !== null)
    .map(([key, value]) => [settingLabel(key), textOf(value).replace(/^\((.*)\)$/, "$1")]);
}
