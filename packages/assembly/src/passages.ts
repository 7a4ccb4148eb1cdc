import { InputError } from "@thetakit/irt-core";
import { type Attribute, AttributeTable, cellOf, namesIn } from "./attributes.js";
import type { Blueprint } from "./schema.js";

export const NO_PASSAGE = -1;

export interface Passages {
  /** The items' attribute that names them; absent if the blueprint has no passages. */
  readonly by?: Attribute;
  /** By item. */
  readonly passageOf: Int32Array;
  /** By passage. */
  readonly members: readonly (readonly number[])[];
  readonly table: AttributeTable;
}

/** A passage has its stated attributes, and any on which all its items agree. */
export function findPassages({ passages, passageAttributes }: Blueprint, items: AttributeTable): Passages {
  const by = passages === undefined ? undefined : items.attribute(passages);
  if (passageAttributes && !by)
    throw new InputError("passages have attributes, but `passages` does not say which column names them");
  const ids = [...(by?.holders.keys() ?? [])];
  const members = [...(by?.holders.values() ?? [])];
  const passageOf = new Int32Array(items.ids.length).fill(NO_PASSAGE);
  for (const [passage, own] of members.entries()) for (const item of own) passageOf[item] = passage;
  const stated = ids.map((id) => {
    if (!passageAttributes) return {};
    if (Object.hasOwn(passageAttributes, id)) return passageAttributes[id];
    throw new InputError(`passage "${id}" is missing from the passages' attributes`);
  });
  const own = namesIn(stated);
  const isShadowed = (name: string): boolean => own.some((each) => each.toLowerCase() === name.toLowerCase());
  const inherited = (name: string): string[] => {
    const { cells } = items.attribute(name);
    return members.map((each, passage) => {
      if (each.every((item) => cells[item] === cells[each[0]])) return cells[each[0]];
      throw new InputError(
        `${name} is not an attribute of passages: the items of "${ids[passage]}" differ in it`,
      );
    });
  };
  const names = [...own, ...items.names.filter((name) => !isShadowed(name))];
  const table = new AttributeTable("passage", ids, names, (name) => {
    if (own.includes(name)) return stated.map((record) => cellOf(record, name));
    return name === "id" ? ids : inherited(name);
  });
  return { by, passageOf, members, table };
}
