import {
  findItemModel,
  hasParameter,
  InputError,
  mention,
  modelName,
  nameKey,
} from "@thetakit/irt-core/internal";
import { quoted } from "../names.js";
import type { BankDraft, DraftItem } from "./draft.js";

const MODEL_SYNONYMS = new Map([
  ["rasch", "1PL"],
  ["gr", "GRM"],
  ["graded", "GRM"],
  ["gpc", "GPCM"],
  ["pc", "PCM"],
  ["nominal", "NRM"],
  ["ratingscale", "RSM"],
]);

/** Our name for a model, given any usual spelling. An unknown one is kept, for the bank to refuse by name. */
export function modelNamed(name: string): string {
  const key = nameKey(name).replace(/^(\dpl)m$/, "$1");
  return MODEL_SYNONYMS.get(key) ?? findItemModel(key)?.name ?? name;
}

function isRightOrWrong(name: string): boolean {
  const model = findItemModel(name);
  return model !== undefined && hasParameter(model, "b");
}

/**
 * Gives the user's model to the right/wrong items that have none yet, and refuses it if it contradicts the files,
 * or fits none of their items.
 */
export function settleModel(drafts: readonly BankDraft[], stated: string): void {
  const model = modelNamed(stated);
  const isAlike = (item: DraftItem): boolean => isRightOrWrong(modelName(item)) === isRightOrWrong(model);
  for (const draft of drafts) {
    const alike = draft.entries.filter(({ item, sound }) => sound && isAlike(item));
    for (const entry of alike.filter(({ item }) => item.model === undefined)) {
      entry.item = { ...entry.item, model };
      draft.usesStatedModel = true;
    }
    const other = alike.find(({ item }) => item.model !== model);
    if (other && !draft.usesStatedModel) {
      const problem = `the file makes item ${quoted(other.item.id)} ${other.item.model}, but ${mention("model")} says ${model}; find out which the calibration used`;
      draft.refuse(problem, other.row);
    }
    const slopes = new Set(alike.flatMap(({ item }) => (item.model === model ? (item.a ?? []) : [])));
    if (draft.usesStatedModel && ["1PL", "PCM", "RSM"].includes(model) && slopes.size > 1)
      draft.refuse(`the slopes differ, but ${mention("model")} says ${model}, whose items share one`);
  }
  if (drafts.some(({ entries }) => entries.some(({ item, sound }) => !sound || isAlike(item)))) return;
  const lack = isRightOrWrong(model)
    ? "no item is right/wrong"
    : `no item has thresholds; if columns hold them, name those with ${mention("columns")} b1=…,b2=…`;
  const file = drafts.map((draft) => draft.file).join(", ");
  throw new InputError({ file, setting: "model", problem: `says ${model}, but ${lack}` });
}
