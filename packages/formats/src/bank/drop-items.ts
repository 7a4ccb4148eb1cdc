import { InputError, mention } from "@thetakit/irt-core/internal";
import { quoted, suggestion } from "../names.js";
import type { BankDraft } from "./draft.js";

const MOST_OFFERED = 20;

/** Takes these items out, and their faults with them. */
export function dropItems(drafts: readonly BankDraft[], ids: readonly string[]): void {
  if (ids.length === 0) return;
  const known = new Set(drafts.flatMap(({ entries }) => entries.map(({ item }) => item.id)));
  const faults = ids
    .filter((id) => !known.has(id))
    .map((id) => ({
      setting: "drop",
      problem: `names ${quoted(id)}, which is not in the bank${suggestion(id, known)}`,
    }));
  if (faults.length > 0) throw new InputError(faults);
  const dropped = new Set(ids);
  if (dropped.size === known.size) throw new InputError({ setting: "drop", problem: "leaves no items" });
  for (const draft of drafts) draft.remove(({ item }) => dropped.has(item.id));
}

/** The way to go on without the faulty items, if they are few. */
export function dropOffer(faulty: readonly string[], all: readonly string[]): string | undefined {
  const isNameable = (id: string): boolean => /^[^,]+$/.test(id) && all.indexOf(id) === all.lastIndexOf(id);
  const isFew = faulty.length > 0 && faulty.length <= Math.min(MOST_OFFERED, all.length / 2);
  if (!isFew || !faulty.every(isNameable)) return undefined;
  const ids = faulty.join();
  const word = /^[\w.,-]+$/.test(ids) ? ids : `'${ids.replaceAll("'", "'\\''")}'`;
  return `to go on without the faulty ${faulty.length > 1 ? "items" : "item"}, give ${mention("drop")} ${word}`;
}
