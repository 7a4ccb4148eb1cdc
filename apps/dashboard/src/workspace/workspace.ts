import type { Result } from "@thetakit/operations";
import { type Entries, NO_ENTRIES } from "../forms/entries.js";
import { Store } from "./store.js";

/** What one run of a step gave, with all that it was given. */
export interface StepResult {
  readonly command: string;
  /** The user's files and settings, and what other steps handed on. */
  readonly asked: Entries;
  /** The built-in data that stood in for the rest. */
  readonly example?: Entries;
  /** A page ran it on opening. */
  readonly isUnasked?: boolean;
  /** It was read from a file, so no command computes it. */
  readonly isOpened?: boolean;
  /** The files that it wrote, by the output that names each. */
  readonly made: Readonly<Record<string, File>>;
  /** A `RowTable` as JSON. It can be large, so only workers read it. */
  readonly rows?: File;
  /** Absent if another build of thetakit saved it, whose output this one might misread. */
  readonly figures?: Result;
  /** The people in `figures`, as they cross between threads. */
  readonly pieces?: readonly Blob[];
}

/** All of the user's work, by the names of the steps. */
export interface Workspace {
  readonly forms: Readonly<Record<string, Entries | undefined>>;
  readonly results: Readonly<Record<string, StepResult | undefined>>;
}

export const workspace = new Store<Workspace>({ forms: {}, results: {} });

/** The workspace as it was last saved or opened. */
export const lastSaved = new Store(workspace.state);

export function hasUnsavedWork({ forms, results }: Workspace, saved: Workspace): boolean {
  const isNew = ([name, result]: [string, StepResult | undefined]): boolean =>
    !result?.isUnasked && result !== saved.results[name];
  return forms !== saved.forms || Object.entries(results).some(isNew);
}

export function editForm(name: string, edit: (entries: Entries) => Entries): void {
  const { forms, results } = workspace.state;
  workspace.set({ results, forms: { ...forms, [name]: edit(forms[name] ?? NO_ENTRIES) } });
}

export function setResult(name: string, result: StepResult): void {
  const { forms, results } = workspace.state;
  workspace.set({ forms, results: { ...results, [name]: result } });
}
