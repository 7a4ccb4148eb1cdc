import * as z from "zod";
import type { DesignInput } from "../design-schema.js";

type Header<Format extends string> = { format: z.ZodLiteral<Format>; version: z.ZodNumber };

/**
 * The schema of a file that thetakit saves. Its `format` and `version` are checked first and alone, so that a file
 * of another kind, or from a later release, is refused as such and not field by field.
 */
export function savedFileSchema<Format extends string, Shape extends z.ZodRawShape>(
  format: Format,
  version: number,
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Header<Format> & Shape, z.core.$strict>>> {
  const header = z.unknown().superRefine((file, context) => {
    const found: { format?: unknown; version?: unknown } = Object(file);
    if (found.format !== format) {
      const kind = typeof found.format === "string" ? `a "${found.format}" file` : "a file with no format";
      context.addIssue(`a "${format}" file is needed here, and this is ${kind}`);
    } else if (typeof found.version === "number" && found.version > version) {
      context.addIssue(
        `this "${format}" file has version ${found.version}, and this program reads up to ${version}; update thetakit`,
      );
    }
  });
  const fields = { format: z.literal(format), version: z.number().int().min(1), ...shape };
  return header.pipe(z.strictObject(fields) as never);
}

/** A design is kept as written, so that defaults which a later release adds change no hash. `parseDesign` checks it. */
export const savedDesignSchema = z.custom<DesignInput>(
  (design) => typeof design === "object" && design !== null,
  "a design is needed",
);
