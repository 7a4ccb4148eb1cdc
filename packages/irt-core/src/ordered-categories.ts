import { InputError } from "./input-error.js";
import type { Item } from "./item.js";
import { modelOf } from "./item-parameters.js";
import { mention } from "./mention.js";
import { quotedList } from "./suggestion.js";

/** Whether the item's categories are only names, so that a higher one is not a better answer. */
export function isNominal(item: Item): boolean {
  return modelOf(item).isNominal === true;
}

/** For whatever takes a higher category to be a better answer. `purpose` is a subject, as in "a summed score". */
export function refuseNominalItems(items: readonly Item[], purpose: string): void {
  const nominal = items.filter(isNominal);
  if (nominal.length === 0) return;
  const ids = quotedList(nominal.map(({ id }) => id));
  const [these, them] = nominal.length === 1 ? [`item ${ids} is`, "it"] : [`items ${ids} are`, "them"];
  throw new InputError(
    `${purpose} needs ordered categories, but ${these} nominal (${nominal[0].model}); leave ${them} out of the bank with ${mention("drop")}`,
  );
}
