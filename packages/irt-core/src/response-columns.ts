import { type Answers, NO_ANSWERS } from "./answers.js";
import type { Phase } from "./item.js";

/** Many people's answers, as columns with an entry for each answer. Items are indices into an `ItemCatalogue`. */
export interface ResponseColumns {
  /** With each person's first row in the file, and their other columns by name, such as a group. */
  readonly people: readonly { person: string; row: number; extra: Readonly<Record<string, string>> }[];
  /** Person p's initial answers begin at entry 2p of this, and their proctored ones at 2p + 1, each in the order given. */
  readonly starts: Int32Array;
  readonly items: Int32Array;
  readonly responses: Int32Array;
  /** What each cell held before it was scored, as an index into `names`. */
  readonly choices?: { readonly codes: Int32Array; readonly names: readonly string[] };
  /** 0 where unknown. */
  readonly seconds?: Float64Array;
}

/** One person's answers, as a view of the columns. Of both occasions, the initial ones come first. */
export function answersOf(
  { starts, items, responses }: ResponseColumns,
  person: number,
  phase: Phase | "both",
): Answers {
  const start = starts[2 * person + (phase === "verification" ? 1 : 0)];
  const end = starts[2 * person + (phase === "initial" ? 1 : 2)];
  if (start === end) return NO_ANSWERS;
  return {
    length: end - start,
    items: items.subarray(start, end),
    responses: responses.subarray(start, end),
  };
}
