import { type InputFile, readDocument } from "@thetakit/formats";
import { InputError } from "@thetakit/irt-core";
import { type Condition, expandStudy, studyFileSchema } from "@thetakit/sim/internal";
import * as z from "zod";
import type { Setting, Settings, Values } from "./setting.js";

type Place = (path: string) => string;

const scalar = z.union([z.string(), z.number()]);

function schemaOf({ schema, value, parse }: Setting): z.ZodType {
  if (schema) return schema;
  if (value === undefined) return z.boolean();
  return z.union([scalar, z.array(scalar), z.record(z.string(), scalar)]).transform((stated, context) => {
    try {
      return parse(stated);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue(error.faults[0].problem);
      return z.NEVER;
    }
  });
}

/** Each condition of a study file, with `overrides` laid over it. `place` finds the files that the study names. */
export async function readStudy(
  file: InputFile,
  settings: Settings,
  overrides: Values,
  place: Place,
): Promise<Condition[]> {
  const shape = Object.entries(settings).map(([name, setting]) => [
    name,
    schemaOf(setting)
      .transform((value) => (setting.locate && value !== undefined ? setting.locate(value, place) : value))
      .optional(),
  ]);
  return expandStudy(await readDocument(file, studyFileSchema(Object.fromEntries(shape))), overrides);
}
