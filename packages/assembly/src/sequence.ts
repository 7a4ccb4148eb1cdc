import { InputError } from "@thetakit/irt-core";
import { type Attribute, listed } from "./attributes.js";
import { NO_PASSAGE, type Passages } from "./passages.js";
import type { Given } from "./progress.js";
import type { Value } from "./schema.js";

const FRONT = -1;

/** By item or passage, its place in the order of an attribute: as listed, or else ascending. */
export function placesBy(
  attribute: Attribute,
  ordered: readonly number[],
  values?: readonly Value[],
): Float64Array {
  attribute.requireFor(ordered);
  if (!values && attribute.isNumeric) return attribute.numbers();
  const { compare } = new Intl.Collator("en", { numeric: true });
  const names = values?.map((value) => attribute.spell(value)) ?? [...attribute.holders.keys()].sort(compare);
  const places = new Map(names.map((name, place) => [name, place]));
  const unlisted = new Set(
    ordered.map((index) => attribute.cells[index]).filter((cell) => !places.has(cell)),
  );
  if (unlisted.size > 0) throw new InputError(`its values leave out ${listed([...unlisted])}`);
  return Float64Array.from(attribute.cells, (cell) => places.get(cell) ?? Number.NaN);
}

/** Ranks by the first key, then by the second, and so on. Equals share a rank. */
function ranksBy(keys: readonly Float64Array[], candidates: Int32Array, size: number): Int32Array {
  const compare = (left: number, right: number): number => {
    const key = keys.find((each) => each[left] !== each[right]);
    return key ? key[left] - key[right] : 0;
  };
  const sorted = [...candidates].sort(compare);
  const ranks = new Int32Array(size);
  for (let k = 1; k < sorted.length; k++)
    ranks[sorted[k]] = ranks[sorted[k - 1]] + Number(compare(sorted[k - 1], sorted[k]) !== 0);
  return ranks;
}

/**
 * The order in which items may come: by rank, with each passage's items together. Opening items, and the rest of
 * their passages, come first whatever their rank.
 */
export class Sequence {
  readonly passageOf: Int32Array;
  private readonly members: Passages["members"];
  private readonly ranks: Int32Array;
  private readonly ranksInPassage: Int32Array;

  /** Each key is by item. One that varies within a passage orders only each passage's own items. */
  constructor(
    keys: readonly Float64Array[],
    { passageOf, members }: Passages,
    candidates: Int32Array,
    openingItems: readonly number[],
  ) {
    const isCandidate = new Set(candidates);
    this.passageOf = passageOf;
    this.members = members.map((items) => items.filter((item) => isCandidate.has(item)));
    const isShared = (key: Float64Array): boolean =>
      this.members.every((items) => items.every((item) => key[item] === key[items[0]]));
    this.ranks = ranksBy(keys.filter(isShared), candidates, passageOf.length);
    this.ranksInPassage = ranksBy(keys, candidates, passageOf.length);
    for (const [k, item] of openingItems.entries()) {
      const passage = passageOf[item];
      if (passage !== NO_PASSAGE && this.ranks[item] === FRONT && passageOf[openingItems[k - 1]] !== passage)
        throw new InputError("opening items of the same passage must come together");
      for (const mate of this.members[passage] ?? [item]) this.ranks[mate] = FRONT;
      this.ranksInPassage[item] = FRONT;
    }
  }

  /** The passage of the latest item. */
  passageAfter({ length, items }: Given): number {
    return length > 0 ? this.passageOf[items[length - 1]] : NO_PASSAGE;
  }

  /** Closes the items that can no longer follow those given. */
  closePassed(given: Given, isOpen: Uint8Array): void {
    const { ranks, ranksInPassage, passageOf } = this;
    const current = this.passageAfter(given);
    let reached = FRONT;
    for (let k = 0; k < given.length; k++) {
      const item = given.items[k];
      reached = Math.max(reached, ranks[item]);
      if (passageOf[item] === NO_PASSAGE) continue;
      for (const mate of this.members[passageOf[item]]) {
        if (passageOf[item] !== current || ranksInPassage[mate] < ranksInPassage[item]) isOpen[mate] = 0;
      }
    }
    for (let item = 0; item < ranks.length; item++) if (ranks[item] < reached) isOpen[item] = 0;
  }

  /** The item of a shadow test to give now, so that the rest can follow. `shadow` has the most wanted first. */
  next(given: Given, shadow: readonly number[]): number {
    const { ranks, ranksInPassage, passageOf } = this;
    const current = this.passageAfter(given);
    const lead =
      shadow.find((item) => current !== NO_PASSAGE && passageOf[item] === current) ??
      shadow.reduce((first, item) => (ranks[item] < ranks[first] ? item : first));
    if (passageOf[lead] === NO_PASSAGE) return lead;
    return shadow.reduce(
      (first, item) =>
        passageOf[item] === passageOf[lead] && ranksInPassage[item] < ranksInPassage[first] ? item : first,
      lead,
    );
  }
}
