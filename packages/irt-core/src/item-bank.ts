import { FaultList } from "./fault-list.js";
import { InputError, type InputLocation } from "./input-error.js";
import type { Item, ItemInput, Phase } from "./item.js";
import { checkItem, completeItem } from "./item-checks.js";
import type { ItemCurve } from "./item-curve.js";
import { modelOf } from "./item-parameters.js";
import { BANK_LIMITS } from "./limits.js";

/** The name of the one dimension of a bank that names none. */
export const DEFAULT_DIMENSION = "theta";

/** One dimension's part in what an item measures. An item's weights sum to 1. */
export interface Loading {
  /** An index into `ItemBank.dimensions`. */
  readonly dimension: number;
  readonly weight: number;
}

/** Says where an item came from, for messages. */
export type ItemLocator = (index: number) => InputLocation;

function checkItems(inputs: readonly ItemInput[], locate: ItemLocator): void {
  const { file } = locate(0);
  if (inputs.length === 0) throw new InputError({ file, problem: "the bank has no items" });
  if (inputs.length > BANK_LIMITS.items) {
    throw new InputError({ file, problem: `a bank may hold at most ${BANK_LIMITS.items} items` });
  }
  const faults = new FaultList();
  const firstWithId = new Map<string, number>();
  const namesDimension = (input: ItemInput): boolean => (input.dimension ?? input.slopes) !== undefined;
  const dimensionsAreNamed = inputs.some(namesDimension);
  for (const [index, input] of inputs.entries()) {
    const found = checkItem(input);
    const first = firstWithId.get(input.id);
    if (first === undefined) firstWithId.set(input.id, index);
    else if (input.id) {
      const { row } = locate(first);
      const earlier = row === undefined ? `item ${first + 1}` : `row ${row}`;
      found.push({ column: "id", problem: `its id is already used by ${earlier}; give each item its own` });
    }
    if (dimensionsAreNamed && !namesDimension(input)) {
      found.push({ column: "dimension", problem: "other items name a dimension, so this one must too" });
    }
    for (const { column, problem } of found) {
      faults.add({
        ...locate(index),
        column,
        problem: input.id ? `item "${input.id}": ${problem}` : problem,
      });
    }
  }
  faults.throwIfAny();
}

const banksByItems = new WeakMap<readonly ItemInput[], ItemBank>();

/** Checked, immutable items. Everywhere else an item is its index here. */
export class ItemBank {
  /** Plain data, from which `ItemBank.of` gives the bank back. */
  readonly items: readonly Item[];
  readonly size: number;
  readonly curves: readonly ItemCurve[];
  /** Of any one item. */
  readonly mostCategories: number;
  /** In order of first appearance. */
  readonly dimensions: readonly string[];
  /** By item; one entry unless the item is cross-loading. */
  readonly loadings: readonly (readonly Loading[])[];
  readonly hasCrossLoadings: boolean;
  private readonly indexById: Map<string, number>;

  /** @throws InputError that lists every impossible item. */
  constructor(inputs: readonly ItemInput[], locate: ItemLocator = () => ({})) {
    checkItems(inputs, locate);
    this.items = Object.freeze(inputs.map((input) => Object.freeze(completeItem(input))));
    this.size = this.items.length;
    this.curves = this.items.map((item) => modelOf(item).curve(item));
    this.mostCategories = this.curves.reduce((most, { categories }) => Math.max(most, categories), 0);
    this.indexById = new Map(this.items.map((item, index) => [item.id, index]));
    const dimensions = new Map<string, number>();
    this.loadings = this.items.map(({ a, slopes, dimension = DEFAULT_DIMENSION }) =>
      (slopes ? Object.entries(slopes) : [[dimension, a] as const]).map(([name, slope]) => {
        if (!dimensions.has(name)) dimensions.set(name, dimensions.size);
        return { dimension: dimensions.get(name) as number, weight: slope / a };
      }),
    );
    if (dimensions.size > BANK_LIMITS.dimensions) {
      const problem = `a bank may have at most ${BANK_LIMITS.dimensions} dimensions, found ${dimensions.size}`;
      throw new InputError({ file: locate(0).file, column: "dimension", problem });
    }
    this.dimensions = [...dimensions.keys()];
    this.hasCrossLoadings = this.loadings.some((loadings) => loadings.length > 1);
    banksByItems.set(this.items, this);
  }

  /** The bank whose `items` these are, or a new one if they are a copy, as in a worker. */
  static of(items: readonly ItemInput[]): ItemBank {
    return banksByItems.get(items) ?? new ItemBank(items);
  }

  /** The index of the item with this id, or −1. */
  indexOf(id: string): number {
    return this.indexById.get(id) ?? -1;
  }

  /** The ability that an item's curve takes, given abilities in the order of `dimensions`. */
  abilityAlong(item: number, abilities: ArrayLike<number>): number {
    const loadings = this.loadings[item];
    let ability = 0;
    for (let k = 0; k < loadings.length; k++)
      ability += loadings[k].weight * abilities[loadings[k].dimension];
    return ability;
  }

  /** The items that may be given on one occasion, in ascending order. */
  pool(phase: Phase): number[] {
    return [...this.items.keys()].filter((index) => (this.items[index].pool ?? phase) === phase);
  }
}
