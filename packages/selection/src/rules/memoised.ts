import type { Answers } from "@thetakit/irt-core";
import { NO_ITEM, type SelectionContext, type Selector } from "../selector.js";
import { Unanswered } from "./unanswered.js";

/** Longer sequences of answers seldom recur. */
const MOST_ANSWERS = 16;
const MOST_PATHS = 2 ** 18;
/** A response fits in a byte. */
const RESPONSES = 256;
const UNKNOWN = -1;

/**
 * Saves work for a selector that gives the best eligible item by a merit with no random part. Early in a test many
 * people have given the same answers, so the best unanswered item is kept for each sequence of them
 * that recurs. Under an exposure control few do.
 */
export function memoised({ bank }: SelectionContext, selector: Selector): Selector {
  const branches = new Map<number, number>();
  const choices: number[] = [NO_ITEM];
  const thetas: number[] = [Number.NaN];
  const unanswered = new Unanswered(bank.size);
  const pathOf = ({ items, responses, length }: Answers): number => {
    if (length > MOST_ANSWERS) return UNKNOWN;
    let path = 0;
    for (let k = 0; k < length; k++) {
      const branch = (path * bank.size + items[k]) * RESPONSES + responses[k];
      path = branches.get(branch) ?? choices.length;
      if (path < choices.length) continue;
      if (path === MOST_PATHS) return UNKNOWN;
      branches.set(branch, path);
      choices.push(NO_ITEM);
      thetas.push(Number.NaN);
      return UNKNOWN;
    }
    return path;
  };
  return {
    merits: selector.merits,

    select(state, eligible): number {
      const { answers } = state.ability;
      const path = pathOf(answers);
      if (path === UNKNOWN) return selector.select(state, eligible);
      if (thetas[path] !== state.theta) {
        choices[path] = selector.select(state, unanswered.after(answers));
        thetas[path] = state.theta;
      }
      const best = choices[path];
      return best === NO_ITEM || eligible.has(best) ? best : selector.select(state, eligible);
    },
  };
}
