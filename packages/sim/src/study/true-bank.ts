import { InputError, type Item, ItemBank, quotedList } from "@thetakit/irt-core/internal";

/**
 * The items as people really answer them, in the order of the bank. They may follow other models.
 * @throws InputError unless each of the bank's items is there, with the same categories and dimensions.
 */
export function trueItemsOf(bank: ItemBank, truth: ItemBank): readonly Item[] {
  const refuse = (items: readonly Item[], problem: string): void => {
    const ids = items.map(({ id }) => id);
    if (ids.length > 0)
      throw new InputError({ setting: "trueBank", problem: `${problem} ${quotedList(ids)}` });
  };
  refuse(
    bank.items.filter(({ id }) => truth.indexOf(id) < 0),
    "must hold every item of the bank, and lacks",
  );
  const ordered = new ItemBank(bank.items.map(({ id }) => truth.items[truth.indexOf(id)]));
  refuse(
    bank.items.filter((_, k) => ordered.curves[k].categories !== bank.curves[k].categories),
    "has another number of categories than the bank for",
  );
  if (
    bank.dimensions.length === 1
      ? ordered.dimensions.length === 1
      : `${ordered.dimensions}` === `${bank.dimensions}`
  )
    return ordered.items;
  const problem = `must measure the bank's dimensions, ${bank.dimensions.join(", ")}, but has ${ordered.dimensions.join(", ")}`;
  throw new InputError({ setting: "trueBank", problem });
}
