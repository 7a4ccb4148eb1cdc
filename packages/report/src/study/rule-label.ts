import { splitRule } from "@thetakit/irt-core/internal";
import { percent } from "../text/numbers.js";

const LIMITS = new Map([
  ["max-exposure", "cap"],
  ["overlap", "overlap limit"],
]);

function optionText([name, value]: readonly string[]): string {
  const limit = LIMITS.get(name);
  if (limit === undefined || !Number.isFinite(Number(value))) return `${name} ${value}`;
  if (Number(value) === 1) return `no ${limit}`;
  return `${percent(Number(value), 2).replace(/\.?0+%/, "%")} ${limit}`;
}

/** A rule for prose and legends: `mfi+priority:max-exposure=0.2` is "mfi with priority (20% cap)". */
export function ruleLabel(rule: string): string {
  const parts = splitRule(rule).map(({ name, options }) => {
    const words = name === "sympson-hetter" ? "Sympson-Hetter" : name;
    return options.length > 0 ? `${words} (${options.map(optionText).join(", ")})` : words;
  });
  return parts.join(" with ");
}

export function quotedRule(rule: string): string {
  return `“${ruleLabel(rule)}”`;
}
