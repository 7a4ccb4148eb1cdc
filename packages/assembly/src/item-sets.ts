import { type ItemBank, nameKey } from "@thetakit/irt-core/internal";
import { type AttributeTable, itemAttributes } from "./attributes.js";
import { matching } from "./condition.js";
import { findPassages } from "./passages.js";
import { RowWriter } from "./rows.js";
import type { Blueprint } from "./schema.js";

/** Headings, as `nameKey` gives them, of columns whose equal cells make a set. */
const SET_COLUMN = /^(stid|(passage|stimulus|testlet|(item)?family|itemset)(id|name)?)$/;
/** Of columns whose cells list the sets that an item is in, or the ids of its enemies. */
const ENEMY_COLUMN = /^enem(y|ies)(item|set|group)?(id)?s?$/;

function setsOfColumns(bank: ItemBank, table: AttributeTable): number[][] {
  return table.names.flatMap((name) => {
    if (SET_COLUMN.test(nameKey(name))) return [...table.attribute(name).holders.values()];
    if (!ENEMY_COLUMN.test(nameKey(name))) return [];
    const sets = new Map<string, number[]>();
    for (const [cell, holders] of table.attribute(name).holders) {
      const words = cell.split(/[\s,;|]+/);
      const labels = words.every((word) => bank.indexOf(word) >= 0) ? words : cell.split(/\s*[,;|]\s*/);
      for (const label of labels.filter(Boolean))
        sets.set(
          label,
          (sets.get(label) ?? [bank.indexOf(label)].filter((item) => item >= 0)).concat(holders),
        );
    }
    return [...sets.values()];
  });
}

function setsOfBlueprint(blueprint: Blueprint, items: AttributeTable): (readonly number[])[] {
  const passages = findPassages(blueprint, items);
  const writer = new RowWriter(items, passages, new Set());
  const stated = blueprint.constraints.flatMap((constraint) => {
    const { enemies, allOrNone, count, per, where, max } = constraint;
    const match = enemies ?? allOrNone;
    if (match === undefined && !(count === "items" && per && max === 1)) return [];
    const table = writer.tableFor(constraint);
    const within = where === undefined ? undefined : new Set(matching(where, table));
    const sets =
      match === undefined ? table.attribute(per as string).holders.values() : [matching(match, table)];
    return [...sets].map((set) =>
      set
        .filter((index) => within?.has(index) !== false)
        .flatMap((index) => (table === items ? index : passages.members[index])),
    );
  });
  return [...passages.members, ...stated];
}

/**
 * Divides a bank into passages, enemy sets and items that stand alone, by the bank's columns and any blueprint.
 * Sets that share an item are joined. Items and sets come in the bank's order.
 */
export function itemSets(bank: ItemBank, blueprint?: Blueprint): number[][] {
  const table = itemAttributes(bank);
  // Union-find, with path halving.
  const parent = [...bank.items.keys()];
  const rootOf = (item: number): number => {
    let at = item;
    for (; parent[at] !== at; at = parent[at]) parent[at] = parent[parent[at]];
    return at;
  };
  for (const set of [...setsOfColumns(bank, table), ...(blueprint ? setsOfBlueprint(blueprint, table) : [])])
    for (const item of set) parent[rootOf(item)] = rootOf(set[0]);
  const sets = new Map<number, number[]>();
  for (const item of parent.keys()) if (!sets.get(rootOf(item))?.push(item)) sets.set(rootOf(item), [item]);
  return [...sets.values()];
}
