/** The array, or a copy with room for `length` entries and half as many again. */
export function withRoom<List extends Int32Array | Uint8Array>(list: List, length: number): List {
  if (length <= list.length) return list;
  const larger = new (list.constructor as new (length: number) => List)(Math.ceil(1.5 * length));
  larger.set(list);
  return larger;
}
