import {
  LEAST_FORECAST_CHANCE,
  type NodeWeights,
  type NormalisedPosterior,
  PosteriorCore,
  WeightedColumns,
} from "@thetakit/estimation/internal";
import type { ItemCurve } from "@thetakit/irt-core";
import * as z from "zod";
import { defineRule } from "../rule.js";
import { type SelectionContext, type Selector, selectorByMerit } from "../selector.js";
import { memoised } from "./memoised.js";
import { selectorByShortlist, shapeKey, type WeighedMerit } from "./shortlist.js";
import { candidateTable } from "./tables.js";
import { followPosterior } from "./weighted.js";

const CORE_TOLERANCE = 0.005;
/** Keeps round-off from putting a bound below its merit. */
const ROUND_OFF = 1 + 1e-6;

/** At least an answer's chance·shift², given its chance and moment in the posterior's core. */
function fallBound({ tailMoment }: PosteriorCore, chance: number, moment: number): number {
  const most = Math.abs(moment) + tailMoment;
  return chance > LEAST_FORECAST_CHANCE ? (ROUND_OFF * most * most) / chance : Infinity;
}

/** Σ (√P(u | to) − √P(u | from))², which is at most I·(to − from)²/4. */
function hellinger(curve: ItemCurve, from: number, to: number): number {
  let sum = 0;
  for (let u = 0; u < curve.categories; u++) {
    sum += (Math.sqrt(curve.probability(to, u)) - Math.sqrt(curve.probability(from, u))) ** 2;
  }
  return sum;
}

/**
 * The expected fall in variance is that of the next mean: Σ chance·shift². Summing by parts, chance·shift is
 * Σ T(g)·ΔP(g), with T(g) the posterior's moment about its mean beyond node g. By the Cauchy-Schwarz inequality the
 * fall is then at most Σ 2T²·(1/w(g) + 1/w(g + 1))·hellinger(g, g + 1).
 */
function predictiveFall(context: SelectionContext, posterior: NormalisedPosterior): WeighedMerit {
  const { bank, candidates } = context;
  const { nodes } = posterior;
  const bounds = new WeightedColumns(
    candidateTable(context, (curve, g) => hellinger(curve, nodes[g], nodes[g + 1])),
  );
  const core = new PosteriorCore(posterior, CORE_TOLERANCE);
  const between = { weights: new Float64Array(nodes.length), first: 0, last: 0 };
  const ceiling = (nodes[1] - nodes[0]) ** 2 / 4;
  return {
    isExact: false,
    weigh(): NodeWeights {
      posterior.update();
      core.update();
      const { weights, first, last, mean } = posterior;
      let moment = 0;
      for (let g = last - 1; g >= first; g--) {
        moment += weights[g + 1] * (nodes[g + 1] - mean);
        between.weights[g] = 2 * moment * moment * (1 / weights[g] + 1 / weights[g + 1]);
      }
      between.first = first;
      between.last = last - 1;
      return between;
    },
    key: (): number => shapeKey(posterior),
    ceiling: (): number => ceiling,
    sums(sums): void {
      bounds.use(between);
      bounds.all(sums);
    },
    bound(place): number {
      const item = candidates[place];
      let bound = 0;
      let chance = core.mass;
      let moment = core.centre;
      for (let u = 1; u < bank.curves[item].categories; u++) {
        core.forecast(item, u);
        chance -= core.chance;
        moment -= core.moment;
        bound += fallBound(core, core.chance, core.moment);
      }
      return bound + fallBound(core, chance, moment);
    },
    merit(place): number {
      const item = candidates[place];
      let fall = 0;
      // The chances sum to 1 and the shifts average 0, so the lowest answer needs no forecast.
      let chance = 1;
      let moment = 0;
      for (let u = 1; u < bank.curves[item].categories; u++) {
        posterior.forecast(item, u);
        if (!(posterior.chance > 0)) continue;
        chance -= posterior.chance;
        moment -= posterior.chance * posterior.shift;
        if (posterior.chance > LEAST_FORECAST_CHANCE)
          fall += posterior.chance * posterior.shift * posterior.shift;
      }
      return chance > LEAST_FORECAST_CHANCE ? fall + (moment * moment) / chance : fall;
    },
  };
}

/** As in catR, each answer's fall in variance is weighed by P(u | θ̂). */
function fallAtEstimate(context: SelectionContext, posterior: NormalisedPosterior): Selector {
  return selectorByMerit(context, ({ theta }, merits) => {
    posterior.update();
    for (const item of context.candidates) {
      const curve = context.bank.curves[item];
      merits[item] = 0;
      for (let u = 0; u < curve.categories; u++) {
        posterior.forecast(item, u);
        const { chance, variance, shift, squaredShift } = posterior;
        if (chance <= LEAST_FORECAST_CHANCE) continue;
        merits[item] += curve.probability(theta, u) * (variance - squaredShift + shift * shift);
      }
    }
  });
}

/** Minimum expected posterior variance (van der Linden, 1998). The merit is the expected fall in variance. */
export const mepv = defineRule({
  name: "mepv",
  description: "The item after which the posterior variance is expected to be least",
  options: z.object({
    weights: z
      .enum(["predictive", "estimate"], "must be predictive or estimate")
      .default("predictive")
      .describe(
        "weigh answers by their posterior chance (predictive) or their chance at the estimate (estimate)",
      ),
  }),
  create(context, { weights }): Selector {
    const posterior = followPosterior(context, "posterior");
    const selector =
      weights === "estimate"
        ? fallAtEstimate(context, posterior)
        : selectorByShortlist(context, predictiveFall(context, posterior));
    return memoised(context, selector);
  },
});
