import type { ItemModel } from "../item-model.js";
import { commonDiscrimination, thresholds } from "./common-parameters.js";
import { partialCreditCurve } from "./partial-credit.js";

/**
 * The partial-credit curve with bₖ = b + τₖ, where the items of one scale share the τₖ (Andrich, 1978). The sharing
 * binds only a calibration, so an item keeps its thresholds bₖ, as a PCM item does.
 */
export const ratingScaleModel: ItemModel = {
  name: "RSM",
  description: "Rating scale: PCM whose items share the spacing of their thresholds",
  sharesSpacing: true,
  parameters: [commonDiscrimination, thresholds],
  example: { thresholds: [-0.9, 0.1, 1.4] },
  curve: partialCreditCurve,
};
