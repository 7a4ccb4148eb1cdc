import { type BankOutput, bankSettings } from "@thetakit/operations/internal";
import { differences, type Entries, filled, joined, NO_ENTRIES, uploadOf } from "../forms/entries.js";
import type { ItemSource, Step } from "../steps/step.js";
import type { StepResult, Workspace } from "./workspace.js";

/** The form's own entry that chooses between a step's `items`. */
export const ITEMS_FROM = "itemsFrom";

/** Whether it says where the items are, or how to read them. A battery's files have fields such as scale0. */
export function isOfItems(name: string): boolean {
  return name === "test" || name.replace(/\d+$/, "") in bankSettings || /^dimension\d+$/.test(name);
}

/** A step's result, unless it is of built-in data. */
export function ownResult({ results }: Workspace, name: string): StepResult | undefined {
  return results[name]?.example ? undefined : results[name];
}

export function workingBank(workspace: Workspace): BankOutput | undefined {
  return ownResult(workspace, "bank")?.figures?.output as BankOutput | undefined;
}

/** The bank as it was last read without a fault. Once items are set aside, it is the file with their pools. */
export function bankEntries(workspace: Workspace): Entries | undefined {
  const { asked, made } = ownResult(workspace, "bank") ?? {};
  if (!asked || !made?.csv) return asked;
  return { texts: {}, uploads: { bank: uploadOf(made.csv), population: asked.uploads.population } };
}

function testEntries(workspace: Workspace): Entries | undefined {
  const test = uploadOf(ownResult(workspace, "freeze")?.made.out);
  return test && { texts: {}, uploads: { test } };
}

const SOURCES = { bank: bankEntries, test: testEntries };

/** Those of a step's sources of items that the workspace has, with the one in use first. */
export function itemSources(workspace: Workspace, { name, items = [] }: Step): ItemSource[] {
  const chosen = workspace.forms[name]?.texts[ITEMS_FROM];
  const present = items.filter((source) => SOURCES[source](workspace));
  return present.toSorted((one, other) => Number(other === chosen) - Number(one === chosen));
}

export interface Inputs {
  /** What the form shows: its defaults, under what the user entered. */
  readonly form: Entries;
  /** What a run would be given now. */
  readonly asked: Entries;
  /** The user has brought no data for it, so built-in data stands in. */
  readonly isExample: boolean;
  /** The files that it cannot run without, and lacks. */
  readonly lacking: readonly string[];
}

export function inputsOf(workspace: Workspace, step: Step): Inputs {
  const { name, items, needs = [], example, defaults, takes, hides } = step;
  const entered = workspace.forms[name] ?? NO_ENTRIES;
  const [source] = entered.uploads.test ? [] : itemSources(workspace, step);
  const handed = joined(source && SOURCES[source](workspace), takes?.(workspace, entered));
  const { uploads } = joined(handed, filled(entered));
  const data = [...(items ? ["bank", "test"] : []), ...needs];
  const isExample =
    example !== undefined && (example.standsIn?.(uploads) ?? !data.some((file) => uploads[file]));
  const form = joined(
    { texts: defaults?.(workingBank(workspace)) },
    { texts: isExample ? example.texts : {} },
    entered,
  );
  const all = joined(handed, filled(form));
  const hidden = [ITEMS_FROM, ...(hides?.(all) ?? [])];
  const wanted = [...(items && !uploads.test ? ["bank"] : []), ...needs];
  return {
    form,
    asked: filled(all, (entry) => !hidden.includes(entry)),
    isExample,
    lacking: isExample ? [] : wanted.filter((file) => !uploads[file]),
  };
}

/** A step's result. An example that the page ran by itself gives way once its data no longer applies. */
export function resultOf(workspace: Workspace, step: Step): StepResult | undefined {
  const result = workspace.results[step.name];
  if (!result?.isUnasked || !result.example) return result;
  const { asked, isExample } = inputsOf(workspace, step);
  const isOfOtherItems = differences(result.asked, asked).some((name) =>
    ["bank", "test", "plan"].includes(name),
  );
  return isExample && !isOfOtherItems ? result : undefined;
}

/** The settings that have changed since a step's result was made. */
export function changesSince(workspace: Workspace, step: Step): string[] {
  const result = resultOf(workspace, step);
  return result ? differences(result.asked, inputsOf(workspace, step).asked) : [];
}
