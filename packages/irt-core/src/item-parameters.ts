import type { Item, ItemInput, ParameterValues } from "./item.js";
import type { ItemModel, Parameter } from "./item-model.js";
import { findItemModel, itemModels } from "./models/registry.js";

/** The parameters that are fields of every item, with their values under a model that lacks them. */
export const UNUSED_VALUES = { a: 1, b: null, c: 0, d: 1, thresholds: [] } as const;

const FIELDS = new Set(Object.keys(UNUSED_VALUES));

/** Of all models, each name once. */
export const allParameters: readonly Parameter[] = itemModels
  .flatMap(({ parameters }) => parameters)
  .filter(({ name }, k, all) => all.findIndex((other) => other.name === name) === k);

export function isItemField(name: string): name is keyof typeof UNUSED_VALUES {
  return FIELDS.has(name);
}

export function modelOf({ model }: Item): ItemModel {
  return findItemModel(model) as ItemModel;
}

export function hasParameter({ parameters }: ItemModel, name: string): boolean {
  return parameters.some((parameter) => parameter.name === name);
}

export function statedValue(item: ItemInput, name: string): ParameterValues[string] | undefined {
  if (name === "b") return item.b ?? undefined;
  return isItemField(name) ? (item[name] as number) : item.parameters?.[name];
}

/** The parameters of the item's model. */
export function parametersOf(item: Item): ParameterValues {
  const values: Record<string, ParameterValues[string]> = {};
  for (const { name } of modelOf(item).parameters) values[name] = statedValue(item, name) as number;
  return values;
}

/** The same, with each number changed. */
export function mapParameters(
  item: Item,
  change: (value: number, parameter: Parameter) => number,
): ParameterValues {
  const entries = modelOf(item).parameters.map((parameter) => {
    const values = numbersIn(statedValue(item, parameter.name)).map((value) => change(value, parameter));
    return [parameter.name, parameter.list ? values : values[0]];
  });
  return Object.fromEntries(entries);
}

/** Whether the item's model has the parameter. An asymptote at its default counts as none. */
export function usesParameter(item: Item, { name, role, default: fallback }: Parameter): boolean {
  return hasParameter(modelOf(item), name) && (role !== undefined || statedValue(item, name) !== fallback);
}

/** Parameters by name, as the fields of an item. */
export function parameterFields(values: ParameterValues): Partial<ItemInput> {
  const entries = Object.entries(values);
  const others = entries.filter(([name]) => !isItemField(name));
  return {
    ...Object.fromEntries(entries.filter(([name]) => isItemField(name))),
    ...(others.length > 0 && { parameters: Object.fromEntries(others) }),
  };
}

/** The column of a bank file that holds a parameter, or the one at this place in its list. */
export function columnOf({ name, list }: Parameter, place = 0): string {
  return list ? list.prefix + (list.first + place) : name;
}

/** For tables and lists, as in "upper asymptote" or "thresholds". */
export function parameterTitle({ label, list }: Parameter): string {
  return list ? `${label}s` : label;
}

/** The numbers in a parameter's value: none, one or a list. */
export function numbersIn(value: ParameterValues[string] | undefined): readonly number[] {
  return Array.isArray(value) ? value : value === undefined ? [] : [value as number];
}
