// Operations that can also work from a plain bank load this file on demand: its schemas are most of their start-up.
import { type Population, resolveAbilities } from "@thetakit/detection/internal";
import {
  bankOfPlan,
  type FrozenTest,
  frozenTestSchema,
  type Plan,
  planForTest,
  planSchema,
} from "@thetakit/engine/internal";
import { readDocument, readPopulation } from "@thetakit/formats/internal";
import type { ItemBank } from "@thetakit/irt-core/internal";
import type { Files } from "../operation.js";

export { POPULATION_FORMAT, POPULATION_VERSION, resolveAbilities } from "@thetakit/detection/internal";
export { parseDesign, pretestItemsOf, savedDesign, testsOf } from "@thetakit/engine/internal";

export async function readTest(path: string, files: Files): Promise<FrozenTest> {
  return readDocument(await files.read(path, "test"), frozenTestSchema);
}

/** Checks it against the bank, while its file can still be named. */
export async function readPopulationFor(bank: ItemBank, path: string, files: Files): Promise<Population> {
  const population = await readPopulation(await files.read(path, "population"));
  resolveAbilities(bank, population, path);
  return population;
}

/** Reads a plan, refuses it unless it was made from this source, and gives the bank with any items that it reserved. */
export async function readPlan(
  path: string,
  { bank, test }: { readonly bank: ItemBank; readonly test?: FrozenTest },
  files: Files,
): Promise<{ plan: Plan; bank: ItemBank }> {
  const plan = await readDocument(await files.read(path, "plan"), planSchema);
  return { bank: bankOfPlan(bank, plan, path), plan: test ? planForTest(test, plan, path) : plan };
}
