import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

function withSortedKeys(value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([left], [right]) => (left < right ? -1 : 1)));
}

/** SHA-256 of a value's JSON, whatever the order of its keys. Saved files hold such hashes, so it must never change. */
export function contentHash(value: unknown, round = (number: number): number => number): string {
  const canonical = (_key: string, part: unknown): unknown =>
    typeof part === "number" ? round(part) : withSortedKeys(part);
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value, canonical))));
}
