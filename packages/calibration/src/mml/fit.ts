import { InputError, type Item, isNominal, mention, sum } from "@thetakit/irt-core/internal";
import type { Runner } from "@thetakit/jobs";
import type { ResponseMatrix } from "../response-matrix.js";
import type { Factor } from "./factor.js";
import { betterGrid, usualGrid } from "./grid.js";
import { GroupFactor } from "./group-factor.js";
import { knownFactor, type Scale } from "./item-factor.js";
import { type NewItem, newItemFactor, type Priors } from "./item-slots.js";
import { MarginalLikelihood } from "./marginal-likelihood.js";
import { type Maximum, maximise } from "./maximise.js";
import { PackedAnswers } from "./packed-answers.js";
import { ParameterList } from "./parameter-list.js";

/** Standard errors take memory as the square of this, and time as its cube. */
const MOST_PARAMETERS = 16_000;
const MOST_GRIDS = 8;

const LEFT_OUT: Factor = { rows: 0, free: [], evaluate: () => undefined };

/** What to do with an item of the matrix. Without a plan its answers are left out. */
export type ItemPlan = NewItem | { readonly known: Item; readonly counts: readonly number[] };

export interface FitSettings {
  /** All known items, answered or not. Without any, the first group is N(0, 1). */
  readonly known: readonly Item[];
  readonly scale: Scale;
  readonly priors: Priors;
  readonly nodes?: number;
  readonly runner?: Runner;
  /** Is told of each pass over the people, and returns false to stop. */
  onPass(): boolean;
}

export interface Fit extends Maximum {
  readonly likelihood: MarginalLikelihood;
  readonly groups: readonly GroupFactor[];
}

/** Estimates the new items and the groups, going on from an earlier fit if there is one. */
export async function fitItems(
  matrix: ResponseMatrix,
  plans: readonly (ItemPlan | undefined)[],
  settings: FitSettings,
  earlier?: Fit,
): Promise<Fit> {
  const { known, scale, runner, onPass } = settings;
  const parameters = new ParameterList();
  const items = plans.map((plan) => {
    if (!plan) return LEFT_OUT;
    return "known" in plan
      ? knownFactor(plan.known, scale)
      : newItemFactor(plan, { ...settings, parameters });
  });
  const groups = matrix.groupNames.map(
    (name, g) => new GroupFactor(name, g > 0 || known.length > 0 ? parameters : undefined),
  );
  if (parameters.all.length > MOST_PARAMETERS) {
    throw new InputError(
      `there are ${parameters.all.length} parameters to estimate, and at most ${MOST_PARAMETERS} can be; calibrate some of the items, and then the rest with those as ${mention("bank")}`,
    );
  }
  const answers = new PackedAnswers(
    matrix,
    items.map(({ rows }) => rows),
    plans.map((plan) => sum(plan?.counts ?? [])),
  );
  const emptyRows = plans.flatMap((plan, item) =>
    plan && "model" in plan ? plan.empty.map((k) => answers.firstRows[item] + k) : [],
  );
  const knownSlopes = plans.flatMap((plan) =>
    plan && "known" in plan && !isNominal(plan.known) ? plan.known.D * plan.known.a * scale.unit : [],
  );
  const model = {
    factors: [...items, ...groups],
    groupCount: groups.length,
    parameters: parameters.all,
    knownSlopes,
    emptyRows,
  };
  const before = new Map(earlier?.likelihood.model.parameters.map(({ key }, j) => [key, earlier.x[j]]));
  let x: Float64Array = Float64Array.from(parameters.all, ({ key, start }) => before.get(key) ?? start);
  let nodes = earlier?.likelihood.nodes ?? usualGrid(settings.nodes);
  for (let grids = 1; ; grids++) {
    const likelihood = new MarginalLikelihood(model, answers, nodes, runner);
    const maximum = await maximise(likelihood, x, onPass);
    x = maximum.x;
    const distributions = groups.map((group) => group.distribution(x));
    const better = betterGrid(nodes, distributions, likelihood.variances, settings.nodes);
    if (!better || !maximum.converged) return { ...maximum, likelihood, groups };
    if (grids === MOST_GRIDS) return { ...maximum, converged: false, likelihood, groups };
    nodes = better;
  }
}
