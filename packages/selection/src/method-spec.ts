import { InputError, kebabCase, lookUp, type MethodSpec, nameKey } from "@thetakit/irt-core/internal";
import * as z from "zod";

/** What every registry entry that a user names in text has. */
export interface MethodDefinition<Options = unknown> {
  readonly name: string;
  readonly description: string;
  /** Options by camel-case name, each with `.describe()`. Their values arrive as text. */
  readonly options?: z.ZodObject & z.ZodType<Options>;
  /** For a method with a required option: options that work on most banks, as in `max-exposure=0.5`. */
  readonly example?: string;
}

export interface ParsedMethod<Definition> {
  readonly definition: Definition;
  readonly options: unknown;
}

/** A whole-number option of at least 1. */
export function countOption(): z.ZodCoercedNumber {
  const error = "must be a whole number of at least 1";
  return z.coerce.number({ error }).int(error).min(1, error);
}

/** A number strictly between `low` and `high`. */
export function numberOption(low: number, high: number): z.ZodCoercedNumber {
  const error = `must be a number above ${low} and below ${high}`;
  return z.coerce.number({ error }).gt(low, error).lt(high, error);
}

/** Sizes by step, as in `5-4-3-2-1`. The last one holds for the rest of the test. */
export function sizesOption(): z.ZodType<number[], string> {
  return z
    .string()
    .regex(/^[1-9]\d*(-[1-9]\d*)*$/, "must be a whole number, or several as in 5-4-3-2-1")
    .transform((text) => text.split("-").map(Number));
}

/** Reads `name:option=value:option=value` against a registry. */
export function parseMethod<Definition extends MethodDefinition>(
  { text, name, options }: MethodSpec,
  registry: readonly Definition[],
  kind: string,
): ParsedMethod<Definition> {
  const definition = lookUp(registry, name, kind);
  const keys = Object.keys(definition.options?.shape ?? {});
  const refuse = (problem: string): never => {
    throw new InputError(`${kind} "${text}": ${problem}`);
  };
  const stated: Record<string, string> = {};
  for (const [word, value, ...extra] of options) {
    const key = keys.find((known) => nameKey(known) === nameKey(word));
    if (key === undefined) {
      const known = keys.length > 0 ? `its options are ${keys.map(kebabCase).join(", ")}` : "it takes none";
      return refuse(`${definition.name} has no option "${word}"; ${known}`);
    }
    if (!value || extra.length > 0) refuse(`write the option as ${word}=VALUE`);
    if (key in stated) refuse(`${word} is given twice`);
    stated[key] = value;
  }
  const parsed = definition.options?.safeParse(stated);
  if (parsed?.error) {
    refuse(
      parsed.error.issues
        .map(({ path, message }) => `${kebabCase(path.join("."))} ${message}`.trim())
        .join("; "),
    );
  }
  return { definition, options: parsed?.data ?? {} };
}

/** A method's options as a user writes them, for help text and forms. */
export function methodOptions({ options }: MethodDefinition): { name: string; description: string }[] {
  return Object.entries(options?.shape ?? {}).map(([key, schema]) => {
    const fallback = schema.safeParse(undefined).data;
    return {
      name: kebabCase(key),
      description: `${schema.description}${fallback === undefined ? "" : `; default ${fallback}`}`,
    };
  });
}
