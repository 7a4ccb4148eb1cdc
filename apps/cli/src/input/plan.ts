import { bankOfPlan, type Plan, planForTest } from "@thetakit/engine";
import type { ItemBank } from "@thetakit/irt-core";
import { readPlan } from "./saved-files.js";
import type { Source } from "./source.js";

/** Reads a plan, refuses it unless it was made from this source, and gives the bank with any items that it reserved. */
export async function loadPlan(
  path: string,
  { bank, test }: Source,
): Promise<{ plan: Plan; bank: ItemBank }> {
  const plan = await readPlan(path);
  return { bank: bankOfPlan(bank, plan, path), plan: test ? planForTest(test, plan, path) : plan };
}
