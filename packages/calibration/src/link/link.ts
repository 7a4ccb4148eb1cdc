import {
  correlation,
  evenGrid,
  InputError,
  type Item,
  ItemBank,
  jackknifeSe,
  median,
  mention,
  normalWeights,
  quotedList,
  standardDeviation,
} from "@thetakit/irt-core/internal";
import { type Population, plausiblePopulation } from "../analysis/posterior.js";
import { Anchor, type Weighting } from "./anchor.js";
import { discrepancyOf, LEAST_ANCHORS, stableAnchors } from "./drift.js";
import { LINK_METHODS, type LinkMethod, slopeRatio, transformationBy } from "./methods.js";
import { rescaleItem, type Transformation } from "./rescale.js";

const NODES = evenGrid(-4, 4, 41);
const FEW_ANCHORS = 10;
const MOST_JACKKNIFE_GROUPS = 20;
/** Anchors this far apart, whose difficulties correlate this little, are different items. */
const UNRELATED = { distance: 0.08, correlation: 0.7 };
/** A wrong D puts a factor of 1.7 between the slopes that discriminations and difficulties imply. */
const SUSPECT_SLOPE_FACTOR = 1.4;

export interface LinkOptions {
  /** Default: "stocking-lord". */
  readonly method?: LinkMethod;
  /** Ids of the items that may serve as anchors. Default: all that both banks hold. */
  readonly anchors?: readonly string[];
  /** Uses every anchor, drifted or not. */
  readonly keepDrifted?: boolean;
  /** By dimension of the old bank, the population over which curves are compared. Default: N(0, 1), or near the items. */
  readonly populations?: readonly Population[];
}

/** A common item's two calibrations, both on the old scale and with its D. */
export interface AnchorComparison {
  readonly id: string;
  readonly drifted: boolean;
  /** Root mean square difference between its two curves. */
  readonly distance: number;
  readonly old: { readonly slope: number; readonly location: number };
  readonly linked: { readonly slope: number; readonly location: number };
}

export interface Link extends Transformation {
  readonly method: LinkMethod;
  /** From the choice of anchors, by the jackknife. */
  readonly slopeSe: number;
  readonly interceptSe: number;
  /** Ids of the common items that set the scale, and of those that were set aside. */
  readonly anchors: readonly string[];
  readonly drifted: readonly string[];
  /** What each method gives on the same anchors. */
  readonly methods: readonly (Transformation & { readonly method: LinkMethod })[];
  readonly comparisons: readonly AnchorComparison[];
  readonly warnings: readonly string[];
  /** All the new bank's items, on the old scale and its dimension. */
  readonly items: readonly Item[];
  /** The old bank's on that dimension, if it was given. The same prior gives the same scores from either bank. */
  readonly population?: Population;
}

function weightingFor({ mean, sd }: Population): Weighting {
  return { nodes: NODES.map((z) => mean + sd * z), weights: normalWeights(NODES) };
}

function commonIds(bank: ItemBank, old: ItemBank, options: LinkOptions): string[] {
  const isCommon = (id: string): boolean => bank.indexOf(id) >= 0 && old.indexOf(id) >= 0;
  const absent = options.anchors?.filter((id) => !isCommon(id)) ?? [];
  if (absent.length > 0)
    throw new InputError(
      `${mention("anchors")} names items that are not in both banks: ${quotedList(absent)}`,
    );
  return [...new Set(options.anchors ?? bank.items.map(({ id }) => id).filter(isCommon))];
}

function commonItems(
  bank: ItemBank,
  old: ItemBank,
  ids: readonly string[],
  weighting: Weighting,
  warnings: string[],
): Anchor[] {
  const anchors: Anchor[] = [];
  const unlike: string[] = [];
  for (const id of ids) {
    const [here, there] = [bank.indexOf(id), old.indexOf(id)];
    const curves = [bank.curves[here], old.curves[there]] as const;
    if (curves[0].categories !== curves[1].categories) unlike.push(id);
    else anchors.push(new Anchor([bank.items[here], old.items[there]], ...curves, weighting));
  }
  if (unlike.length > 0)
    warnings.push(
      `these items have other categories in the old bank, and are no anchors: ${quotedList(unlike)}`,
    );
  if (anchors.length >= LEAST_ANCHORS) return anchors;
  const found = anchors.length > 0 ? `only ${quotedList(anchors.map(({ id }) => id))}` : "none";
  throw new InputError(
    `a link needs at least ${LEAST_ANCHORS} items with the same id and categories in both banks, found ${found}. ` +
      `The new bank's ids begin with "${bank.items[0].id}", and the old one's with "${old.items[0].id}"`,
  );
}

function checkAgreement(
  anchors: readonly Anchor[],
  transformation: Transformation,
  warnings: string[],
): void {
  const [fresh, old] = [0, 1].map((side) =>
    anchors.flatMap(({ locations }) => locations.map((pair) => pair[side])),
  );
  const agreement = correlation(fresh, old);
  const distance = median(anchors.map((anchor) => discrepancyOf(anchor, transformation).distance));
  if (agreement < UNRELATED.correlation && !(distance < UNRELATED.distance)) {
    throw new InputError(
      `the common items do not look like the same items: their difficulties in the two banks correlate ${agreement.toFixed(2)}. ` +
        `Check the ids, or name the true anchors with ${mention("anchors")}`,
    );
  }
  if (!(transformation.slope > 0 && transformation.slope < Infinity))
    throw new InputError(
      `these anchors do not determine the scale; add some, or try another ${mention("method")}`,
    );
  const remodelled = anchors.filter(({ hasOneModel }) => !hasOneModel).map(({ id }) => id);
  const factor = slopeRatio(anchors) / (standardDeviation(old) / standardDeviation(fresh));
  if (agreement > 0.95 && Math.max(factor, 1 / factor) > SUSPECT_SLOPE_FACTOR) {
    const doubt = `the anchors' discriminations imply ${factor.toFixed(2)} times the slope that their difficulties do; check each bank's scaling constant D`;
    // Chance among few anchors, or a change of model, can do the same.
    if (anchors.length >= FEW_ANCHORS && remodelled.length === 0) throw new InputError(doubt);
    warnings.push(doubt);
  }
  if (remodelled.length > 0)
    warnings.push(
      `these anchors have another model in the old bank, which can bias the link: ${quotedList(remodelled)}`,
    );
}

/** Leaves out each anchor, or each of some groups of them, in turn (Monseur and Berezner, 2007). */
function jackknife(method: LinkMethod, anchors: readonly Anchor[]): Pick<Link, "slopeSe" | "interceptSe"> {
  const groups = Math.min(anchors.length, MOST_JACKKNIFE_GROUPS);
  const replicates = Array.from({ length: groups }, (_, group) =>
    transformationBy(
      method,
      anchors.filter((_anchor, k) => k % groups !== group),
    ),
  );
  const errorOf = (name: keyof Transformation): number =>
    jackknifeSe(replicates.map((replicate) => replicate[name]));
  return { slopeSe: errorOf("slope"), interceptSe: errorOf("intercept") };
}

/** Puts a bank on the scale of an older one, through the items that both hold. @throws InputError if they cannot link them. */
export function linkBanks(bank: ItemBank, old: ItemBank, options: LinkOptions = {}): Link {
  const { method = "stocking-lord", keepDrifted = false } = options;
  if (bank.dimensions.length > 1) {
    throw new InputError(
      `the new bank has several dimensions (${quotedList(bank.dimensions)}), each with a scale of its own; link one at a time`,
    );
  }
  const warnings: string[] = [];
  const ids = commonIds(bank, old, options);
  const oldItems = ids.map((id) => old.items[old.indexOf(id)]);
  if (oldItems.some(({ dimension, slopes }) => slopes || dimension !== oldItems[0].dimension))
    throw new InputError("the common items measure several dimensions of the old bank; link one at a time");
  const dimension = oldItems[0]?.dimension;
  const population = options.populations?.[Math.max(old.dimensions.indexOf(dimension ?? ""), 0)];
  const common = commonItems(bank, old, ids, weightingFor(population ?? plausiblePopulation(old)), warnings);
  const anchors = keepDrifted ? common : stableAnchors(common);
  const methods = LINK_METHODS.map((name) => ({ method: name, ...transformationBy(name, anchors) }));
  const transformation = methods[LINK_METHODS.indexOf(method)];
  checkAgreement(common, transformation, warnings);
  if (anchors.length < FEW_ANCHORS)
    warnings.push(`the link rests on only ${anchors.length} anchors, among which drift is hard to see`);
  const { slope, intercept } = transformation;
  const { D } = oldItems[0];
  const isAnchor = new Set(anchors);
  const comparisons = common.map((anchor) => ({
    id: anchor.id,
    drifted: !isAnchor.has(anchor),
    distance: discrepancyOf(anchor, transformation).distance,
    old: { slope: anchor.oldCurve.slope / D, location: anchor.oldCurve.location },
    linked: {
      slope: anchor.newCurve.slope / slope / D,
      location: slope * anchor.newCurve.location + intercept,
    },
  }));
  return {
    ...transformation,
    ...jackknife(method, anchors),
    anchors: anchors.map(({ id }) => id),
    drifted: comparisons.filter(({ drifted }) => drifted).map(({ id }) => id),
    methods,
    comparisons,
    warnings,
    items: new ItemBank(
      bank.items.map((item) => ({
        ...rescaleItem(item, transformation, D),
        ...(dimension && { dimension }),
      })),
    ).items,
    population,
  };
}
