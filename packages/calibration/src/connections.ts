import { InputError, quotedList } from "@thetakit/irt-core/internal";
import type { GroupEstimate } from "./group-estimate.js";
import type { ItemPlan } from "./mml/fit.js";
import type { ResponseMatrix } from "./response-matrix.js";

const NAMES_SHOWN = 3;
const PARTS_SHOWN = 5;
const FEWEST_IN_GROUP = 10;

/**
 * A few stray answers join parts in name only. That shows in a group whose mean has a standard error of more than
 * an SD of ability. @throws InputError
 */
export function requirePlacedGroups(groups: readonly GroupEstimate[]): void {
  const widest = Math.max(...groups.map(({ sd }) => sd));
  const loose = groups.filter(({ se }) => se && se.mean > widest).map(({ name }) => name);
  if (loose.length === 0) return;
  const who = groups.length > 1 ? `group ${quotedList(loose)}` : "these people";
  throw new InputError(
    `too few answers to common or known items put ${who} on the scale: the standard error of the mean is more than an SD of ability. Add people who answered such items, or calibrate each part by itself`,
  );
}

/**
 * Refuses answers that fall into parts with no item in common, since nothing then puts the parts on one scale.
 * Known items count as one. Also refuses a group that is too small. @throws InputError
 */
export function requireConnection(
  { itemIds, starts, items, groups, groupNames }: ResponseMatrix,
  plans: readonly (ItemPlan | undefined)[],
  hasKnownItems: boolean,
): void {
  const knownRoot = plans.length;
  const parents = Int32Array.from([...plans, { known: true }], (plan, item) =>
    !plan ? -1 : "known" in plan ? knownRoot : item,
  );
  const rootOf = (item: number): number => {
    let root = item;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  };
  const anyItem = new Int32Array(groups.length).fill(-1);
  for (let person = 0; person < groups.length; person++) {
    let root = -1;
    for (let at = starts[person], end = starts[person + 1]; at < end; at++) {
      const parent = parents[items[at]];
      if (parent === root || parent < 0) continue;
      if (root < 0) root = rootOf(parent);
      parents[rootOf(parent)] = root;
      parents[items[at]] = root;
    }
    anyItem[person] = root;
  }
  const parts = new Map<number, { items: string[]; groups: Set<string>; people: number }>();
  const partOf = (item: number): { items: string[]; groups: Set<string>; people: number } => {
    const root = rootOf(item);
    if (!parts.has(root)) parts.set(root, { items: [], groups: new Set(), people: 0 });
    return parts.get(root) as ReturnType<typeof partOf>;
  };
  for (const [item, plan] of plans.entries()) if (plan) partOf(item).items.push(itemIds[item]);
  if (hasKnownItems && !parts.has(rootOf(knownRoot)))
    throw new InputError(
      "nobody answered any of the known items, so nothing puts the new ones on their scale; check that the ids agree",
    );
  const sizes = new Int32Array(groupNames.length);
  for (let person = 0; person < groups.length; person++) {
    if (anyItem[person] < 0) continue;
    sizes[groups[person]]++;
    if (parts.size === 1) continue;
    partOf(anyItem[person]).people++;
    partOf(anyItem[person]).groups.add(groupNames[groups[person]]);
  }
  const small = groupNames.filter((_, group) => sizes[group] < FEWEST_IN_GROUP);
  if (small.length > 0) {
    const who = groupNames.length > 1 ? ` in group ${quotedList(small)}` : "";
    throw new InputError(
      `fewer than ${FEWEST_IN_GROUP} people${who} have answers that can be used, too few for a mean and SD${who && "; merge small groups, or leave them out"}`,
    );
  }
  if (parts.size === 1) return;
  const described = [...parts.values()].slice(0, PARTS_SHOWN).map((part) => {
    const who = groupNames.length > 1 ? ` in group ${quotedList([...part.groups], NAMES_SHOWN)}` : "";
    return `${part.people} people${who} with items ${quotedList(part.items, NAMES_SHOWN)}`;
  });
  throw new InputError(
    `the answers fall into ${parts.size} parts with no items in common, so they cannot be put on one scale: ${described.join("; ")}${parts.size > PARTS_SHOWN ? "; and others" : ""}. Add people who answered items of several parts, or calibrate each part by itself`,
  );
}
