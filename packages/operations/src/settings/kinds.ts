import { InputError } from "@thetakit/irt-core";
import type { Setting } from "./setting.js";

export function isMapping(stated: unknown): stated is object {
  return typeof stated === "object" && !Array.isArray(stated);
}

/** In a study file, a list or a mapping may stand for `a,b` or `a=1,b=2`. */
function asText(stated: unknown): string {
  return String(isMapping(stated) ? Object.entries(stated).map((pair) => pair.join("=")) : stated);
}

/** The pairs of `NAME=value,NAME=value`, or undefined if what is stated is not of that form. */
export function namedValues(stated: unknown): [name: string, value: string][] | undefined {
  if (isMapping(stated)) return Object.entries(stated).map(([name, value]) => [name, String(value)]);
  const parts = asText(stated)
    .split(",")
    .map((part) => /^([^=/\\]+)=(.+)$/.exec(part));
  if (!parts.every((part) => part !== null)) return undefined;
  return parts.map(([, name, value]) => [name.trim(), value.trim()]);
}

export function numberOf(text: string): number {
  return text.trim() === "" ? Number.NaN : Number(text);
}

/** A setting whose text `read` turns into its value, or into undefined if it does not meet the `demand`. */
export function parsed<Value>(
  value: string,
  description: string,
  demand: string,
  read: (text: string) => Value | undefined,
): Setting<Value> {
  const parse = (stated: unknown): Value => {
    const found = read(asText(stated));
    if (found === undefined) throw new InputError(`must be ${demand}`);
    return found;
  };
  return { value, description, parse };
}

export function toggle(description: string): Setting<boolean> {
  return { description, parse: Boolean };
}

export function text(value: string, description: string): Setting<string> {
  return { value, description, parse: asText };
}

export function file(description: string): Setting<string> {
  return { ...text("file", description), locate: (path, place) => place(path) };
}

export function list(value: string, description: string): Setting<string[]> {
  const parse = (stated: unknown): string[] =>
    asText(stated)
      .split(",")
      .map((part) => part.trim());
  return { value, description, isList: true, parse };
}

export function choice<Name extends string>(names: readonly Name[], description: string): Setting<Name> {
  const read = (stated: string): Name | undefined => names.find((name) => name === stated.toLowerCase());
  return { ...parsed("name", description, `one of ${names.join(", ")}`, read), choices: names };
}

function numeric(
  word: string,
  description: string,
  demand: string,
  fits: (value: number) => boolean,
): Setting<number> {
  return parsed(word, description, demand, (stated) => [numberOf(stated)].find(fits));
}

export function anyNumber(description: string, word = "number"): Setting<number> {
  return numeric(word, description, "a number", Number.isFinite);
}

export function positiveNumber(description: string, word = "number"): Setting<number> {
  return numeric(word, description, "a number above 0", (value) => value > 0 && value < Infinity);
}

export function share(description: string): Setting<number> {
  return numeric("share", description, "between 0 and 1, as in 0.05", (value) => value > 0 && value < 1);
}

export function wholeNumber(low: number, high: number, description: string, word = "count"): Setting<number> {
  const fits = (value: number): boolean => Number.isInteger(value) && value >= low && value <= high;
  return numeric(word, description, `a whole number from ${low} to ${high}`, fits);
}
