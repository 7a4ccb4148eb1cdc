import { findColumn } from "../../names.js";
import type { BankFormat } from "../format.js";
import { modelNamed } from "../stated-model.js";
import { isParHeading, type ParLayout, type ParModel, readParColumns } from "./par-columns.js";

/** Every model starts with its slope, and a right/wrong item's guessing may be 0 or NA. */
const rightOrWrong = (name?: string): ParModel => ({ name, holds: ["a", "b", "c"], required: 2 });
const MODELS = new Map<string, ParModel>([
  ...["1PL", "2PL", "3PL"].map((name) => [name, rightOrWrong(name)] as const),
  ["DRM", rightOrWrong()],
  ...["GRM", "GPCM"].map((name) => [name, { name, holds: ["a"] }] as const),
]);

const LAYOUT: ParLayout = {
  columns: "an irtQ table has the columns id, cats, model, par.1, par.2, …",
  models: "1PLM, 2PLM, 3PLM, DRM, GRM or GPCM",
  modelOf: (cell) => MODELS.get(modelNamed(cell).toUpperCase()),
};

export const irtqFormat: BankFormat = {
  name: "irtq",
  description: "irtQ's or irtplay's item metadata: id, cats, model, par.1, …",
  scaleHint: "it is the D given to irtQ's functions, often 1 or 1.702",
  isHeading: isParHeading,
  async recognises(source): Promise<boolean> {
    const { header, rows } = await source.table();
    const model = findColumn(header, ["model"]);
    const hasOwnModels = rows.some(({ cells }) => /^(\dPLM|DRM)$/i.test(cells[model] ?? ""));
    const hasOwnHeadings = findColumn(header, ["cats"]) >= 0 || header.includes("par.1");
    return header.some(isParHeading) && (hasOwnHeadings || hasOwnModels);
  },
  async read(source, draft): Promise<void> {
    readParColumns(await source.table(), LAYOUT, draft);
  },
};
