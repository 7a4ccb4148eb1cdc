import { finiteOrNull, sum } from "@thetakit/irt-core/internal";
import type { ResponseMatrix } from "../response-matrix.js";
import { CorrelationSums } from "./correlation-sums.js";

/** An item is on the form if this share of the people answered it, and the form stands if this share answered all. */
const SHARES = { ofItem: 0.9, complete: 0.8 };
const LEAST_ITEMS = 3;

/** Items that nearly everyone answered, and the people who answered all of them. */
export interface FixedForm {
  /** Indices into the matrix's items. */
  readonly items: readonly number[];
  readonly people: number;
  readonly groupSizes: readonly number[];
  /** By person: the summed score, or −1 for someone who lacks an answer. */
  readonly totals: Int32Array;
}

/**
 * The form, if it holds most of the answers to the items that count. `answerCounts` is 0 for any other item.
 * Booklets and adaptive tests have none.
 */
export function findFixedForm(
  matrix: ResponseMatrix,
  answerCounts: readonly number[],
): FixedForm | undefined {
  const { starts, responses, groups } = matrix;
  const most = answerCounts.reduce((top, count) => Math.max(top, count), 1);
  const isOnForm = Uint8Array.from(answerCounts, (count) => Number(count >= SHARES.ofItem * most));
  const items = [...isOnForm.keys()].filter((item) => isOnForm[item]);
  if (items.length < LEAST_ITEMS || 2 * most * items.length < sum(answerCounts)) return undefined;
  const totals = new Int32Array(groups.length).fill(-1);
  const groupSizes = matrix.groupNames.map(() => 0);
  let takers = 0;
  for (let person = 0; person < groups.length; person++) {
    let answered = 0;
    let total = 0;
    let hasAny = false;
    for (let at = starts[person]; at < starts[person + 1]; at++) {
      answered += isOnForm[matrix.items[at]];
      total += isOnForm[matrix.items[at]] * responses[at];
      hasAny ||= answerCounts[matrix.items[at]] > 0;
    }
    takers += Number(hasAny);
    if (answered !== items.length) continue;
    totals[person] = total;
    groupSizes[groups[person]]++;
  }
  const people = sum(groupSizes);
  return people >= SHARES.complete * takers ? { items, people, groupSizes, totals } : undefined;
}

/** Each item's correlation with the rest of the form, and Cronbach's (1951) alpha. */
export function classicalStatistics(
  { itemIds, starts, items, responses }: ResponseMatrix,
  form: FixedForm,
): { itemRest: (number | null)[]; alpha: number | null } {
  const sums = itemIds.map(() => new CorrelationSums());
  const ofTotals = new CorrelationSums();
  const isOnForm = new Uint8Array(itemIds.length);
  for (const item of form.items) isOnForm[item] = 1;
  for (let person = 0; person < form.totals.length; person++) {
    const total = form.totals[person];
    if (total < 0) continue;
    ofTotals.add(total, total);
    for (let at = starts[person]; at < starts[person + 1]; at++)
      sums[items[at]].add(responses[at], total - isOnForm[items[at]] * responses[at]);
  }
  const { length } = form.items;
  const unshared = sum(form.items.map((item) => sums[item].varianceOfX())) / ofTotals.varianceOfX();
  return {
    itemRest: sums.map((each) => each.correlation()),
    alpha: finiteOrNull((length / (length - 1)) * (1 - unshared)),
  };
}
