import { InputError, type Item, ItemBank, median, modelOf, sum } from "@thetakit/irt-core/internal";
import type { RunOptions } from "@thetakit/jobs";
import { requireConnection, requirePlacedGroups } from "./connections.js";
import type { GroupEstimate } from "./group-estimate.js";
import { type ItemNote, type ModelChoice, planItems } from "./item-plans.js";
import { likelyKeys } from "./likely-key.js";
import { type Fit, type FitSettings, fitItems, type ItemPlan } from "./mml/fit.js";
import { ItemFactor, type Scale } from "./mml/item-factor.js";
import { DEFAULT_PRIORS, type Priors } from "./mml/item-slots.js";
import { standardErrors } from "./mml/standard-errors.js";
import type { ResponseMatrix } from "./response-matrix.js";
import { reversedItems } from "./reversed-items.js";
import { negativeSlope, whyUnfit } from "./unfit-items.js";

export const MOST_PASSES = 500;
/** How many passes a fit needs is not known beforehand, so progress always shows this many still to go. */
const PASSES_AHEAD = 6;
/** Fewer items cannot tell their slopes from the spread of ability. */
const FEWEST_ITEMS = 3;
/** D·a. A reporting scale's units are small, so its slopes are below this. */
const FLAT = 0.2;

export interface CalibrationOptions extends ModelChoice {
  /** By the name of a parameter, on the logistic metric; an asymptote's is of its logit. `{}` is none. */
  readonly priors?: Priors;
  /** The number of quadrature nodes. By default, 61, or more if people's posteriors are too narrow for those. */
  readonly nodes?: number;
  /** Over the people, after which the run has not converged. Default: 500. */
  readonly mostPasses?: number;
  /** False leaves them out, for a fit that is only compared with another. */
  readonly standardErrors?: boolean;
  /** With more people than this, part of the standard errors' work is done on a sample. Default: 100,000. */
  readonly errorSample?: number;
}

export interface CalibratedItem extends Item {
  /** How many answered it. */
  readonly people: number;
  /** It was given as known, and was not estimated. */
  readonly fixed: boolean;
}

export interface Calibration {
  /** In the matrix's order. If the run did not converge there are none, and no groups. */
  readonly items: readonly CalibratedItem[];
  readonly dropped: readonly ItemNote[];
  readonly repaired: readonly ItemNote[];
  readonly groups: readonly GroupEstimate[];
  /** Of the answers to the items that were kept, without the priors. */
  readonly logLikelihood: number;
  readonly converged: boolean;
  /** If it did not converge: what was furthest from settling, such as `item "q7"`. */
  readonly unsettled?: string;
  readonly passes: number;
  readonly nodes: number;
  /** Each person's posterior mean and SD; NaN for someone who answered no item that was kept. */
  readonly abilities: Float32Array;
  readonly abilitySds: Float32Array;
}

type Plans = (ItemPlan | undefined)[];

/** The known items' metric. Their unit is kept, unless they are on a reporting scale. */
function scaleOf(known: readonly Item[]): Scale {
  if (known.length === 0) return { centre: 0, unit: 1, D: 1 };
  const curves = known.map((item) => modelOf(item).curve(item));
  const slope = median(curves.map((curve) => curve.slope));
  const unit = slope < FLAT ? 1 / slope : 1;
  const location = median(curves.map((curve) => curve.location));
  const centre = Math.abs(location) > 3 * unit ? location : 0;
  return { centre, unit, D: median(known.map(({ D }) => D)) };
}

function requireItems(plans: Plans, dropped: readonly ItemNote[], hasKnownItems: boolean): void {
  const count = plans.filter(Boolean).length;
  if (hasKnownItems || count >= FEWEST_ITEMS) return;
  const problem = `at least ${FEWEST_ITEMS} items are needed to set a scale, and ${count} can be calibrated`;
  throw new InputError([
    { problem },
    ...dropped.map(({ id, reason }) => ({ problem: `item "${id}" has ${reason}` })),
  ]);
}

/** Fits, moves unfit items from `plans` to `dropped`, and fits again, until none is left. */
async function fitSoundItems(
  matrix: ResponseMatrix,
  plans: Plans,
  dropped: ItemNote[],
  settings: FitSettings,
): Promise<Fit> {
  const hasKnownItems = settings.known.length > 0;
  for (let fit: Fit | undefined; ; ) {
    requireItems(plans, dropped, hasKnownItems);
    requireConnection(matrix, plans, hasKnownItems);
    fit = await fitItems(matrix, plans, settings, fit);
    if (!fit.converged) return fit;
    const reversed = hasKnownItems ? [] : await reversedItems(matrix, plans, fit, settings);
    const reasons = new Map(reversed.map(({ item, r }) => [item, negativeSlope(r)]));
    const before = dropped.length;
    for (const [item, id] of matrix.itemIds.entries()) {
      // Reversed items go first, since they can flatten all the others.
      const reason = reasons.size > 0 ? reasons.get(item) : whyUnfit(id, item, fit, settings.scale);
      if (!reason) continue;
      dropped.push({ id, reason });
      plans[item] = undefined;
    }
    if (dropped.length === before) return fit;
  }
}

/** The standard errors of each factor's figures, or the parameter that the answers do not determine. */
function errorsOf(
  matrix: ResponseMatrix,
  fit: Fit,
  scale: Scale,
  { onProgress }: RunOptions,
  sampleSize?: number,
): Promise<number[][] | number> {
  const { likelihood, groups } = fit;
  const items = likelihood.model.factors.slice(0, -groups.length).map((factor) => ({
    free: factor.free,
    at: (near: Float64Array): number[] => (factor instanceof ItemFactor ? factor.stated(near, scale) : []),
  }));
  const populations = groups.map((group) => ({
    free: group.free,
    at: (near: Float64Array): number[] =>
      Object.values(group.distribution(near)).map((value) => value * scale.unit),
  }));
  return standardErrors(
    matrix,
    fit,
    [...items, ...populations],
    (share) => onProgress?.("standard errors", share, 1),
    sampleSize,
  );
}

function estimatesOf(
  matrix: ResponseMatrix,
  plans: Plans,
  { likelihood, x, groups }: Fit,
  { known, scale, errors }: { known: readonly Item[]; scale: Scale; errors?: number[][] },
): Pick<Calibration, "items" | "groups"> {
  const knownById = new Map(known.map((item) => [item.id, item]));
  const items = matrix.itemIds.flatMap((id, item): CalibratedItem | [] => {
    const people = sum(plans[item]?.counts ?? []);
    const own = knownById.get(id);
    if (own) return { ...own, people, fixed: true };
    const factor = likelihood.model.factors[item];
    if (!(factor instanceof ItemFactor)) return [];
    const input = { ...factor.item(id, x, scale), se: errors && factor.named(errors[item]) };
    return { ...new ItemBank([input]).items[0], people, fixed: false };
  });
  return {
    items,
    groups: groups.map((group, g) => {
      const { mean, sd } = group.distribution(x);
      const se = errors?.[plans.length + g];
      return {
        name: matrix.groupNames[g],
        people: Math.round(sum(likelihood.counts[plans.length + g])),
        mean: scale.centre + scale.unit * mean,
        sd: scale.unit * sd,
        se: se && { mean: se[0], sd: se[1] },
      };
    }),
  };
}

/**
 * Estimates items that measure one ability, and each group's normal distribution of it, by marginal maximum likelihood
 * (Bock and Aitkin, 1981). Items that cannot be estimated are dropped, and the rest are fitted again without them.
 * @throws InputError
 */
export async function calibrate(
  matrix: ResponseMatrix,
  options: CalibrationOptions = {},
  work: RunOptions = {},
): Promise<Calibration> {
  const { known = [], priors = DEFAULT_PRIORS, nodes, mostPasses = MOST_PASSES } = options;
  const { plans, dropped, repaired } = planItems(matrix, options);
  const scale = scaleOf(known);
  let passes = 0;
  const onPass = (): boolean => {
    passes++;
    work.onProgress?.(`calibrating, pass ${passes}`, passes, passes + PASSES_AHEAD);
    return passes < mostPasses;
  };
  const settings = { known, scale, priors, nodes, runner: work.runner, onPass };
  const fit = await fitSoundItems(matrix, plans, dropped, settings);
  const { likelihood, step } = fit;
  const hasErrors = fit.converged && options.standardErrors !== false;
  const found = hasErrors ? await errorsOf(matrix, fit, scale, work, options.errorSample) : undefined;
  const [errors, undetermined] = typeof found === "number" ? [undefined, found] : [found, undefined];
  const converged = fit.converged && undetermined === undefined;
  const longest = step.reduce((most, value, j) => (Math.abs(value) > Math.abs(step[most]) ? j : most), 0);
  const abilities = likelihood.means.map((z) => scale.centre + scale.unit * z);
  const places = new Map(matrix.itemIds.map((id, item) => [id, item]));
  const placeOf = ({ id }: ItemNote): number => places.get(id) as number;
  dropped.sort((one, other) => placeOf(one) - placeOf(other));
  const keys = likelyKeys(matrix, dropped.map(placeOf), abilities);
  const estimates = converged
    ? estimatesOf(matrix, plans, fit, { known, scale, errors })
    : { items: [], groups: [], unsettled: likelihood.model.parameters[undetermined ?? longest].owner };
  requirePlacedGroups(estimates.groups);
  return {
    ...estimates,
    dropped: dropped.map((note, k) => (keys[k] === undefined ? note : { ...note, likelyKey: keys[k] })),
    repaired: repaired.filter((note) => plans[placeOf(note)]),
    logLikelihood: fit.logLikelihood,
    converged,
    passes,
    nodes: likelihood.nodes.length,
    abilities,
    abilitySds: likelihood.variances.map((variance) => scale.unit * Math.sqrt(variance)),
  };
}
