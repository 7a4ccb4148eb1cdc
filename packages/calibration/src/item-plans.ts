import {
  BANK_LIMITS,
  FaultList,
  InputError,
  type Item,
  type ItemModel,
  itemModels,
  lookUp,
  mention,
  modelOf,
  quoted,
  sum,
} from "@thetakit/irt-core/internal";
import type { ItemPlan } from "./mml/fit.js";
import type { NewItem } from "./mml/item-slots.js";
import type { ResponseMatrix } from "./response-matrix.js";

export const FEWEST_ANSWERS = 20;
/** A score above so many unused ones in a row is more likely a code for no answer. */
const WIDEST_GAP = 3;

/** An item that was dropped or repaired. */
export interface ItemNote {
  readonly id: string;
  readonly reason: string;
  /** With raw choices: one that abler people picked, where they did not pick the key. */
  readonly likelyKey?: string;
}

export interface ModelChoice {
  /** A model for right/wrong items, one for items with more scores, or both. Default: the known items' commonest, or 2PL. */
  readonly models?: readonly string[];
  /** Models for single items. */
  readonly modelById?: ReadonlyMap<string, string>;
  /** Items whose parameters stay as they are, and set the scale. */
  readonly known?: readonly Item[];
  /** A new item with fewer answers is dropped. Default: 20. */
  readonly fewestAnswers?: number;
}

/** How many people gave each score of each item, up to the highest that was given. */
function tally({ itemIds, items, responses }: ResponseMatrix): number[][] {
  const width = BANK_LIMITS.categories;
  const counts = new Int32Array(itemIds.length * width);
  for (let at = 0; at < items.length; at++) counts[items[at] * width + responses[at]]++;
  return itemIds.map((_, item) => {
    let length = width;
    while (length > 0 && counts[item * width + length - 1] === 0) length--;
    return [...counts.subarray(item * width, item * width + length)];
  });
}

/** The number of scores that a model's items have, unless a list of parameters leaves it open. */
function fixedCategories(model: ItemModel): number | undefined {
  if (model.parameters.some(({ list }) => list)) return undefined;
  return model.curve({ a: 1, c: 0, d: 1, ...model.example, parameters: model.example, D: 1 } as Item)
    .categories;
}

/** The commonest model of each kind among known items, so that new items of a 3PL bank are not taken for 2PL ones. */
function usualModels(known: readonly Item[]): string[] {
  const uses = new Map(
    itemModels.map((model) => [model, known.filter((item) => item.model === model.name).length]),
  );
  const used = itemModels
    .filter((model) => uses.get(model))
    .sort((one, other) => Number(uses.get(one)) - Number(uses.get(other)));
  const byCategories = new Map(used.map((model) => [fixedCategories(model), model.name]));
  return [...new Map([[2, "2PL"], ...byCategories]).values()];
}

function chosenModels(names: readonly string[]): ItemModel[] {
  const models = names.map((name) => lookUp(itemModels, name, "model"));
  if (new Set(models.map(fixedCategories)).size === models.length) return models;
  const problem = `takes one model for right/wrong items and one for the rest, as in 3PL,GRM; name a single item's as in q7=2PL`;
  throw new InputError({ setting: "model", problem });
}

function whyUnusable(counts: readonly number[], fewestAnswers: number): string | undefined {
  const people = sum(counts);
  if (people < fewestAnswers) return `too few answers: ${people}, where ${fewestAnswers} are needed`;
  if (counts.includes(people)) return `no variation: all ${people} people scored ${counts.indexOf(people)}`;
  const stray = counts.findIndex(
    (count, k) => count > 0 && k >= WIDEST_GAP && counts.slice(k - WIDEST_GAP, k).every((each) => each === 0),
  );
  if (stray < 0) return undefined;
  return `a stray score: ${counts[stray]} people scored ${stray}, and nobody any of the ${WIDEST_GAP} scores below it; it may be a code for no answer`;
}

/** Gives each new item its full list of categories. A rating scale's are empty only if no item of it has them. */
function withAllCategories(plans: readonly (ItemPlan | undefined)[]): {
  plans: (ItemPlan | undefined)[];
  repaired: ItemNote[];
} {
  const scale = plans.filter(
    (plan) => plan !== undefined && "model" in plan && plan.model.sharesSpacing,
  ) as NewItem[];
  const scaleLength = scale.reduce((most, { counts }) => Math.max(most, counts.length), 0);
  const repaired: ItemNote[] = [];
  const whole = plans.map((plan) => {
    if (!plan || "known" in plan) return plan;
    const { id, model } = plan;
    const length = model.sharesSpacing ? scaleLength : (fixedCategories(model) ?? plan.counts.length);
    const counts = Array.from({ length }, (_, k) => plan.counts[k] ?? 0);
    const isEmpty = (k: number): boolean =>
      model.sharesSpacing
        ? plan === scale[0] && !scale.some((other) => other.counts[k] > 0)
        : counts[k] === 0;
    const empty = [...counts.keys()].filter(isEmpty);
    const reason = `an empty category: nobody scored ${empty.join(" or ")}, so half an answer was added there, and scores keep their codes`;
    if (empty.length > 0) repaired.push({ id, reason });
    return { id, model, counts, empty };
  });
  return { plans: whole, repaired };
}

/** Settles each item's model and categories, and drops those that cannot be estimated. @throws InputError */
export function planItems(
  matrix: ResponseMatrix,
  { known = [], models: names = usualModels(known), modelById, fewestAnswers = FEWEST_ANSWERS }: ModelChoice,
): { plans: (ItemPlan | undefined)[]; dropped: ItemNote[]; repaired: ItemNote[] } {
  const models = chosenModels(names).map((model) => ({ model, most: fixedCategories(model) ?? Infinity }));
  models.sort((one, other) => one.most - other.most);
  const knownById = new Map(known.map((item) => [item.id, item]));
  const tallies = tally(matrix);
  const fresh = tallies.filter((counts, item) => counts.length > 0 && !knownById.has(matrix.itemIds[item]));
  if (fresh.some((counts) => counts.length > 2) && fresh.every(([zeros]) => zeros === 0)) {
    throw new InputError(
      `nobody scored 0 on any item to calibrate. If scores are counted from 1, say so with ${mention("lowestScore")} 1; if they are raw choices, give ${mention("key")}`,
    );
  }
  const faults = new FaultList();
  const dropped: ItemNote[] = [];
  const plans = matrix.itemIds.map((id, item): ItemPlan | undefined => {
    const counts = tallies[item];
    const own = knownById.get(id);
    const stated = modelById?.get(id);
    const named = stated === undefined ? undefined : lookUp(itemModels, stated, "model");
    const { model, most } = named
      ? { model: named, most: fixedCategories(named) ?? Infinity }
      : (models.find((each) => counts.length <= each.most) ?? models[models.length - 1]);
    const allowed = own ? modelOf(own).curve(own).categories : most;
    if (counts.length > allowed) {
      const remedy = `Name a model for such items, as in ${mention("model")} 2PL,GRM; or give ${mention("key")} for raw choices, or ${mention("notGiven")} for a code that is no score`;
      const problem = `item ${quoted(id)} has the score ${counts.length - 1}, but as ${own?.model ?? model.name} its highest is ${allowed - 1}. ${remedy}`;
      faults.add({ problem });
    }
    if (own) return counts.length > 0 ? { known: own, counts } : undefined;
    const reason = whyUnusable(counts, fewestAnswers);
    if (reason) dropped.push({ id, reason });
    return reason ? undefined : { id, model, counts, empty: [] };
  });
  faults.throwIfAny();
  return { ...withAllCategories(plans), dropped };
}
