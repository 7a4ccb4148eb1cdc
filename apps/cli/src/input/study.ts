// Loaded on demand, since a study file needs a YAML parser and schemas.
import { dirname, isAbsolute, join } from "node:path";
import { type Condition, readStudy, type Settings, type Values } from "@thetakit/operations/internal";
import { readInput } from "./files.js";

/** Lays the flags over each condition of a study file. A path in the file is relative to the file. */
export async function readStudyFile(study: string, known: Settings, flags: Values): Promise<Condition[]> {
  const beside = (path: string): string => (isAbsolute(path) ? path : join(dirname(study), path));
  return readStudy(await readInput(study), known, flags, beside);
}
