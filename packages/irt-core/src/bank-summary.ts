import type { Item, ItemFault, Phase } from "./item.js";
import { PHASES } from "./item.js";
import type { ItemBank } from "./item-bank.js";
import { itemWarnings, strayScales } from "./item-checks.js";
import type { Parameter } from "./item-model.js";
import { allParameters, numbersIn, parametersOf, statedValue, usesParameter } from "./item-parameters.js";
import { evenGrid } from "./response-table.js";
import { countsOf, mean } from "./summaries.js";

/** Below this information, the error exceeds 0.32, and reliability in a standard population is under 0.9. */
const THIN_INFORMATION = 10;
/** Thin stretches are sought between minus this and this, where nearly all of a standard population lies. */
const CHECKED_ABILITY = 3;
const GRID = Array.from(evenGrid(-40, 40, 81), (tenths) => tenths / 10);

export interface ParameterRange {
  /** Its name, such as a or thresholds. */
  readonly parameter: string;
  readonly count: number;
  readonly min: number;
  readonly mean: number;
  readonly max: number;
}

/** The items that measure one dimension on one occasion. */
export interface PoolSummary {
  readonly dimension: string;
  /** Null if the bank has no pools. Otherwise an item without one counts in both. */
  readonly pool: Phase | null;
  readonly items: number;
  /** The people whom it is to measure, if they are not a standard population. */
  readonly population?: { readonly mean: number; readonly sd: number };
  /** Test information at each of `BankSummary.abilities`, with all dimensions at that ability. */
  readonly information: readonly number[];
  /** Where even all these items together give less than `BankSummary.thinInformation`. */
  readonly thin: readonly { readonly from: number; readonly to: number }[];
}

export interface SuspiciousItem extends ItemFault {
  readonly id: string;
}

export interface NameCount {
  readonly name: string;
  readonly items: number;
}

/** What a psychometrician checks first. It is plain data. */
export interface BankSummary {
  readonly items: number;
  readonly models: readonly NameCount[];
  readonly content: readonly NameCount[];
  /** The values of D in use. */
  readonly scales: readonly number[];
  readonly ranges: readonly ParameterRange[];
  readonly abilities: readonly number[];
  readonly thinInformation: number;
  readonly pools: readonly PoolSummary[];
  readonly suspicious: readonly SuspiciousItem[];
}

function counts(names: readonly (string | undefined)[]): NameCount[] {
  return [...countsOf(names.filter((name) => name !== undefined))].map(([name, items]) => ({ name, items }));
}

function ranges(items: readonly Item[]): ParameterRange[] {
  const valuesOf = (parameter: Parameter): number[] => {
    const values: number[] = [];
    for (const item of items)
      if (usesParameter(item, parameter)) values.push(...numbersIn(statedValue(item, parameter.name)));
    return values;
  };
  return allParameters
    .map((parameter) => [parameter.name, valuesOf(parameter)] as const)
    .filter(([, values]) => values.length > 0)
    .map(([parameter, values]) => ({
      parameter,
      count: values.length,
      min: values.reduce((least, value) => Math.min(least, value)),
      mean: mean(values),
      max: values.reduce((most, value) => Math.max(most, value)),
    }));
}

function thinStretches(information: readonly number[]): PoolSummary["thin"] {
  const isThin = (g: number): boolean =>
    Math.abs(GRID[g]) <= CHECKED_ABILITY && information[g] < THIN_INFORMATION;
  const stretches: { from: number; to: number }[] = [];
  for (const [g, ability] of GRID.entries()) {
    if (!isThin(g)) continue;
    if (isThin(g - 1)) stretches[stretches.length - 1].to = ability;
    else stretches.push({ from: ability, to: ability });
  }
  return stretches;
}

function poolSummaries(bank: ItemBank, pool: Phase | null): PoolSummary[] {
  const sums = bank.dimensions.map((dimension) => ({
    dimension,
    pool,
    items: 0,
    information: GRID.map(() => 0),
  }));
  for (const item of bank.pool(pool ?? "initial")) {
    for (const { dimension, weight } of bank.loadings[item]) {
      const sum = sums[dimension];
      sum.items++;
      for (let g = 0; g < GRID.length; g++)
        sum.information[g] += weight ** 2 * bank.curves[item].information(GRID[g]);
    }
  }
  return sums.map((sum) => ({ ...sum, thin: thinStretches(sum.information) }));
}

/** Items with implausible parameters, and copies: estimates that agree to many digits are a pasted row. */
function suspiciousItems(items: readonly Item[]): SuspiciousItem[] {
  const firstWith = new Map<string, string>();
  return items.flatMap((item) => {
    const { id } = item;
    const found = itemWarnings(item);
    const parameters = Object.values(parametersOf(item)).join();
    const twin = firstWith.get(parameters);
    if (twin === undefined) firstWith.set(parameters, id);
    else if (parameters.replace(/[^1-9]/g, "").length >= 8) {
      found.push({ column: "a", problem: `it has the same parameters as item "${twin}"` });
    }
    return found.map((fault) => ({ id, ...fault }));
  });
}

/** `populations` go by dimension. One that lies mostly outside the summary's abilities is passed over. */
export function summariseBank(
  bank: ItemBank,
  populations: readonly PoolSummary["population"][] = [],
): BankSummary {
  const within = populations.map((one) =>
    one && Math.abs(one.mean) + one.sd <= CHECKED_ABILITY + 1 ? one : undefined,
  );
  const { items } = bank;
  const pools = items.some(({ pool }) => pool) ? PHASES : [null];
  return {
    items: items.length,
    models: counts(items.map(({ model }) => model)),
    content: counts(items.map(({ attributes }) => attributes.content)),
    scales: [...new Set(items.map(({ D }) => D))],
    ranges: ranges(items),
    abilities: GRID,
    thinInformation: THIN_INFORMATION,
    pools: pools.flatMap((pool) =>
      poolSummaries(bank, pool).map((one, k) => ({ ...one, population: within[k] })),
    ),
    suspicious: [...strayScales(items), ...suspiciousItems(items)],
  };
}
