import { nameKey } from "@thetakit/irt-core/internal";
import { findColumn, ITEM_HEADINGS } from "../../names.js";
import type { TableRow } from "../../table/table.js";
import type { BankDraft } from "../draft.js";
import type { BankFormat } from "../format.js";
import { readTableItems } from "../table-items.js";
import { convertedTable, type PlainCells, plainCells, seriesIn } from "./converted-table.js";

const CONVERTED = /^(lambdaj|(delta|alpha|c)\d+|model)$/;

type Conversion = (keys: readonly string[], row: TableRow, draft: BankDraft) => PlainCells;

/** bₖ = λ + δₖ */
const ratingScale: Conversion = (keys, row, draft) => {
  const location = draft.number(row.row, "lambdaj", row.cells[keys.indexOf("lambdaj")]);
  const thresholds = seriesIn(
    keys,
    row,
    draft,
  )("delta", 1).map((step) => Number((location + step).toPrecision(15)));
  return plainCells("RSM", { thresholds });
};

/** Category 0 has a slope and an intercept of 0, which are not written. catR applies no D to this model. */
const nominal: Conversion = (keys, row, draft) => {
  const series = seriesIn(keys, row, draft);
  return plainCells("NRM", { ak: [0, ...series("alpha", 1)], ck: [0, ...series("c", 1)] });
};

/** The first headings of catR's matrices, for each model that they tell apart. */
const LAYOUTS: { start: RegExp; model?: string; convert?: Conversion; unsupported?: string }[] = [
  { start: /^a b c d( |$)/ },
  { start: /^alphaj betaj1/, model: "GRM" },
  { start: /^alphaj deltaj1/, model: "GPCM" },
  { start: /^deltaj1/, model: "PCM" },
  { start: /^alphaj bj c1/, unsupported: "modified graded response model (MGRM)" },
  { start: /^lambdaj delta1/, convert: ratingScale },
  { start: /^alpha1 c1/, convert: nominal },
];

function layoutOf(header: readonly string[]): (typeof LAYOUTS)[number] | undefined {
  const keys = header.map(nameKey).filter((key) => key !== "" && !ITEM_HEADINGS.includes(key));
  return LAYOUTS.find(({ start }) => start.test(keys.join(" ")));
}

export const catrFormat: BankFormat = {
  name: "catr",
  description: "A catR item matrix, saved by write.table or write.csv",
  scaleHint: "it is the D given to catR's functions, 1 by default, and always 1 for nominal items",
  isHeading: (cell) => /^(bj|lambdaj|alpha\d+|c\d+)$/.test(cell),
  async recognises(source): Promise<boolean> {
    const { header } = await source.table();
    const layout = layoutOf(header);
    // With ids, the columns a, b, c and d are simply the plain layout.
    return layout === LAYOUTS[0] ? findColumn(header, ITEM_HEADINGS) < 0 : layout !== undefined;
  },
  async read(source, draft): Promise<void> {
    const stated = await source.table();
    const { model, convert, unsupported } = layoutOf(stated.header) ?? {};
    if (unsupported) draft.refuse(`catR's ${unsupported} is not supported`, stated.headerRow);
    const keys = stated.header.map(nameKey);
    const table = convert
      ? convertedTable(
          stated,
          (at) => CONVERTED.test(keys[at]),
          (row) => convert(keys, row, draft),
        )
      : stated;
    const hasContent = findColumn(table.header, ["content"]) >= 0;
    const header = table.header.map((heading) =>
      nameKey(heading) === "group" && !hasContent ? "content" : heading,
    );
    readTableItems({ ...table, header }, draft, { model: source.model ?? model, numbered: true });
    if (convert === nominal) for (const entry of draft.entries) entry.item = { ...entry.item, D: 1 };
  },
};
