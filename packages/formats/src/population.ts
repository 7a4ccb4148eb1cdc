import { populationSchema } from "@thetakit/engine/internal";
import type * as z from "zod";
import { readDocument } from "./document/read-document.js";
import type { InputFile } from "./input.js";

/** Reads a population from YAML or JSON. */
export function readPopulation(file: InputFile): Promise<z.output<typeof populationSchema>> {
  return readDocument(file, populationSchema);
}
