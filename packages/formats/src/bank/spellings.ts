import { countsOf, spellingKey } from "@thetakit/irt-core/internal";
import { quoted } from "../names.js";
import type { DraftEntry } from "./draft.js";

/** For each value that is more often spelt in another way, that spelling. */
export function usualSpellings(values: readonly string[]): Map<string, string> {
  const usual = new Map<string, string>();
  const changes = new Map<string, string>();
  for (const [value] of [...countsOf(values)].sort((one, other) => other[1] - one[1])) {
    const key = spellingKey(value);
    if (usual.has(key)) changes.set(value, usual.get(key) as string);
    else usual.set(key, value);
  }
  return changes;
}

/** Makes one value of "Algebra" and "ALGEBRA", so that a constraint on it misses no item. Says what it changed. */
export function unifySpellings(entries: readonly DraftEntry[]): string[] {
  const notes: string[] = [];
  const changesIn = (name: string, values: readonly string[]): Map<string, string> => {
    const changes = usualSpellings(values);
    const [first] = changes;
    const more = changes.size > 1 ? `, and likewise ${changes.size - 1} more` : "";
    if (first) notes.push(`${name} ${quoted(first[0])} is read as ${quoted(first[1])}${more}`);
    return changes;
  };
  const dimensions = changesIn(
    "dimension",
    entries.flatMap(({ item }) => item.dimension ?? []),
  );
  const columns = new Map<string, string[]>();
  for (const { item } of entries) {
    for (const [name, value] of Object.entries(item.attributes ?? {}))
      if (!columns.get(name)?.push(value)) columns.set(name, [value]);
  }
  const changes = new Map([...columns].map(([name, values]) => [name, changesIn(name, values)]));
  for (const entry of notes.length > 0 ? entries : []) {
    const { dimension, attributes = {} } = entry.item;
    const spelt = Object.entries(attributes).map(([name, value]) => [
      name,
      changes.get(name)?.get(value) ?? value,
    ]);
    entry.item = {
      ...entry.item,
      dimension: dimensions.get(dimension ?? "") ?? dimension,
      attributes: Object.fromEntries(spelt),
    };
  }
  return notes;
}
