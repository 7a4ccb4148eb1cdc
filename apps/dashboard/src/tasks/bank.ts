import { formatOfBank } from "@thetakit/formats/internal";
import {
  allParameters,
  InputError,
  type Item,
  numbersIn,
  parametersOf,
  parameterTitle,
  usesParameter,
} from "@thetakit/irt-core/internal";
import type { BankOutput } from "@thetakit/operations/internal";
import type { Entries } from "../forms/entries.js";
import { wholeOf } from "./files.js";
import type { Cell, RowTable } from "./rows.js";

/** @throws InputError unless each file of a battery has a dimension of its own. */
export function checkSubtests({ texts, uploads }: Entries): void {
  const files = uploads.bank?.files ?? [];
  const dimensions = files.length > 1 ? files.map((_, k) => texts[`dimension${k}`]?.trim()) : [];
  for (const [k, dimension] of dimensions.entries()) {
    const file = files[k].name;
    if (!dimension) throw new InputError({ file, problem: "name the dimension that this file measures" });
    if (dimensions.indexOf(dimension) < k)
      throw new InputError({ file, problem: `another file is already the dimension "${dimension}"` });
  }
}

/** The format that each file's content shows, or undefined for one that cannot be read as it is. */
export function bankFormatsOf(files: readonly File[]): Promise<(string | undefined)[]> {
  const formatOf = async (file: File): Promise<string> =>
    formatOfBank({ ...(await wholeOf(file)), encoding: "windows-1252" });
  return Promise.all(files.map((file) => formatOf(file).catch(() => undefined)));
}

type ItemColumn = readonly [heading: string, cell: (item: Item) => Cell];

/** With the columns that some item has a use for. */
export function itemTable(output: unknown): RowTable {
  const { items } = output as BankOutput;
  const parameters = allParameters
    .filter((parameter) => items.some((item) => usesParameter(item, parameter)))
    .map(
      (parameter): ItemColumn => [
        parameterTitle(parameter),
        (item): Cell => numbersIn(parametersOf(item)[parameter.name]),
      ],
    );
  const labels: ItemColumn[] = [
    ["dimension", ({ dimension }): Cell => dimension],
    ["pool", ({ pool }): Cell => pool],
    ["content", ({ attributes }): Cell => attributes.content],
  ];
  const columns: ItemColumn[] = [
    ["item", ({ id }): Cell => id],
    ["model", ({ model }): Cell => model],
    ...parameters,
    ...labels.filter(([, cell]) => items.some(cell)),
  ];
  return {
    headings: columns.map(([heading]) => heading),
    rows: items.map((item) => columns.map(([, cell]) => cell(item))),
  };
}
