import type { ItemBank } from "./item-bank.js";
import { drawResponse } from "./item-curve.js";

/** Gives a person's response to an item, by its index. */
export type TestTaker = (item: number) => number;

/**
 * A simulated person, who answers as the bank's models say. `abilities` follow the bank's dimensions and are read at
 * each answer, so that one taker can play many people. `uniformFor` gives the draw behind each answer.
 */
export function simulatedTaker(
  bank: ItemBank,
  abilities: Float64Array,
  uniformFor: (item: number) => number,
): TestTaker {
  // A pretest item that is not in the bank is not scored, so any answer will do.
  return (item) => {
    const curve = bank.curves[item];
    return curve ? drawResponse(curve, bank.abilityAlong(item, abilities), uniformFor(item)) : 0;
  };
}
