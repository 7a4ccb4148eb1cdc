import type { RuleResult } from "@thetakit/sim";
import type { Section } from "../content.js";
import type { SeriesStyles } from "../design/series.js";
import { STANDARD_ERRORS } from "../text/numbers.js";
import { settingEntries } from "../text/settings.js";
import { withMinusSigns } from "../text/words.js";
import { clearlyLowest, costOf } from "./comparison.js";
import { type CurvePoint, isSweep, longestLead } from "./curves.js";
import { ruleLabel } from "./rule-label.js";
import { lengthsVary, ruleRow } from "./tables.js";

export interface ConditionResults {
  /** Empty when it is the only one. */
  readonly name: string;
  readonly results: readonly CurvePoint[];
  /** Those that differ between conditions are listed with each. */
  readonly settings?: object;
  /** Whether real answers were replayed. */
  readonly isReplay?: boolean;
}

export function acrossConditionsFinding(conditions: readonly ConditionResults[]): string {
  const all = conditions.flatMap(({ name, results }) => results.map((result) => ({ ...result, name })));
  if (conditions.every(({ results }) => results.length === 1)) {
    const error = (result: RuleResult): string => Math.sqrt(result.mse).toFixed(2);
    const [best, worst] = [0, -1].map(
      (end) => all.toSorted((left, right) => left.mse - right.mse).at(end) as (typeof all)[0],
    );
    return `Over ${conditions.length} conditions, a score's typical error runs from ${error(best)} (${best.name}) to ${error(worst)} (${worst.name}).`;
  }
  const leaderOf = (winners: readonly (string | undefined)[], merit: string): string => {
    const wins = (rule: string): number => winners.filter((winner) => winner === rule).length;
    const [rule, next] = [...new Set(winners)]
      .filter((winner) => winner !== undefined)
      .sort((left, right) => wins(right) - wins(left));
    if (rule !== undefined && wins(rule) === winners.length) return `“${rule}” always has ${merit}`;
    return rule !== undefined && (next === undefined || wins(rule) > wins(next))
      ? `“${rule}” has ${merit} in ${wins(rule)}`
      : `no one rule stands out for ${merit}`;
  };
  const isLength = conditions.some(({ results }) => costOf(results) === "meanLength");
  if (conditions.some(({ results }) => isSweep(results))) {
    const winners = conditions.map(({ results }) => longestLead(results)[0].first.label);
    return `Over ${conditions.length} conditions, ${leaderOf(winners, `${isLength ? "the shortest tests" : "the lowest error"} over the widest range of overlaps`)}.`;
  }
  const leader = (figure: "mse" | "overlap" | "meanLength", merit: string): string =>
    leaderOf(
      conditions
        .map(({ results }) => clearlyLowest(results, figure))
        .map((best) => best && ruleLabel(best.rule)),
      merit,
    );
  const first = isLength ? leader("meanLength", "the shortest tests") : leader("mse", "the lowest error");
  return `Over ${conditions.length} conditions, ${first}, and ${leader("overlap", "the least overlap between tests")}.`;
}

/** The settings that every condition has alike. */
export function sharedSettings(conditions: readonly Pick<ConditionResults, "settings">[]): object {
  const isShared = ([key, value]: [string, unknown]): boolean =>
    conditions.every(
      ({ settings = {} }) => JSON.stringify(Reflect.get(settings, key)) === JSON.stringify(value),
    );
  return Object.fromEntries(Object.entries(conditions[0].settings ?? {}).filter(isShared));
}

export function conditionsTable(conditions: readonly ConditionResults[], styles: SeriesStyles): Section {
  const showsLength = lengthsVary(conditions.flatMap(({ results }) => results));
  const rows = conditions.flatMap(({ name, results }) =>
    results.map((result) => ({
      Rule: result.rule,
      Condition: withMinusSigns(name),
      ...ruleRow(result, showsLength),
    })),
  );
  return {
    title: "All conditions at a glance",
    blocks: [{ kind: "table", title: "The rules in each condition", rows, note: STANDARD_ERRORS, styles }],
  };
}

export function conditionSettings(conditions: readonly ConditionResults[]): Section[] {
  const shared = sharedSettings(conditions);
  const entries = conditions.flatMap(({ name, settings = {} }) => {
    const own = settingEntries(
      Object.fromEntries(Object.entries(settings).filter(([key]) => !(key in shared))),
    );
    return own.length > 0 ? [[name, own.map((entry) => entry.join(": ")).join(" · ")] as const] : [];
  });
  return entries.length > 0
    ? [{ title: "How the conditions differ", blocks: [{ kind: "definitions", entries }] }]
    : [];
}
