import { InputError } from "@thetakit/irt-core";
import type { Row } from "./rows.js";

export const LENGTH_ROW = 0;
export const TOLERANCE = 1e-6;
const MOST_ENTRIES = 5_000_000;

/** Bounds by row. */
export interface Limits {
  readonly lower: Float64Array;
  readonly upper: Float64Array;
}

/** A blueprint as a 0–1 program, by column: column j has `weights[k]` in `rows[k]`, for starts[j] ≤ k < starts[j + 1]. */
export interface Program extends Limits {
  /** Columns below this are items. */
  readonly itemCount: number;
  readonly columnCount: number;
  readonly starts: Int32Array;
  readonly rows: Int32Array;
  readonly weights: Float64Array;
  readonly labels: readonly (string | undefined)[];
  /** By item, the columns of its passage and sets, which are 1 once it is given. */
  readonly groupsOf: readonly (readonly number[])[];
  /** Candidates whose columns are the same, each list in ascending order. */
  readonly classes: readonly Int32Array[];
}

/** `groups` lists the items of each column after the items' own. */
export function buildProgram(
  itemCount: number,
  candidates: Int32Array,
  groups: readonly (readonly number[])[],
  stated: readonly Row[],
): Program {
  if (stated.reduce((sum, { columns }) => sum + columns.length, 0) > MOST_ENTRIES)
    throw new InputError(`a blueprint's constraints may match at most ${MOST_ENTRIES} items in all`);
  const columnCount = itemCount + groups.length;
  const entries = Array.from({ length: columnCount }, (): number[] => []);
  // Each row is scaled to a largest weight of 1, so that one tolerance serves all.
  const scales = stated.map(
    ({ weights = [] }) => weights.reduce((most, each) => Math.max(most, Math.abs(each)), 0) || 1,
  );
  for (const [row, { columns, weights }] of stated.entries()) {
    for (const [k, column] of columns.entries()) {
      const weight = (weights?.[k] ?? 1) / scales[row];
      if (Math.abs(weight) > TOLERANCE ** 1.5) entries[column].push(row, weight);
    }
  }
  const starts = new Int32Array(columnCount + 1);
  for (const [column, own] of entries.entries()) starts[column + 1] = starts[column] + own.length / 2;
  const pairs = entries.flat();
  const groupsOf = Array.from({ length: itemCount }, (): number[] => []);
  for (const [group, items] of groups.entries())
    for (const item of items) groupsOf[item].push(itemCount + group);
  const classes = new Map<string, number[]>();
  for (const item of candidates) {
    const signature = entries[item].join();
    if (!classes.get(signature)?.push(item)) classes.set(signature, [item]);
  }
  return {
    itemCount,
    columnCount,
    starts,
    rows: Int32Array.from({ length: starts[columnCount] }, (_, k) => pairs[2 * k]),
    weights: Float64Array.from({ length: starts[columnCount] }, (_, k) => pairs[2 * k + 1]),
    lower: Float64Array.from(stated, ({ lower }, row) => lower / scales[row]),
    upper: Float64Array.from(stated, ({ upper }, row) => upper / scales[row]),
    labels: stated.map(({ label }) => label),
    groupsOf,
    classes: [...classes.values()].map((items) => Int32Array.from(items)),
  };
}
