import {
  allParameters,
  columnOf,
  hasParameter,
  type Item,
  type ItemBank,
  modelOf,
  numbersIn,
  type ParameterValues,
} from "@thetakit/irt-core/internal";
import { type CsvCell, csvTable } from "../table/cells.js";
import type { BankPopulation } from "./bank-population.js";

type Column = [heading: string, cell: (item: Item) => CsvCell];

const own = <Value>(record: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined =>
  record && Object.hasOwn(record, key) ? record[key] : undefined;

/** The bank as CSV in the plain layout. Reading that gives the same items, to the last digit. */
export function writeBank({ items, dimensions }: ItemBank, population?: BankPopulation): string {
  const placeOf = ({ dimension, slopes }: Item): number =>
    slopes ? -1 : Math.max(dimensions.indexOf(dimension ?? ""), 0);
  const has = (item: Item, name: string): boolean => hasParameter(modelOf(item), name);
  const spread = (
    prefix: string,
    valueIn: (item: Item, name: string) => ParameterValues[string] | undefined,
  ): Column[] =>
    allParameters.flatMap((parameter) => {
      const numbers = (item: Item): readonly number[] => numbersIn(valueIn(item, parameter.name));
      const length = items.reduce((most, item) => Math.max(most, numbers(item).length), 0);
      return Array.from(
        { length },
        (_, k): Column => [prefix + columnOf(parameter, k), (item): CsvCell => numbers(item)[k]],
      );
    });
  const ifUsed = (columns: Column[]): Column[] =>
    columns.filter(([, cell]) => items.some((item) => cell(item) !== undefined));
  const attributes = [...new Set(items.flatMap((item) => Object.keys(item.attributes)))];
  const columns: Column[] = [
    ["id", (item): CsvCell => item.id],
    ["model", (item): CsvCell => item.model],
    ["a", (item): CsvCell => (item.slopes || !has(item, "a") ? undefined : item.a)],
    ...ifUsed(dimensions.map((name) => [`a_${name}`, (item): CsvCell => own(item.slopes, name)])),
    ["b", (item): CsvCell => item.b],
    ["c", (item): CsvCell => (has(item, "b") || has(item, "c") ? item.c : undefined)],
    ["d", (item): CsvCell => (has(item, "b") || has(item, "d") ? item.d : undefined)],
    ...spread("", (item, name) => (name === "thresholds" ? item.thresholds : item.parameters?.[name])),
    ...spread("se_", ({ se }, name) => se?.[name]),
    ...ifUsed([
      ["dimension", (item): CsvCell => item.dimension],
      ["pool", (item): CsvCell => item.pool],
      ["population_mean", (item): CsvCell => population?.mean[placeOf(item)]],
      [
        "population_sd",
        (item): CsvCell => population?.covariance[placeOf(item)]?.map(Math.sqrt)[placeOf(item)],
      ],
    ]),
    ...attributes.map((name): Column => [name, (item): CsvCell => own(item.attributes, name)]),
    ["D", (item): CsvCell => item.D],
  ];
  return csvTable(
    columns.map(([heading]) => heading),
    items.map((item) => columns.map(([, cell]) => cell(item))),
  );
}
