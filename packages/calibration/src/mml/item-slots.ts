import { type Item, type ItemModel, modelOf, type Parameter } from "@thetakit/irt-core/internal";
import { ItemFactor, isItemSlope, type Scale, type Slot } from "./item-factor.js";
import type { NormalPrior, ParameterList } from "./parameter-list.js";

/** On the logistic metric, where ability has an SD near 1. Locations and intercepts have no prior. */
export const DEFAULT_PRIORS = {
  /** Normal, so that a negative slope can show itself. */
  a: { mean: 1, sd: 1, isRelative: true },
  /** Of a category's slope less the first category's. */
  ak: { mean: 0, sd: 10 },
  /** Of its logit: 95% of it lies from 0.08 to 0.40. */
  c: { mean: -1.4, sd: 0.5 },
  /** Of its logit: 95% of it lies from 0.88 to 0.98. */
  d: { mean: 3, sd: 0.5 },
} as const satisfies Priors;

/** By the name of a model's parameter. */
export type Priors = Readonly<Record<string, NormalPrior | undefined>>;

/** An item to estimate. */
export interface NewItem {
  readonly id: string;
  readonly model: ItemModel;
  /** How many people gave each response. */
  readonly counts: readonly number[];
  /** The categories that need an added answer. */
  readonly empty: readonly number[];
}

export interface SlotContext {
  readonly parameters: ParameterList;
  readonly priors: Priors;
  readonly known: readonly Item[];
  readonly scale: Scale;
}

/** A logit of the population is about this much flatter than one person's, at a slope of 1. */
const FLATTENING = 1.2;
const SAME = 1e-3;

function startingValue({ name, role, list }: Parameter, place: number, counts: readonly number[]): number {
  const total = (part: readonly number[]): number => part.reduce((sum, count) => sum + count + 0.5, 0);
  if (role === "slope") return list ? place / Math.sqrt(counts.length - 1) : 1;
  if (role === "intercept") return Math.log(total([counts[place]]) / total([counts[0]]));
  if (role) return FLATTENING * Math.log(total(counts.slice(place + 1)) / total(counts.slice(0, place + 1)));
  return (DEFAULT_PRIORS as Priors)[name]?.mean ?? 0;
}

function commonValue(values: readonly number[]): number | undefined {
  return values.every((value) => Math.abs(value - values[0]) < SAME) ? values[0] : undefined;
}

/** A slope that may be left out of a bank is one that the items share, as in the Rasch models. */
export function hasCommonSlope({ parameters }: ItemModel): boolean {
  return parameters.some((parameter) => isItemSlope(parameter) && parameter.default !== undefined);
}

/** Says which of an item's numbers are its own, which it shares, and which the known items settle. */
export function newItemFactor({ id, model, counts }: NewItem, context: SlotContext): ItemFactor {
  const { parameters, priors, known, scale } = context;
  const slots = model.parameters.flatMap((parameter) => {
    const { name, role, list } = parameter;
    const add = (owner: string, place: number, start: number): number =>
      parameters.add({ key: `${owner} ${name} ${place}`, owner, start, prior: priors[name] });
    const start = (place: number): number => startingValue(parameter, place, counts);
    const own = (place: number): number => add(`item "${id}"`, place, start(place));
    const slotAt = (place: number): Pick<Slot, "offset" | "free"> => {
      if (isItemSlope(parameter) && hasCommonSlope(model)) {
        const slopes = known.flatMap((item) => (hasCommonSlope(modelOf(item)) ? item.D * item.a : []));
        const slope = commonValue(slopes.map((each) => each * scale.unit));
        return { offset: slope ?? 0, free: slope === undefined ? [add("the common slope", 0, 1)] : [] };
      }
      if (model.sharesSpacing && role === "location" && place > 0) {
        const alike = known.filter(
          (item) => item.model === model.name && item.thresholds.length === counts.length - 1,
        );
        const gap = commonValue(
          alike.map(({ D, a, thresholds }) => D * a * (thresholds[0] - thresholds[place])),
        );
        if (gap !== undefined) return { offset: gap, free: [own(0)] };
        const shared = add(`the steps of ${counts.length} categories`, place, start(place) - start(0));
        return { offset: 0, free: [own(0), shared] };
      }
      // Only differences from the first category can be told.
      return { offset: 0, free: list?.first === 0 && place === 0 ? [] : [own(place)] };
    };
    const length = list ? counts.length - list.first : 1;
    return Array.from({ length }, (_, place) => ({ parameter, place, ...slotAt(place) }));
  });
  return new ItemFactor(model, counts.length, slots);
}
