import { type Fault, InputError, mention } from "@thetakit/irt-core";
import type * as z from "zod";

/**
 * A flag, a key of a study file and a form's field, in one. It is not a Zod schema, because loading Zod
 * would be a large part of the time that a quick command takes.
 */
export interface Setting<Value = unknown> {
  /** Without one, the setting is not offered in help or in forms. */
  readonly description?: string;
  /** The word for its value in help. A switch has none. */
  readonly value?: string;
  /** Given again, it adds to what was given before. */
  readonly isList?: boolean;
  readonly isRequired?: boolean;
  /** The only values that it takes, which a form offers as a list. */
  readonly choices?: readonly string[];
  /** Checks it in a study file, where a fault deep inside a value can be given its line. */
  readonly schema?: z.ZodType;
  /** Takes text, or a study file's value. @throws InputError that says what it must be. */
  parse(stated: unknown): Value;
  /** For a setting that names files: the value with `place` applied to each path. */
  locate?(value: Value, place: (path: string) => string): Value;
  /** Why it would have no effect beside these other settings, if that is so. */
  whyIdle?(values: Values): string | false | undefined;
}

export type Settings = Readonly<Record<string, Setting>>;

/** What was stated for some of these settings, parsed. */
export type Values<Of extends Settings = Settings> = {
  readonly [Name in keyof Of]?: ReturnType<Of[Name]["parse"]>;
};

export function isGiven(value: unknown): boolean {
  return value !== undefined && value !== false;
}

/** The values whose names are keys of `names`. */
export function pick<All extends object, Names extends object>(
  values: All,
  names: Names,
): Pick<All, keyof All & keyof Names> {
  return Object.fromEntries(Object.entries(values).filter(([name]) => name in names)) as All;
}

/** The same settings, each of which is refused wherever `whyIdle` gives a reason. */
export function idleWhen<Of extends Settings>(whyIdle: Required<Setting>["whyIdle"], settings: Of): Of {
  const guarded = (setting: Setting): Setting => ({
    ...setting,
    whyIdle: (values) => whyIdle(values) || setting.whyIdle?.(values),
  });
  return Object.fromEntries(Object.entries(settings).map(([name, each]) => [name, guarded(each)])) as Of;
}

/** The same settings, each of which is refused unless one of `others` is given too. */
export function needing<Of extends Settings>(others: readonly string[], settings: Of): Of {
  const reason = `has no effect without ${others.map(mention).join(" or ")}`;
  return idleWhen((values) => !others.some((name) => isGiven(values[name])) && reason, settings);
}

/** Parses what is stated for these settings, and passes over the rest. @throws InputError for all at fault. */
export function parseSettings<Of extends Settings>(settings: Of, stated: Values): Values<Of> {
  const faults: Fault[] = [];
  const entries = Object.entries(pick(stated, settings)).flatMap(([setting, value]) => {
    try {
      return value === undefined ? [] : [[setting, settings[setting].parse(value)]];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push({ setting, problem: `${error.faults[0].problem}, found "${value}"` });
      return [];
    }
  });
  if (faults.length > 0) throw new InputError(faults);
  return Object.fromEntries(entries);
}

/** Refuses each setting that is given, and would take effect in none of a study's conditions. */
export function refuseIdle(settings: Settings, conditions: readonly Values[]): void {
  const faults = Object.entries(settings).flatMap(([setting, { whyIdle }]) => {
    const reasons = conditions
      .filter((values) => isGiven(values[setting]))
      .map((values) => whyIdle?.(values));
    return reasons[0] && reasons.every(Boolean) ? [{ setting, problem: reasons[0] }] : [];
  });
  if (faults.length > 0) throw new InputError(faults);
}
