import { type Fault, FaultList, InputError, nameKey, PHASES } from "@thetakit/irt-core/internal";
import type { InputFile } from "../input.js";
import { findColumn, ITEM_HEADINGS, quoted } from "../names.js";
import { parseNumber } from "../table/cells.js";
import { collectTable, type Table, type TableRow } from "../table/table.js";
import { idColumn, isReservedHeading } from "./columns.js";
import type { DraftEntry, DraftItem } from "./draft.js";
import { HEADINGS, OTHER_ID_HEADINGS } from "./headings.js";
import { ColumnNames } from "./rename-columns.js";
import { poolNamed } from "./table-items.js";

const PARAMETER_HEADINGS = [HEADINGS.a, HEADINGS.b, HEADINGS.c, HEADINGS.d].flat();
const OWN_COLUMNS = ["content", "pool", "dimension"];

/** The columns to join, with their names in the bank. */
function joinedColumns({ file, header, headerRow: row }: Table, id: number): Map<string, number> {
  const columns = new Map<string, number>();
  for (const [index, column] of header.entries()) {
    if (index === id || column === "") continue;
    const name = OWN_COLUMNS.find((own) => own === nameKey(column)) ?? column;
    if (isReservedHeading(column)) {
      const problem = "this name is kept for item parameters, which come from the bank; rename or delete it";
      throw new InputError({ file, row, column, problem });
    }
    if (columns.has(name))
      throw new InputError({ file, row, column, problem: "two columns have this heading" });
    columns.set(name, index);
  }
  return columns;
}

function join(
  item: DraftItem,
  values: Map<string, string>,
  fault: (column: string, problem: string) => void,
): DraftItem {
  const { pool: poolCell = "", dimension, ...attributes } = Object.fromEntries(values);
  const pool = poolNamed(poolCell);
  if (pool !== undefined && !PHASES.includes(pool)) {
    fault("pool", `the pool must be initial or verification, found ${quoted(poolCell)}`);
    return item;
  }
  for (const [column, ours, theirs] of [
    ["pool", item.pool, pool],
    ["dimension", item.dimension, dimension],
  ]) {
    if (ours && theirs && ours !== theirs) {
      fault(
        column as string,
        `the bank gives item ${quoted(item.id)} ${quoted(ours)}, not ${quoted(theirs)}`,
      );
    }
  }
  return {
    ...item,
    pool: item.pool ?? pool,
    dimension: item.dimension ?? dimension,
    attributes: { ...item.attributes, ...attributes },
  };
}

/** Gives each item the columns of its row in a second file. Returns warnings. */
export async function joinAttributes(
  input: InputFile,
  entries: readonly DraftEntry[],
  faults: FaultList,
  names: ColumnNames,
  dropped: readonly string[],
): Promise<Fault[]> {
  const isHeading = (cell: string): boolean =>
    [...ITEM_HEADINGS, ...OWN_COLUMNS].includes(nameKey(cell)) || names.isHeading(cell);
  const table = names.applyTo(await collectTable(input, faults, { isHeading }));
  const { file, header } = table;
  const id = idColumn(header) < 0 ? findColumn(header, OTHER_ID_HEADINGS) : idColumn(header);
  if (id < 0)
    throw new InputError({ file, row: table.headerRow, problem: "there is no column id to join by" });
  const columns = [...joinedColumns(table, id)];
  const rowsById = new Map<string, TableRow>();
  for (const { row, cells } of table.rows) {
    const first = rowsById.get(cells[id]);
    if (!first) rowsById.set(cells[id], { row, cells });
    else
      faults.add({
        file,
        row,
        column: header[id],
        problem: `item ${quoted(cells[id])} is also in row ${first.row}`,
      });
  }
  for (const entry of entries) {
    const found = rowsById.get(entry.item.id);
    if (!found) {
      faults.add({ file, problem: `item ${quoted(entry.item.id)} of the bank has no row here` });
      continue;
    }
    const { row, cells } = found;
    const values = new Map(
      columns.flatMap(([name, at]) => (cells[at] === "" ? [] : [[name, cells[at]] as const])),
    );
    entry.item = join(entry.item, values, (column, problem) => faults.add({ file, row, column, problem }));
  }
  for (const known of [...entries.map(({ item }) => item.id), ...dropped]) rowsById.delete(known);
  const [unused] = rowsById.keys();
  const alike = columns
    .filter(
      ([name, at]) =>
        PARAMETER_HEADINGS.includes(nameKey(name)) &&
        table.rows.some(({ cells }) => parseNumber(cells[at]) % 1),
    )
    .map(([column]) => ({
      file,
      column,
      problem: "this is read as an attribute; parameters come from the bank",
    }));
  if (unused === undefined) return alike;
  return [
    ...alike,
    {
      file,
      problem: `rows for items not in the bank were ignored: ${rowsById.size}, such as ${quoted(unused)}`,
    },
  ];
}

/** What a table of attributes can say of an item. */
export type ItemLabels = Pick<DraftItem, "dimension" | "pool" | "attributes">;

/** The labels of items that are in no bank yet. @throws InputError */
export async function readItemLabels(input: InputFile, ids: readonly string[]): Promise<ItemLabels[]> {
  const entries: DraftEntry[] = ids.map((id, row) => ({ item: { id }, row, sound: true }));
  const faults = new FaultList();
  await joinAttributes(input, entries, faults, new ColumnNames(), []);
  faults.throwIfAny();
  return entries.map(({ item }) => item);
}
