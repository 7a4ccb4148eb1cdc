import {
  checkItem,
  type Fault,
  FaultList,
  InputError,
  type InputLocation,
  ItemBank,
  type ItemInput,
  mention,
  unlistedFaults,
} from "@thetakit/irt-core/internal";
import { quoted } from "../names.js";
import type { BankDraft, DraftEntry } from "./draft.js";
import { dropOffer } from "./drop-items.js";

export type SourcedEntry = DraftEntry & { readonly draft: BankDraft };

export function checkIdsApart(entries: readonly SourcedEntry[]): void {
  const owners = new Map<string, BankDraft>();
  for (const { item, row, draft } of entries) {
    const owner = owners.get(item.id) ?? draft;
    owners.set(item.id, owner);
    if (owner === draft) continue;
    const remedy = `rename it, or use ${mention("prefixIds")} to start each id with its dimension`;
    draft.refuse(`id ${quoted(item.id)} is also used in ${owner.file}; ${remedy}`, row);
  }
}

export function locate({ draft, row }: SourcedEntry, column?: string): InputLocation {
  const heading = column === undefined ? undefined : (draft.headings.get(column) ?? column);
  return { file: draft.file, row: draft.hasRows ? row : undefined, column: heading };
}

function caught(action: () => void): InputError[] {
  try {
    action();
    return [];
  } catch (error) {
    if (error instanceof InputError) return [error];
    throw error;
  }
}

function itemFaults({ faultyRows }: BankDraft): FaultList {
  const faults = new FaultList();
  for (const row of faultyRows.values()) for (const fault of row) faults.add(fault);
  return faults;
}

function offerOf(drafts: readonly BankDraft[]): string | undefined {
  const entries = drafts.flatMap((draft) => draft.entries);
  const faulty = entries.filter(({ item, sound }) => !sound || checkItem(item as ItemInput).length > 0);
  const idsOf = (some: readonly DraftEntry[]): string[] => some.map(({ item }) => item.id);
  return dropOffer(idsOf(faulty), idsOf(entries));
}

/** Builds the bank, or throws the faults of reading and of checking as one list, by file and row. */
export function buildBank(
  entries: readonly SourcedEntry[],
  drafts: readonly BankDraft[],
  joining: FaultList,
): ItemBank {
  let bank: ItemBank | undefined;
  const errors = [
    ...drafts
      .flatMap((draft) => [draft.faults, itemFaults(draft)])
      .flatMap((faults) => caught(() => faults.throwIfAny())),
    ...caught(() => {
      const items = entries.map(({ item }) => item as ItemInput);
      if (items.length > 0) bank = new ItemBank(items, (index) => locate(entries[index]));
    }),
    ...caught(() => joining.throwIfAny()),
  ];
  if (bank && errors.length === 0) return bank;
  const position = ({ file }: Fault): number =>
    (drafts.findIndex((draft) => file?.startsWith(draft.file)) + drafts.length + 1) % (drafts.length + 1);
  const faults = errors
    .flatMap((error) => error.faults)
    .map((fault) => ({
      ...fault,
      column: drafts[position(fault)]?.headings.get(fault.column ?? "") ?? fault.column,
    }))
    .sort((one, other) => position(one) - position(other) || (one.row ?? 0) - (other.row ?? 0));
  const total = errors.reduce((sum, error) => sum + error.total, 0);
  const offer = unlistedFaults(faults, total) === 0 ? offerOf(drafts) : undefined;
  // The offer is no fault, so it ends the last one's line.
  const last = faults[faults.length - 1];
  if (offer) last.problem += `; ${offer}`;
  throw new InputError(faults, total);
}
