import type { Item, ItemFault, ItemInput, ParameterValues } from "./item.js";
import type { ItemCurve } from "./item-curve.js";

/** One parameter of an item model, or one list of them. Models that use the same name must mean the same by it. */
export interface Parameter {
  /** Its key in an item, and its column in a bank file unless it is a list. */
  readonly name: string;
  /** One value, in words, for messages and tables. */
  readonly label: string;
  /** A list's columns are numbered, as b1, b2, … are. */
  readonly list?: { readonly prefix: string; readonly first: number };
  /** A slope multiplies θ, and a location lies on its scale. An intercept is added to the product of θ and a slope. */
  readonly role?: "slope" | "location" | "intercept";
  /** Its value if it is left out. Without one it is required. */
  readonly default?: number;
  /** What the value "must be", unless it is. Any finite number passes without this. */
  requirement?(value: number, item: ItemInput): string | undefined;
  /** What is said of a value that is possible, but more often comes from a mistake or a failed calibration. */
  warning?(value: number, item: Item): string | undefined;
}

/** One entry of the registry of item models. */
export interface ItemModel {
  /** In capitals. */
  readonly name: string;
  readonly description: string;
  /** Its categories have no order: a higher one is not a better answer. */
  readonly isNominal?: boolean;
  /** In a calibration, its items share the distances between their thresholds. */
  readonly sharesSpacing?: boolean;
  readonly parameters: readonly Parameter[];
  /** Valid parameters of a typical item. */
  readonly example: ParameterValues;
  /** Faults that no parameter shows by itself. */
  check?(item: Item): ItemFault[];
  curve(item: Item): ItemCurve;
}
