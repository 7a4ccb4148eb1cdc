import { chiSquareTail, falseDiscoveryRates, InputError, median } from "@thetakit/irt-core/internal";
import { isPauseDue, pause } from "@thetakit/jobs/internal";
import type { GroupModel } from "./group-model.js";
import type { Estimate, StudiedItem } from "./studied-item.js";

/** In the reference group and in the focal one. */
export const LEAST_ANSWERS = 30;
const FREEING_RATE = 0.05;
/** Anchors are chosen again after each of the first passes, and then held, since the choice can cycle. */
const CHOOSING_PASSES = 8;
const MOST_PASSES = 100;
/** In SDs of ability, and in an effect's standard errors. */
const TOLERANCE = { start: 0.02, effect: 0.02 };

/** One item's logit in one focal group, against the reference. */
export interface Comparison extends Estimate {
  /** An index into the matrix's items. */
  readonly index: number;
  readonly item: StudiedItem;
  readonly group: number;
}

export function twoSidedP({ value, se }: Estimate): number {
  return chiSquareTail((value / se) ** 2, 1);
}

function comparisonsOf({ items }: GroupModel): Comparison[] {
  return items.flatMap((item, index) =>
    item && item.people(0) >= LEAST_ANSWERS
      ? item
          .logitGaps()
          .map((gap, k) => ({ ...gap, index, item, group: k + 1 }))
          .filter(({ group }) => item.people(group) >= LEAST_ANSWERS)
      : [],
  );
}

/**
 * Frees the items that differ in one group, up to half of them. While all are anchors, those that differ have pulled
 * the group's mean, so the first choice measures from the median item. Returns whether anything changed.
 */
function chooseAnchors(comparisons: readonly Comparison[], isFirst: boolean): boolean {
  const centre = isFirst ? median(comparisons.map(({ value }) => value)) : 0;
  const pValues = comparisons.map(({ value, se }) => twoSidedP({ value: value - centre, se }));
  const [rates, middle] = [falseDiscoveryRates(pValues), median(pValues)];
  let hasChanged = false;
  for (const [k, { item, group }] of comparisons.entries()) {
    const differs = rates[k] < FREEING_RATE && pValues[k] < middle;
    hasChanged ||= differs !== item.freed.has(group);
    if (differs) item.freed.add(group);
    else item.freed.delete(group);
  }
  return hasChanged;
}

/**
 * Fits the model while purifying its anchors (Lord, 1980). An item that differs gets a difficulty for the group, and
 * keeps its answers, without which adaptive selection would not be ignorable.
 */
export async function purify(model: GroupModel, onPass: (pass: number) => void): Promise<Comparison[]> {
  let pass = 0;
  const nextPass = async (): Promise<number> => {
    if (pass === MOST_PASSES) {
      throw new InputError(
        "the comparison of the groups did not converge, so it is withheld. The groups may be too small, or the bank may not fit these answers",
      );
    }
    onPass(pass++);
    if (isPauseDue()) await pause();
    return model.pass();
  };
  while ((await nextPass()) > TOLERANCE.start);
  for (let round = 0, before: Comparison[] = []; ; round++) {
    const comparisons = comparisonsOf(model);
    const changes = model.populations.map((_, group) => {
      const own = comparisons.filter((each) => each.group === group);
      return round < CHOOSING_PASSES && chooseAnchors(own, round === 0);
    });
    const isSettled = comparisons.every(
      ({ value, se }, k) => Math.abs(value - before[k]?.value) < TOLERANCE.effect * se,
    );
    if (isSettled && !changes.includes(true)) return comparisons;
    before = comparisons;
    for (const item of model.items) item?.update();
    await nextPass();
  }
}
