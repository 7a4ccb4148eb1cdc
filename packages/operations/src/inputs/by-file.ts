import { InputError, mention } from "@thetakit/irt-core/internal";
import { namedValues } from "../settings/kinds.js";
import type { Setting, Values } from "../settings/setting.js";

/** One value for every file of a bank, or one for each of some subtests. */
export type ByFile<Value> = Value | Readonly<Record<string, Value>>;

/** The dimension and path of each file of a battery. */
export function subtestFiles(bank: unknown): [dimension: string, path: string][] {
  return (Array.isArray(bank) ? bank : []).map((subtest: string) => {
    const at = subtest.indexOf("=");
    return [subtest.slice(0, at), subtest.slice(at + 1)];
  });
}

/** The same setting, which also takes `NUM=…,VERB=…`. */
export function byFile<Value>(name: string, setting: Setting<Value>): Setting<ByFile<Value>> {
  return {
    value: setting.value,
    description: setting.description,
    parse(stated): ByFile<Value> {
      const pairs = namedValues(stated);
      if (!pairs) return setting.parse(stated);
      const values = Object.fromEntries(pairs.map(([dimension, own]) => [dimension, setting.parse(own)]));
      if (Object.keys(values).length < pairs.length) throw new InputError("must name each subtest once");
      return values;
    },
    whyIdle(values: Values): string | undefined {
      const dimensions = subtestFiles(values.bank).map(([dimension]) => dimension);
      const named = typeof values[name] === "object" ? Object.keys(values[name] as object) : [];
      const stray = named.find((dimension) => !dimensions.includes(dimension));
      return stray && `has no effect: ${mention("bank")} gives no file for ${stray}`;
    },
  };
}

/** What is stated for one subtest alone, or with no dimension, for all. */
export function statedFor<Value extends string | number>(
  stated: ByFile<Value> | undefined,
  dimension?: string,
): Value | undefined {
  if (typeof stated !== "object") return dimension === undefined ? stated : undefined;
  return new Map(Object.entries(stated)).get(dimension as string);
}
