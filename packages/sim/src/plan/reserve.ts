import { type Blueprint, itemSets } from "@thetakit/engine/internal";
import { InputError, type ItemBank, mention } from "@thetakit/irt-core";

/** Segall (2001, section 3.4.2) gives verification items the slope at this quantile of their subtest's. */
const SLOPE_QUANTILE = 0.8;
/** A set may be swapped for one so many places away in difficulty. */
const SWAP_REACH = 10;
/** The share by which whole sets may miss the number of items asked for. */
const TOLERANCE = 0.25;

/** A passage, an enemy set or a lone item. It has its items' mean parameters, and its first one's dimension and content. */
interface ItemSet {
  readonly items: readonly number[];
  readonly location: number;
  readonly slope: number;
  readonly dimension: number;
  readonly content: unknown;
}

function describeSet(bank: ItemBank, items: readonly number[]): ItemSet {
  const mean = (part: "location" | "slope"): number =>
    items.reduce((sum, item) => sum + bank.curves[item][part], 0) / items.length;
  const { dimension } = bank.loadings[items[0]][0];
  const { content } = bank.items[items[0]].attributes;
  return { items, location: mean("location"), slope: mean("slope"), dimension, content };
}

const itemCount = (sets: Iterable<ItemSet>): number =>
  [...sets].reduce((sum, { items }) => sum + items.length, 0);

/** One set from each of `count` runs of difficulty: a sharp one, though not the sharpest where there is a choice. */
function spreadOver(sets: readonly ItemSet[], count: number): ItemSet[] {
  const byDifficulty = [...sets].sort((left, right) => left.location - right.location);
  const edge = (run: number): number => Math.floor((run * sets.length) / count);
  return Array.from({ length: count }, (_, run) => {
    const bySlope = byDifficulty
      .slice(edge(run), edge(run + 1))
      .sort((left, right) => left.slope - right.slope);
    return bySlope[Math.floor(SLOPE_QUANTILE * (bySlope.length - 1))];
  });
}

/** Takes from each content area in proportion to its size, so that the initial pool keeps the bank's mix. */
function spreadOverContent(sets: readonly ItemSet[], count: number): ItemSet[] {
  const areas = new Map<unknown, ItemSet[]>();
  for (const set of sets) if (!areas.get(set.content)?.push(set)) areas.set(set.content, [set]);
  const due = (passed: number): number => Math.round((passed * count) / sets.length);
  let passed = 0;
  return [...areas.values()].flatMap((area) => {
    passed += area.length;
    return spreadOver(area, due(passed) - due(passed - area.length));
  });
}

/** Sets with as near `count` items as swapping for sets of like difficulty, and then adding or dropping some, gets. */
function chooseSets(sets: readonly ItemSet[], count: number): ItemSet[] {
  if (count === 0) return [];
  const chosen = new Set(spreadOverContent(sets, Math.ceil((count * sets.length) / itemCount(sets))));
  let excess = itemCount(chosen) - count;
  const toggleIfNearer = (...changed: ItemSet[]): void => {
    const after = changed.reduce((sum, set) => sum + (chosen.has(set) ? -1 : 1) * set.items.length, excess);
    if (Math.abs(after) >= Math.abs(excess)) return;
    for (const set of changed) if (!chosen.delete(set)) chosen.add(set);
    excess = after;
  };
  const byDifficulty = [...sets].sort((left, right) => left.location - right.location);
  for (let reach = 1; reach <= SWAP_REACH; reach++) {
    for (const [k, set] of byDifficulty.slice(reach).entries())
      if (chosen.has(set) !== chosen.has(byDifficulty[k])) toggleIfNearer(set, byDifficulty[k]);
  }
  for (const set of byDifficulty) if (chosen.size > 1 || !chosen.has(set)) toggleIfNearer(set);
  return [...chosen];
}

/**
 * Ids of about `count` items to set aside, shared evenly among the dimensions, the key ones first. Passages and enemy
 * sets stay whole, since an item seen at home would give away its mates.
 */
export function chooseReserved(
  bank: ItemBank,
  count: number,
  key: readonly string[],
  blueprint?: Blueprint,
): string[] {
  const isFree = (item: number): boolean => bank.items[item].pool === undefined;
  const freeCount = [...bank.items.keys()].filter(isFree).length;
  if (freeCount === 0)
    throw new InputError(`every item has a pool already, so leave out ${mention("reserve")}`);
  if (count >= freeCount)
    throw new InputError(
      `${mention("reserve")} ${count} leaves none of the ${freeCount} items for the initial test`,
    );
  const sets = itemSets(bank, blueprint);
  const mates = sets
    .filter((items) => items.some((item) => bank.items[item].pool === "verification"))
    .flatMap((items) => items.filter(isFree));
  const free = sets.filter((items) => items.every(isFree)).map((items) => describeSet(bank, items));
  const groups = bank.dimensions
    .map((name, k) => {
      const own = free.filter(({ dimension }) => dimension === k);
      return { isKey: key.includes(name), sets: own, size: itemCount(own), count: 0 };
    })
    .sort((left, right) => Number(right.isKey) - Number(left.isKey));
  for (let turn = 0, left = Math.min(count - mates.length, itemCount(free)); left > 0; turn++) {
    const group = groups[turn % groups.length];
    if (group.count === group.size) continue;
    group.count++;
    left--;
  }
  const chosen = groups.flatMap((group) => chooseSets(group.sets, group.count));
  const reserved = [...mates, ...chosen.flatMap(({ items }) => items)].sort((left, right) => left - right);
  if (reserved.length === freeCount || Math.abs(reserved.length - count) > TOLERANCE * count) {
    throw new InputError(
      `passages and enemy sets stay whole, so ${mention("reserve")} ${count} would set aside ${reserved.length} of the ${freeCount} items; ask for another number, or give the items a pool column`,
    );
  }
  return reserved.map((item) => bank.items[item].id);
}
