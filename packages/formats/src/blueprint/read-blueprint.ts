import { type Blueprint, blueprintSchema } from "@thetakit/engine/internal";
import { FaultList, InputError, nameKey } from "@thetakit/irt-core/internal";
import { usualSpellings } from "../bank/spellings.js";
import { readDocument } from "../document/read-document.js";
import type { InputFile } from "../input.js";
import { findColumn, quoted } from "../names.js";
import { collectTable, isWorkbook } from "../table/table.js";
import { readText } from "../text.js";
import { PASSAGE_COLUMN, readConstraintTable } from "./constraint-table.js";

/** A line that starts as only YAML or JSON would. */
const DOCUMENT = /^[ \t]*([{[]|- |(constraints|passages)[ \t]*:)/m;

/** Reads a blueprint from YAML or JSON, or from TestDesign's table of constraints. */
export async function readBlueprint(file: InputFile): Promise<Blueprint> {
  const isDocument = !isWorkbook(file.bytes) && DOCUMENT.test(await readText(file));
  return isDocument ? readDocument(file, blueprintSchema) : readConstraintTable(file);
}

/** Adds a table with a row for each passage, such as TestDesign's stimulus attributes. */
export async function withPassageAttributes(blueprint: Blueprint, input: InputFile): Promise<Blueprint> {
  const { passages = PASSAGE_COLUMN } = blueprint;
  const headings = [nameKey(passages), "stid", "passage", "passageid", "stimulus", "id"];
  const faults = new FaultList();
  const { file, header, headerRow, rows } = await collectTable(input, faults, {
    isHeading: (cell) => headings.includes(nameKey(cell)),
  });
  if (blueprint.passageAttributes)
    throw new InputError({
      file,
      problem: "the blueprint already gives its passages' attributes; keep one of the two",
    });
  const id = findColumn(header, headings);
  if (id < 0)
    throw new InputError({
      file,
      row: headerRow,
      problem: `there is no column ${passages} to name the passages`,
    });
  const repeated = header.find((name, at) => name !== "" && header.indexOf(name) < at);
  if (repeated)
    faults.add({ file, row: headerRow, column: repeated, problem: "two columns have this heading" });
  const spellings = header.map((_, at) =>
    usualSpellings(at === id ? [] : rows.map(({ cells }) => cells[at])),
  );
  const attributes = new Map<string, Record<string, string>>();
  for (const { row, cells } of rows) {
    if (attributes.has(cells[id]))
      faults.add({ file, row, problem: `passage ${quoted(cells[id])} is listed twice` });
    attributes.set(
      cells[id],
      Object.fromEntries(
        header.flatMap((name, at) =>
          name === "" ? [] : [[name, spellings[at].get(cells[at]) ?? cells[at]]],
        ),
      ),
    );
  }
  faults.throwIfAny();
  return { ...blueprint, passages, passageAttributes: Object.fromEntries(attributes) };
}
