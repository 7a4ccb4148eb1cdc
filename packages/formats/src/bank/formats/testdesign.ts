import type { BankFormat } from "../format.js";
import { modelNamed } from "../stated-model.js";
import { isParHeading, type ParLayout, type ParModel, readParColumns } from "./par-columns.js";

/** In the order of TestDesign's numbers for them, 1 to 6. */
const MODELS: readonly ParModel[] = [
  { name: "1PL", holds: ["b"] },
  { name: "2PL", holds: ["a", "b"] },
  { name: "3PL", holds: ["a", "b", "c"] },
  { name: "PCM", holds: [] },
  { name: "GPCM", holds: ["a"] },
  { name: "GRM", holds: ["a"] },
];

const LAYOUT: ParLayout = {
  columns: "a TestDesign pool has the columns ID, MODEL, PAR1, PAR2, …",
  models: "1PL, 2PL, 3PL, PC, GPC or GR",
  modelOf: (cell) => MODELS.find(({ name }, k) => name === modelNamed(cell) || cell === String(k + 1)),
};

export const testDesignFormat: BankFormat = {
  name: "testdesign",
  description: "A TestDesign item pool: ID, MODEL, PAR1, PAR2, …",
  scale: 1,
  isHeading: isParHeading,
  allowShortRows: (header) => isParHeading(header[header.length - 1] ?? ""),
  recognises: async (source) => (await source.table()).header.some(isParHeading),
  async read(source, draft): Promise<void> {
    readParColumns(await source.table(), LAYOUT, draft);
  },
};
