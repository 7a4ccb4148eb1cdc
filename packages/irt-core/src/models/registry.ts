import type { ItemModel } from "../item-model.js";
import { gradedModel } from "./graded.js";
import { logisticModels } from "./logistic.js";
import { nominalModel } from "./nominal.js";
import { partialCreditModels } from "./partial-credit.js";
import { ratingScaleModel } from "./rating-scale.js";

export const itemModels: readonly ItemModel[] = [
  ...logisticModels,
  gradedModel,
  ...partialCreditModels,
  ratingScaleModel,
  nominalModel,
];

const byName = new Map(itemModels.map((model) => [model.name, model]));

/** The model of that name, in any letter case. */
export function findItemModel(name: string): ItemModel | undefined {
  return byName.get(name) ?? byName.get(name.toUpperCase());
}
