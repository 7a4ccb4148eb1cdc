import { type Item, type ItemFault, type ItemInput, type ParameterValues, PHASES } from "./item.js";
import type { ItemModel, Parameter } from "./item-model.js";
import {
  allParameters,
  columnOf,
  hasParameter,
  isItemField,
  modelOf,
  numbersIn,
  statedValue,
  UNUSED_VALUES,
} from "./item-parameters.js";
import { BANK_LIMITS } from "./limits.js";
import { discrimination } from "./models/common-parameters.js";
import { findItemModel, itemModels } from "./models/registry.js";

/** As stated, or else the simplest logistic model with these asymptotes. */
export function modelName({ model, c = 0, d = 1 }: Pick<ItemInput, "model" | "c" | "d">): string {
  if (model !== undefined) return String(model);
  if (d !== 1) return "4PL";
  return c !== 0 ? "3PL" : "2PL";
}

/** Fills in the defaults of an item that `checkItem` has passed. */
export function completeItem(input: ItemInput): Item {
  const model = findItemModel(modelName(input)) as ItemModel;
  const slopes = Object.entries(input.slopes ?? {}).filter(([, slope]) => slope !== 0);
  const dimension = slopes.length > 1 ? undefined : (slopes[0]?.[0] ?? input.dimension);
  let parameters: ParameterValues | undefined;
  for (const { name, default: fallback } of model.parameters) {
    if (!isItemField(name))
      parameters = {
        ...parameters,
        [name]: structuredClone(statedValue(input, name) ?? (fallback as number)),
      };
  }
  return {
    id: input.id,
    model: model.name,
    a: slopes.length > 0 ? slopes.reduce((sum, [, slope]) => sum + slope, 0) : (input.a ?? UNUSED_VALUES.a),
    b: input.b ?? UNUSED_VALUES.b,
    c: input.c ?? UNUSED_VALUES.c,
    d: input.d ?? UNUSED_VALUES.d,
    thresholds: [...(input.thresholds ?? UNUSED_VALUES.thresholds)],
    ...(parameters && { parameters }),
    ...(input.se && { se: { ...input.se } }),
    D: input.D,
    ...(dimension !== undefined && { dimension }),
    ...(slopes.length > 1 && { slopes: Object.fromEntries(slopes) }),
    ...(input.pool !== undefined && { pool: input.pool }),
    attributes: { ...input.attributes },
  };
}

type Report = (column: string, problem: string, found?: unknown) => void;

function checkNumber(
  parameter: Parameter,
  value: number,
  input: ItemInput,
  column: string,
  report: Report,
): void {
  // Text that looks like a number is no number.
  const number = Number.isFinite(value) ? value : Number.NaN;
  const wanted = parameter.requirement?.(number, input) ?? (Number.isNaN(number) ? "a number" : undefined);
  if (wanted) report(column, `${parameter.label} must be ${wanted}`, value);
}

function checkParameter(parameter: Parameter, input: ItemInput, model: ItemModel, report: Report): void {
  const { name, label, list } = parameter;
  const value = statedValue(input, name);
  if (list) {
    const most = BANK_LIMITS.categories - list.first;
    if (!Array.isArray(value) || value.length === 0 || value.length > most)
      report(columnOf(parameter), `a ${model.name} item needs 1 to ${most} ${label}s`);
    else
      for (const [k, each] of value.entries())
        checkNumber(parameter, each, input, columnOf(parameter, k), report);
  } else if (value !== undefined) checkNumber(parameter, value as number, input, name, report);
  else if (parameter.default === undefined) report(name, `a ${model.name} item needs a ${label}`);
}

function checkSlopes(input: ItemInput, model: ItemModel, report: Report): void {
  const slopes = Object.entries(input.slopes ?? {}).filter(([, slope]) => slope !== 0);
  if (!hasParameter(model, "a")) report("a", `a ${model.name} item has no slopes by dimension`);
  else if (slopes.length === 0) report("a", "an item needs a slope above 0 on some dimension");
  for (const [name, slope] of slopes) checkNumber(discrimination, slope, input, `a_${name}`, report);
}

/** Refuses a value for a parameter that the item's model lacks. */
function checkUnused(parameter: Parameter, input: ItemInput, model: ItemModel, report: Report): void {
  const { name, label, list } = parameter;
  if (hasParameter(model, name)) return;
  const value = numbersIn(statedValue(input, name))[0];
  const unused = isItemField(name) && !list ? UNUSED_VALUES[name] : null;
  if (value === undefined || value === unused) return;
  if (list) {
    const names = itemModels.filter((each) => hasParameter(each, name)).map((each) => each.name);
    report("model", `an item with ${label}s needs its model stated as one of ${names.join(", ")}`);
  } else {
    const allowed = unused === null ? "empty" : `empty or ${unused}`;
    report(name, `a ${model.name} item has no ${label}, so ${name} must be ${allowed}`, value);
  }
}

function checkStandardErrors(item: Item, model: ItemModel, report: Report): void {
  for (const [name, value] of Object.entries(item.se ?? {})) {
    const parameter = model.parameters.find((each) => each.name === name);
    const errors = numbersIn(value);
    const count = numbersIn(statedValue(item, name)).length;
    if (!parameter) report(`se_${name}`, `a ${model.name} item has no parameter ${name}`);
    else if (errors.length !== count || Array.isArray(value) !== Boolean(parameter.list))
      report(`se_${columnOf(parameter)}`, `give one standard error for each ${parameter.label}, or none`);
    for (const [k, error] of errors.entries()) {
      if (parameter && !(Number.isFinite(error) && error >= 0))
        report(`se_${columnOf(parameter, k)}`, "a standard error must be a number of at least 0", error);
    }
  }
}

/** Everything that makes an item impossible. */
export function checkItem(input: ItemInput): ItemFault[] {
  const faults: ItemFault[] = [];
  const report: Report = (column, problem, found): void => {
    const shown = typeof found === "string" ? `"${found}"` : String(found);
    faults.push({ column, problem: found === undefined ? problem : `${problem}, found ${shown}` });
  };
  const { id, D, pool, slopes } = input;
  if (typeof id !== "string" || id === "") report("id", "an item needs an id, as text");
  if (!(typeof D === "number" && D >= 0.1 && D <= 10))
    report("D", "the scaling constant must be stated, usually 1 or 1.7", D);
  if (pool !== undefined && !PHASES.includes(pool))
    report("pool", "the pool must be initial or verification", pool);
  const model = findItemModel(modelName(input));
  if (!model) {
    const names = itemModels.map((each) => each.name).join(", ");
    report("model", `model "${input.model}" is not supported; use one of ${names}`);
    return faults;
  }
  for (const parameter of allParameters) checkUnused(parameter, input, model, report);
  // Under the wrong model, its parameters would be reported missing too.
  if (faults.some(({ column }) => column === "model")) return faults;
  for (const name in input.parameters) {
    if (isItemField(name) || !allParameters.some((each) => each.name === name))
      report(name, `a ${model.name} item has no ${name} among its \`parameters\``);
  }
  if (slopes) checkSlopes(input, model, report);
  for (const parameter of model.parameters)
    if (!(slopes && parameter.name === "a")) checkParameter(parameter, input, model, report);
  if (faults.length > 0 || !(model.check || input.se)) return faults;
  const item = completeItem(input);
  checkStandardErrors(item, model, report);
  return [...faults, ...(model.check?.(item) ?? [])];
}

/** Parameters that are possible, but more often come from a mistake or a failed calibration. */
export function itemWarnings(item: Item): ItemFault[] {
  const warnings: ItemFault[] = [];
  for (const parameter of modelOf(item).parameters) {
    for (const [k, value] of numbersIn(statedValue(item, parameter.name)).entries()) {
      const warning = parameter.warning?.(value, item);
      if (warning)
        warnings.push({
          column: columnOf(parameter, k),
          problem: `${parameter.label} ${Number(value.toPrecision(4))} ${warning}`,
        });
    }
  }
  if (item.D !== 1 && Math.abs(item.D - 1.7) > 0.01)
    warnings.push({ column: "D", problem: `scaling constant ${item.D} is neither 1 nor 1.7` });
  return warnings;
}

/** Items whose D is not that of most others on their dimension. 1.7 and 1.702 count as one. */
export function strayScales(items: readonly Item[]): (ItemFault & { readonly id: string })[] {
  const tallies = new Map<string | undefined, Map<string, number>>();
  for (const { dimension, D } of items) {
    const tally = tallies.get(dimension) ?? new Map<string, number>();
    tallies.set(dimension, tally.set(D.toFixed(1), (tally.get(D.toFixed(1)) ?? 0) + 1));
  }
  const commonest = new Map(
    [...tallies].map(([name, tally]) => [name, [...tally].sort((one, other) => other[1] - one[1])[0]]),
  );
  return items.flatMap(({ id, dimension, D }) => {
    const [usual, count] = commonest.get(dimension) as [string, number];
    if (D.toFixed(1) === usual) return [];
    const others = count === 1 ? "another item has" : `${count} other items have`;
    return { id, column: "D", problem: `its scaling constant is ${D}, but ${others} ${Number(usual)}` };
  });
}
