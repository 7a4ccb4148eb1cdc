import { nameKey } from "@thetakit/irt-core/internal";
import { quoted } from "../../names.js";
import { idColumn } from "../columns.js";
import type { BankFormat } from "../format.js";
import { modelNamed, readTableItems } from "../table-items.js";

const PAR = /^par\d+$/;
/** What PAR1, PAR2, … hold. Thresholds take all that are left. */
const PARAMETERS = new Map([
  ["1PL", ["b"]],
  ["2PL", ["a", "b"]],
  ["3PL", ["a", "b", "c"]],
  ["PCM", []],
  ["GPCM", ["a"]],
  ["GRM", ["a"]],
]);

const hasParColumns = (header: readonly string[]): boolean =>
  header.some((heading) => nameKey(heading) === "par1");

export const testDesignFormat: BankFormat = {
  name: "testdesign",
  description: "A TestDesign item pool: ID, MODEL, PAR1, PAR2, …",
  scale: 1,
  isHeading: (cell) => PAR.test(nameKey(cell)),
  allowShortRows: (header) => PAR.test(nameKey(header[header.length - 1] ?? "")),
  recognises: async (source) => hasParColumns((await source.table()).header),
  async read(source, draft): Promise<void> {
    const table = await source.table();
    const keys = table.header.map(nameKey);
    if (idColumn(table.header) < 0 || !keys.includes("model") || !hasParColumns(table.header)) {
      draft.refuse("a TestDesign pool has the columns ID, MODEL, PAR1, PAR2, …", table.headerRow);
    }
    const pars = keys.filter((key) => PAR.test(key)).map((_, k) => keys.indexOf(`par${k + 1}`));
    if (pars.includes(-1))
      draft.refuse("the columns PAR1, PAR2, … must be numbered once each", table.headerRow);
    const others = [...keys.keys()].filter((at) => !PAR.test(keys[at]));
    const added = ["a", "b", "c", ...pars.map((_, k) => `b${k + 1}`)];
    const rows = table.rows.map(({ row, cells }) => {
      const model = cells[keys.indexOf("model")];
      const named = PARAMETERS.get(modelNamed(model));
      const values = draft.numbers(
        row,
        pars.map((at) => table.header[at]),
        pars.map((at) => cells[at]),
      );
      const isDichotomous = named?.includes("b");
      if (!named)
        draft.fault(
          row,
          "MODEL",
          `model ${quoted(model)} is not supported; use 1PL, 2PL, 3PL, PC, GPC or GR`,
        );
      else if (isDichotomous && values.length !== named.length) {
        draft.fault(
          row,
          "PAR1",
          `a ${model} item has the parameters ${named.join(", ")}, but ${values.length} are given`,
        );
      }
      const names = [...(named ?? []), ...added.slice(3)];
      const cellOf = (name: string): string => (named ? String(values[names.indexOf(name)] ?? "") : "");
      return { row, cells: [...others.map((at) => cells[at]), ...added.map(cellOf)] };
    });
    readTableItems(
      { ...table, header: [...others.map((at) => table.header[at]), ...added], rows },
      draft,
      {},
    );
  },
};
