import { hasStandardErrors, type ItemBank, type ItemInput } from "@thetakit/irt-core/internal";
import { contentHash } from "./content-hash.js";

const STEPS_PER_UNIT = 1e6;
/**
 * Numbers are rounded up from 0.618… of a step, the golden ratio. Rounding from a half would put typed decimals such
 * as 0.1234565 on the boundary, where the last binary digit decides. No decimal or simple fraction lies near this one.
 */
const ROUNDING_OFFSET = 0.3819660112501051;

/** What identifies an item to a saved file. Standard errors and attributes are not among them. */
function identifyingFields(item: ItemInput): unknown {
  const { id, model, a, b, c, d, thresholds, parameters, D, dimension, slopes, pool } = item;
  return { id, model, a, b, c, d, thresholds, parameters, D, dimension, slopes, pool };
}

/** Hashes take numbers to six decimals, since engines differ in the last digit of `Math.exp` and its like. */
function rounded(value: number): number {
  return Math.floor(value * STEPS_PER_UNIT + ROUNDING_OFFSET);
}

export function itemsHash(items: readonly ItemInput[]): string {
  return contentHash(items.map(identifyingFields), rounded);
}

/** Identifies the items' standard errors, if they have any. */
export function errorsHash(items: readonly ItemInput[]): string | undefined {
  if (!items.some(hasStandardErrors)) return undefined;
  return contentHash(
    items.map(({ se }) => se ?? null),
    rounded,
  );
}

/** Identifies the items' ids, parameters and pools. Other columns do not affect a plan. */
export function bankHash(bank: ItemBank): string {
  return itemsHash(bank.items);
}

/** Whether a plan's hash is this bank's. A plan of version 1 holds a hash of every digit. */
export function isHashOfBank(hash: string, bank: ItemBank): boolean {
  return hash === bankHash(bank) || hash === contentHash(bank.items.map(identifyingFields));
}
