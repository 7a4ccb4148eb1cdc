import { FaultList, InputError, type ItemBank, LARGEST_ABILITY, nameKey } from "@thetakit/irt-core/internal";
import type { InputFile } from "./input.js";
import { findColumn, quoted } from "./names.js";
import { parseNumber } from "./table/cells.js";
import { readTable } from "./table/table.js";

/**
 * Reads a row of abilities for each person, in the order of the bank's dimensions. A column is headed by its
 * dimension, as `VERB` or `theta_VERB`; with one dimension, also by `ability` or `theta`. Others are ignored.
 */
export async function readAbilities(input: InputFile, { dimensions }: ItemBank): Promise<number[][]> {
  const { file, header, headerRow, rows } = await readTable(input);
  const columns = dimensions.map((dimension) => {
    const names = [...(dimensions.length === 1 ? ["ability", "theta"] : []), dimension, `theta_${dimension}`];
    const column = findColumn(header, names.map(nameKey));
    if (column >= 0) return column;
    throw new InputError({ file, row: headerRow, problem: `no column is headed ${quoted(dimension)}` });
  });
  const faults = new FaultList();
  if (rows.length === 0) faults.add({ file, problem: "there are no abilities" });
  const abilities = rows.map(({ row, cells }) =>
    columns.map((column) => {
      const ability = parseNumber(cells[column]);
      if (!(Math.abs(ability) <= LARGEST_ABILITY)) {
        faults.add({
          file,
          row,
          column: header[column],
          problem: `an ability must be a number, found ${quoted(cells[column])}`,
        });
      }
      return ability;
    }),
  );
  faults.throwIfAny();
  return abilities;
}
