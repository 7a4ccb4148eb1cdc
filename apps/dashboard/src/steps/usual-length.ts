import type { Item } from "@thetakit/irt-core";

/** A test length to start from, which leaves each rule a choice of items. A battery gets one for each subtest. */
export function usualLength(items: readonly Item[]): string {
  const dimensions = [...new Set(items.map(({ dimension }) => dimension))];
  const pool = items.filter((item) => item.pool !== "verification");
  const fitting = (size: number, most: number): number => Math.max(Math.min(Math.floor(size / 3), most), 1);
  if (dimensions.length === 1 || items.some(({ slopes }) => slopes)) return String(fitting(pool.length, 20));
  const sizeOf = (name?: string): number => pool.filter(({ dimension }) => dimension === name).length;
  return dimensions.map((name) => `${name}=${fitting(sizeOf(name), 15)}`).join(",");
}
