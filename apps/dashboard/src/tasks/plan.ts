import {
  bankOfPlan,
  type FrozenTest,
  frozenTestSchema,
  type Plan,
  planForTest,
  planSchema,
} from "@thetakit/engine";
import { readDocument } from "@thetakit/formats";
import { type Item, ItemBank } from "@thetakit/irt-core";
import { bankOperation, pick } from "@thetakit/operations";
import {
  builtInTest,
  makePlan,
  type PlanStandIn,
  planSettingsSchema,
  planStandIn,
  type RunOptions,
} from "@thetakit/sim";
import type { Upload } from "../forms/entries.js";
import type { BankRequest } from "./bank.js";
import { BUILT_IN_BATTERY } from "./built-in.js";
import { fileSettings, readUpload, settingsOf } from "./inputs.js";
import { statedIn } from "./operate.js";

export interface PlanRequest extends BankRequest {
  /** Takes the plan that ships with the stand-in battery, and makes none. */
  readonly isStored?: boolean;
}

export interface PlanOutput {
  readonly plan: Plan;
  /** The bank, with any items that the plan set aside in their pool. */
  readonly items: readonly Item[];
  /** As a study file has them: the files alone, and then all that made the plan, if it was made here. */
  readonly source: object;
  readonly settings?: object;
}

async function readTest(upload: Upload): Promise<FrozenTest> {
  return readDocument(await readUpload(upload), frozenTestSchema);
}

/** @throws InputError unless the plan was made from this bank, and from this test if there is one. */
export async function readPlan(upload: Upload, bank: ItemBank, test?: FrozenTest): Promise<Plan> {
  const file = await readUpload(upload);
  const plan = await readDocument(file, planSchema);
  bankOfPlan(bank, plan, file.name);
  return test ? planForTest(test, plan, file.name) : plan;
}

async function itemsOf({
  own,
  entries,
}: BankRequest): Promise<PlanStandIn & { test?: FrozenTest; source: object }> {
  const upload = entries.uploads.test;
  if (upload) {
    const test = await readTest(upload);
    const bank = new ItemBank(test.items, () => ({ file: upload.files[0].name }));
    return { bank, test, source: fileSettings({ test: upload }) };
  }
  if (own)
    return {
      bank: ItemBank.of(own.items),
      population: own.population,
      source: pick(statedIn(own.entries), { ...bankOperation.settings, population: true }),
    };
  return { ...planStandIn(BUILT_IN_BATTERY.name), source: { standIn: BUILT_IN_BATTERY.name } };
}

/** Opens the form's plan file if it has one, and otherwise makes a plan from its settings. */
export async function findPlan(request: PlanRequest, options: RunOptions): Promise<PlanOutput> {
  const { entries, isStored } = request;
  const { bank, population, test, source } = await itemsOf(request);
  const withItems = (plan: Plan): PlanOutput => ({ plan, items: bankOfPlan(bank, plan).items, source });
  if (entries.uploads.plan) return withItems(await readPlan(entries.uploads.plan, bank, test));
  if (isStored) return withItems(builtInTest().plan);
  // A frozen test has its own length and pools, and the form then hides those fields.
  const texts = test ? { ...entries.texts, initialLength: "", reserve: "" } : entries.texts;
  const settings = settingsOf(planSettingsSchema, { ...entries, texts });
  const plan = await makePlan(bank, settings, { ...options, population, test });
  return { ...withItems(plan), settings: { ...source, ...settings } };
}
