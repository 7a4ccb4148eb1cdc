import { InputError } from "@thetakit/irt-core";
import { settingHelp } from "@thetakit/sim/internal";
import type * as z from "zod";
import type { Setting } from "./setting.js";

export type SettingsOf<Shape> = {
  readonly [Name in keyof Shape]: Setting<NonNullable<z.output<Shape[Name]>>>;
};

/** A setting for each field of a library function's schema. `more` says what the schema does not. */
export function fromSchema<Shape extends Record<string, z.ZodType>>(
  shape: Shape,
  more: { readonly [Name in keyof Shape]?: Partial<SettingsOf<Shape>[Name]> } = {},
): SettingsOf<Shape> {
  const entries = Object.entries(shape).map(([name, schema]) => {
    const isSwitch = schema.safeParse(true).success;
    const parse = (stated: unknown): unknown => {
      // A repeated flag gives a list of texts, and a form's ticked box gives text.
      const value = isSwitch ? Boolean(stated) : Array.isArray(stated) ? stated.join(",") : stated;
      const { data, error } = schema.safeParse(value);
      if (error) throw new InputError(error.issues[0].message);
      return data;
    };
    return [name, { ...settingHelp.get(schema), schema, parse, ...more[name] }];
  });
  return Object.fromEntries(entries);
}
