import {
  type Item,
  modelOf,
  numbersIn,
  type Parameter,
  type ParameterValues,
  parameterFields,
  parametersOf,
} from "@thetakit/irt-core/internal";

/** θ on the old scale is `slope`·θ + `intercept` of θ on the new one. */
export interface Transformation {
  readonly slope: number;
  readonly intercept: number;
}

/** The same item on the old scale, with the scaling constant `D`. Its standard errors move with its parameters. */
export function rescaleItem(item: Item, { slope, intercept }: Transformation, D = item.D): Item {
  const { parameters } = modelOf(item);
  const units = item.D / D;
  const slopeName = parameters.find(({ role }) => role === "slope")?.name ?? "";
  const moved = (values: ParameterValues, isError: boolean): ParameterValues => {
    const slopes = numbersIn(values[slopeName]);
    const move = (value: number, k: number, { role }: Parameter): number => {
      if (role === "slope") return (units * value) / slope;
      if (role === "location") return slope * value + (isError ? 0 : intercept);
      if (role !== "intercept") return value;
      const fromSlope = ((slopes[k] ?? 0) * intercept) / slope;
      // A bank holds no covariances, so the errors of an intercept and its slope count as independent.
      return units * (isError ? Math.hypot(value, fromSlope) : value - fromSlope);
    };
    const entries = parameters
      .filter(({ name }) => values[name] !== undefined)
      .map((parameter) => {
        const numbers = numbersIn(values[parameter.name]).map((value, k) => move(value, k, parameter));
        return [parameter.name, parameter.list ? numbers : numbers[0]];
      });
    return Object.fromEntries(entries);
  };
  const fields = parameterFields(moved(parametersOf(item), false));
  return { ...item, ...fields, ...(item.se && { se: moved(item.se, true) }), D } as Item;
}
