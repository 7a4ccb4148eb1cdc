// Commands that can also work from a plain bank load this file on demand: its schemas are most of their start-up.
import type { Population } from "@thetakit/detection";
import { type FrozenTest, frozenTestSchema, type Plan, planSchema } from "@thetakit/engine";
import { readDocument, readPopulation } from "@thetakit/formats";
import { readInput } from "./files.js";

export { parseDesign, pretestItemsOf } from "@thetakit/engine";

export async function readTest(path: string): Promise<FrozenTest> {
  return readDocument(await readInput(path), frozenTestSchema);
}

export async function readPlan(path: string): Promise<Plan> {
  return readDocument(await readInput(path), planSchema);
}

export async function readPopulationFile(path: string): Promise<Population> {
  return readPopulation(await readInput(path));
}
