/** A column's or a setting's name without its letter case, spaces and punctuation: "Item ID" gives "itemid". */
export function nameKey(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
