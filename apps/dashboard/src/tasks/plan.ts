import { bankOfPlan, type FrozenTest, type Plan } from "@thetakit/engine/internal";
import { savedJson, writeBank } from "@thetakit/formats/internal";
import type { ItemBank } from "@thetakit/irt-core";
import {
  type Host,
  loadSource,
  planOperation,
  type ResultOf,
  readPlan,
  resultOf,
  sourceSettings,
} from "@thetakit/operations/internal";
import { builtInTest, planStandIn } from "@thetakit/sim/internal";
import { differences, type Entries } from "../forms/entries.js";
import { BATTERY } from "../steps/built-in.js";
import { filesAt, Paths } from "./files.js";
import { settingsIn } from "./operate.js";

/** Whether they ask for the built-in plan, which is stored since making it takes a while. */
export function isStored(entries: Entries): boolean {
  return differences(entries, { texts: { standIn: BATTERY.name }, uploads: {} }).length === 0;
}

/** The entries' plan file, checked against their items, with the bank that has its pools. Without one, the stored plan. */
export async function planIn(entries: Entries): Promise<{ plan: Plan; bank: ItemBank; test?: FrozenTest }> {
  const paths = Paths.of(entries);
  const files = filesAt(paths);
  const { standIn } = entries.texts;
  const builtIn = standIn === undefined ? undefined : planStandIn(standIn);
  const source = await loadSource(
    settingsIn(entries, sourceSettings, paths),
    { files, warn: () => undefined },
    builtIn,
  );
  const file = entries.uploads.plan?.files[0];
  const { plan } = file ? await readPlan(paths.place(file, "plan"), source, files) : builtInTest();
  return { plan, bank: bankOfPlan(source.bank, plan), test: source.test };
}

/** What `plan` gives and writes, for a plan that is already made. */
export async function openPlan(
  entries: Entries,
  outputs: Host["outputs"],
): Promise<ResultOf<typeof planOperation>> {
  const { plan, bank } = await planIn(entries);
  await outputs?.out?.write(savedJson(plan));
  await outputs?.bankOut?.write(writeBank(bank));
  const settings = settingsIn(entries, planOperation.settings, Paths.of(entries));
  return resultOf(planOperation, settings, { plan, items: bank.items });
}
