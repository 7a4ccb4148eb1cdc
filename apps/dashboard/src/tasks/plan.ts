import { bankOfPlan } from "@thetakit/engine/internal";
import type { RunOptions } from "@thetakit/jobs";
import {
  loadSource,
  parseSettings,
  planOperation,
  type ResultOf,
  readPlan,
  resultOf,
} from "@thetakit/operations/internal";
import { builtInTest, planStandIn } from "@thetakit/sim/internal";
import { type Entries, joined, without } from "../forms/entries.js";
import type { BankRequest } from "./bank.js";
import { BUILT_IN_BATTERY } from "./built-in.js";
import { filesOf, operate, statedIn } from "./operate.js";

export interface PlanRequest extends BankRequest {
  /** Takes the plan that ships with the stand-in battery, and makes none. */
  readonly isStored?: boolean;
}

type Planned = ResultOf<typeof planOperation>;

export interface PlanOutput extends Planned {
  /** The user's files that hold its items, unless those are built in. */
  readonly source?: Entries;
  /** Whether it was made here, from `settings`. */
  readonly isMade: boolean;
}

async function opened(source: Entries, path: string | undefined, entries: Entries): Promise<Planned> {
  const settings = parseSettings(planOperation.settings, statedIn(source));
  const files = filesOf(joined(source, entries));
  const builtIn = settings.standIn === undefined ? undefined : planStandIn(settings.standIn);
  const items = await loadSource(settings, { files, warn: () => undefined }, builtIn);
  const { plan } = path === undefined ? builtInTest() : await readPlan(path, items, files);
  return resultOf(planOperation, settings, { plan, items: bankOfPlan(items.bank, plan).items });
}

/** Opens the form's plan file if it has one, and otherwise makes a plan from its settings. */
export async function findPlan(
  { own, entries, isStored }: PlanRequest,
  work: RunOptions,
): Promise<PlanOutput> {
  const { test } = entries.uploads;
  const source = test ? joined({ uploads: { test } }) : own?.entries;
  const items = source ?? joined({ texts: { standIn: BUILT_IN_BATTERY.name } });
  const path = statedIn(entries).plan as string | undefined;
  if (path !== undefined || isStored)
    return { ...(await opened(items, path, entries)), source, isMade: false };
  // A frozen test has its own length and pools, and the form then hides those fields.
  const form = without(entries, test ? ["initialLength", "reserve"] : []);
  return { ...(await operate(planOperation, joined(items, form), { work })), source, isMade: true };
}
