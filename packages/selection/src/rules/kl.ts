import { type NodeWeights, steepestInBank } from "@thetakit/estimation/internal";
import * as z from "zod";
import { numberOption } from "../method-spec.js";
import { defineRule } from "../rule.js";
import { cellOf, type Selector } from "../selector.js";
import { MeanDivergence } from "./divergence.js";
import { memoised } from "./memoised.js";
import { selectorByShortlist } from "./shortlist.js";

/** The lattice has this many steps to a logit of the steepest item, and twice as many to the narrowest half-width, */
const STEPS_PER_FEATURE = 1.5;
/** but no more than this many to the widest half-width. */
const MOST_STEPS = 256;
/** Steps within this factor share a ranking, by the first one's interval: a wider interval never has a lower mean. */
const STEP_SPREAD = 1.25;
/** That ranking bounds the merits as it stands, so nothing is weighed anew. */
const UNIT: NodeWeights = { weights: Float64Array.of(1), first: 0, last: 0 };
const GAUSS_POINTS = [-1 / Math.sqrt(3), 1 / Math.sqrt(3)];

/**
 * Writes the weights that turn values at 0, 1, 2, … into their mean from `from` ≥ 1 to `to`, and returns the last
 * one's place. Between two points the function is the cubic through four, which two Gauss points integrate exactly.
 */
function intervalWeights(from: number, to: number, weights: Float64Array): number {
  weights.fill(0);
  for (let g = Math.floor(from); g < to; g++) {
    const left = Math.max(from, g);
    const half = (Math.min(to, g + 1) - left) / 2;
    const share = half / (to - from);
    for (const point of GAUSS_POINTS) {
      const x = left - g + half * (1 + point);
      weights[g - 1] -= (share * x * (x - 1) * (x - 2)) / 6;
      weights[g] += (share * (x + 1) * (x - 1) * (x - 2)) / 2;
      weights[g + 1] -= (share * (x + 1) * x * (x - 2)) / 2;
      weights[g + 2] += (share * (x + 1) * x * (x - 1)) / 6;
    }
  }
  return Math.ceil(to) + 1;
}

/** Chang and Ying (1996). */
export const kl = defineRule({
  name: "kl",
  description: "Most Kullback-Leibler information in an interval that shrinks around the estimate",
  options: z.object({
    width: numberOption(0.01, 10_000)
      .default(3)
      .describe("for the nth item the interval reaches width/√n to each side"),
  }),
  create(context, { width }): Selector {
    const { bank, length } = context;
    const feature = Math.min(1 / steepestInBank(bank), width / Math.sqrt(length) / 2);
    const spacing = Math.max(feature / STEPS_PER_FEATURE, width / MOST_STEPS);
    const means = new MeanDivergence(context, (g) => g * spacing);
    const weights = new Float64Array(Math.ceil((2 * width) / spacing) + 6);
    const at = { theta: Number.NaN, step: 0, firstStep: 0 };
    const useStep = (step: number): void => {
      const reach = width / Math.sqrt(step + 1);
      const from = (at.theta - reach) / spacing;
      const offset = Math.floor(from) - 1;
      const last = intervalWeights(from - offset, (at.theta + reach) / spacing - offset, weights);
      means.use(at.theta, { weights, first: 0, last }, offset);
    };
    const selector = selectorByShortlist(context, {
      isExact: false,
      weigh({ theta, step }): NodeWeights {
        at.theta = theta;
        at.step = step;
        at.firstStep = Math.min(
          Math.ceil(STEP_SPREAD ** Math.floor(Math.log(step + 1) / Math.log(STEP_SPREAD))) - 1,
          step,
        );
        useStep(step);
        return UNIT;
      },
      key: (): number => cellOf(at.theta) * (length + 1) + at.firstStep,
      ceiling: (): number => Infinity,
      sums(sums): void {
        useStep(at.firstStep);
        means.all(sums);
        useStep(at.step);
      },
      merit: (place): number => means.one(place),
    });
    return memoised(context, selector);
  },
});
