import { InputError, type ItemBank } from "@thetakit/irt-core";
import { type ContentPlan, type PreparedContent, planContent } from "@thetakit/selection/internal";
import { hasEarlyStop, type TestDesign } from "../design.js";

export interface TestItems {
  /** The items that may be given and scored, in ascending order. */
  readonly candidates: Int32Array;
  readonly openingItems: readonly number[];
  /** Those, and any that the blueprint requires. */
  readonly fixedItems: readonly number[];
  readonly shares: ContentPlan["shares"];
  readonly passages: PreparedContent["passages"];
  readonly constrain: PreparedContent["constrain"];
}

function candidatesOf(bank: ItemBank, { dimension, pretest }: TestDesign): number[] {
  const wanted = dimension === undefined ? undefined : bank.dimensions.indexOf(dimension);
  if (wanted === -1) {
    throw new InputError(`the bank has no dimension "${dimension}"; it has ${bank.dimensions.join(", ")}`);
  }
  const unscored = new Set(pretest?.items);
  const measuresIt = (item: number): boolean =>
    bank.loadings[item].every((loading) => loading.dimension === wanted);
  const candidates = bank
    .pool("initial")
    .filter((item) => !unscored.has(bank.items[item].id) && (wanted === undefined || measuresIt(item)));
  if (candidates.length > 0) return candidates;
  throw new InputError(
    `the bank has no items for an initial test${dimension ? ` of "${dimension}" alone` : ""}`,
  );
}

/** Which of the bank's items a design gives: those of the initial pool, and of its dimension if it names one. */
export function contentOf(
  bank: ItemBank,
  design: TestDesign,
): { content: ContentPlan; openingItems: number[] } {
  const { firstItems, form, length } = design;
  const pool = Int32Array.from(candidatesOf(bank, design));
  const indexOf = (id: string, kind: string): number => {
    const item = bank.indexOf(id);
    if (item < 0) throw new InputError(`the ${kind} "${id}" is not in the bank`);
    if (pool.includes(item)) return item;
    throw new InputError(`the ${kind} "${id}" is kept for verification, pretesting or another dimension`);
  };
  const openingItems = firstItems.map((id) => indexOf(id, "opening item"));
  const candidates = form ? Int32Array.from(form, (id) => indexOf(id, "form's item")).sort() : pool;
  const mayStopEarly = hasEarlyStop(design) && (design.minLength ?? 0) < length;
  const content = planContent(design, { bank, candidates, openingItems, length, mayStopEarly });
  return { content, openingItems };
}

/** `contentOf`, with the solver loaded if there is a blueprint. */
export async function testItems(bank: ItemBank, design: TestDesign): Promise<TestItems> {
  const { content, openingItems } = contentOf(bank, design);
  const { required, passages, constrain } = await content.prepare();
  // A blueprint requires all of a form, which must not then look unexposed.
  const fixedItems = design.form ? [] : [...new Set([...openingItems, ...required])];
  return {
    candidates: content.candidates,
    openingItems,
    fixedItems,
    shares: content.shares,
    passages: design.form ? undefined : passages,
    constrain,
  };
}
