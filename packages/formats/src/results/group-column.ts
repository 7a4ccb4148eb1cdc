import { InputError, type ItemBank, mention, nameKey } from "@thetakit/irt-core/internal";
import { quoted } from "../names.js";

/**
 * The extra columns to read, with the one that holds people's groups.
 * @throws InputError if that would take an item's answers away.
 */
export function withGroupColumn(
  bank: Pick<ItemBank, "items">,
  extra: readonly string[] = [],
  group?: string,
): readonly string[] {
  if (group === undefined || extra.includes(group)) return extra;
  if (!bank.items.some(({ id }) => nameKey(id) === nameKey(group))) return [...extra, group];
  throw new InputError(
    `${mention("group")} must name a column that holds no responses, but ${quoted(group)} is an item`,
  );
}
