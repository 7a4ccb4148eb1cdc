/** A value without its letter case, width or full stop, and with one space for any run of spaces, or for a dash between letters. */
export function spellingKey(value: string): string {
  return value
    .normalize("NFKC")
    .replace(/(?<=\p{L})\.$/u, "")
    .toLowerCase()
    .replace(/\s+|(?<=\p{L})[-_](?=\p{L})/gu, " ");
}

/** The spelling in which a value first came, so that "Female" and "female" are one group. `seen` remembers them. */
export function firstSpelling(seen: Map<string, string>, value: string): string {
  const key = spellingKey(value);
  // A clone does not keep alive the text that it was cut from.
  if (!seen.has(key)) seen.set(structuredClone(key), structuredClone(value));
  return seen.get(key) as string;
}
