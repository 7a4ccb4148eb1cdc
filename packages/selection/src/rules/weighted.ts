import { GridPosterior, NormalisedPosterior, WeightedColumns } from "@thetakit/estimation/internal";
import { defineRule, type RuleDefinition } from "../rule.js";
import { cellOf, type SelectionContext, type Selector } from "../selector.js";
import { MeanDivergence } from "./divergence.js";
import { memoised } from "./memoised.js";
import { selectorByShortlist, shapeKey, type WeighedMerit } from "./shortlist.js";
import { candidateTable } from "./tables.js";

type Weighting = "likelihood" | "posterior";
type Criterion = (context: SelectionContext, posterior: NormalisedPosterior) => WeighedMerit;

/** A key holds the estimate's cell above the posterior's shape, which wraps around at this. */
const SHAPES = 2 ** 14;

/** The likelihood is the posterior under a prior that is flat over the range of estimates, or a stated grid. */
export function followPosterior(context: SelectionContext, weighting: Weighting): NormalisedPosterior {
  const { bank, settings } = context;
  const flat = settings.quadrature ?? { from: settings.range[0], to: settings.range[1] };
  const prior = weighting === "posterior" ? settings.prior : flat;
  const grid = context.follow(new GridPosterior(bank, { ...settings, prior }));
  return new NormalisedPosterior(grid, settings.quadrature !== undefined);
}

/** ∫ I(θ)·w(θ) dθ */
const meanInformation: Criterion = (context, posterior) => {
  const means = new WeightedColumns(
    candidateTable(context, (curve, g) => curve.information(posterior.nodes[g])),
  );
  return {
    isExact: true,
    weigh(): NormalisedPosterior {
      posterior.update();
      means.use(posterior);
      return posterior;
    },
    key: (): number => shapeKey(posterior),
    ceiling: (): number => 1,
    sums: (sums): void => means.all(sums),
    merit: (place): number => means.one(place),
  };
};

/** ∫ KL(θ̂ ‖ θ)·w(θ) dθ */
const meanDivergence: Criterion = (context, posterior) => {
  const { nodes } = posterior;
  const means = new MeanDivergence(context, (g) => nodes[g]);
  const at = { theta: Number.NaN };
  return {
    isExact: true,
    weigh({ theta }): NormalisedPosterior {
      at.theta = theta;
      posterior.update();
      means.use(theta, posterior);
      return posterior;
    },
    key: (): number => SHAPES * cellOf(at.theta) + (shapeKey(posterior, at.theta) & (SHAPES - 1)),
    ceiling: (g): number => ((nodes[g] - at.theta) * (nodes[g] - at.theta)) / 2,
    sums: (sums): void => means.all(sums),
    merit: (place): number => means.one(place),
  };
};

function weighted(
  name: string,
  description: string,
  criterion: Criterion,
  weighting: Weighting,
): RuleDefinition {
  return defineRule({
    name,
    description,
    create: (context): Selector =>
      memoised(
        context,
        selectorByShortlist(context, criterion(context, followPosterior(context, weighting))),
      ),
  });
}

/** Veerkamp and Berger (1997), van der Linden (1998), and Chang and Ying (1996). */
export const weightedRules: readonly RuleDefinition[] = [
  weighted("mlwi", "Most information, weighted by the likelihood", meanInformation, "likelihood"),
  weighted("mpwi", "Most information, weighted by the posterior", meanInformation, "posterior"),
  weighted(
    "kl-likelihood",
    "Most Kullback-Leibler information, weighted by the likelihood",
    meanDivergence,
    "likelihood",
  ),
  weighted(
    "kl-posterior",
    "Most Kullback-Leibler information, weighted by the posterior",
    meanDivergence,
    "posterior",
  ),
];
