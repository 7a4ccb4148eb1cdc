import { InputError } from "./input-error.js";
import type { Item } from "./item.js";
import { modelOf } from "./item-parameters.js";
import { mention } from "./mention.js";

const IDS_LISTED = 10;

/** Whether the item's categories are only names, so that a higher one is not a better answer. */
export function isNominal(item: Item): boolean {
  return modelOf(item).isNominal === true;
}

/** For whatever takes a higher category to be a better answer. `purpose` is a subject, as in "a summed score". */
export function refuseNominalItems(items: readonly Item[], purpose: string): void {
  const nominal = items.filter(isNominal);
  if (nominal.length === 0) return;
  const rest = nominal.length > IDS_LISTED ? ` and ${nominal.length - IDS_LISTED} more` : "";
  const ids = nominal.slice(0, IDS_LISTED).map(({ id }) => `"${id}"`);
  const [these, them] =
    ids.length === 1 ? [`item ${ids[0]} is`, "it"] : [`items ${ids.join(", ")}${rest} are`, "them"];
  throw new InputError(
    `${purpose} needs ordered categories, but ${these} nominal (${nominal[0].model}); leave ${them} out of the bank with ${mention("drop")}`,
  );
}
