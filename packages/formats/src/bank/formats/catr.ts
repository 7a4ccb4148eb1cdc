import { nameKey } from "@thetakit/irt-core/internal";
import { findColumn, ITEM_HEADINGS } from "../../names.js";
import type { BankFormat } from "../format.js";
import { readTableItems } from "../table-items.js";

/** The first headings of catR's matrices, for each model that they tell apart. */
const LAYOUTS: { start: RegExp; model?: string; unsupported?: string }[] = [
  { start: /^a b c d( |$)/ },
  { start: /^alphaj betaj1/, model: "GRM" },
  { start: /^alphaj deltaj1/, model: "GPCM" },
  { start: /^deltaj1/, model: "PCM" },
  { start: /^alphaj bj c1/, unsupported: "modified graded response model (MGRM)" },
  { start: /^lambdaj delta1/, unsupported: "rating scale model (RSM)" },
  { start: /^alpha1 c1/, unsupported: "nominal response model (NRM)" },
];

function layoutOf(header: readonly string[]): (typeof LAYOUTS)[number] | undefined {
  const keys = header.map(nameKey).filter((key) => key !== "" && !ITEM_HEADINGS.includes(key));
  return LAYOUTS.find(({ start }) => start.test(keys.join(" ")));
}

export const catrFormat: BankFormat = {
  name: "catr",
  description: "A catR item matrix, saved by write.table or write.csv",
  scaleHint: "it is the D given to catR's functions, 1 by default",
  isHeading: (cell) => /^(bj|lambdaj|alpha\d+|c\d+)$/.test(cell),
  async recognises(source): Promise<boolean> {
    const { header } = await source.table();
    const layout = layoutOf(header);
    // With ids, the columns a, b, c and d are simply the plain layout.
    return layout === LAYOUTS[0] ? findColumn(header, ITEM_HEADINGS) < 0 : layout !== undefined;
  },
  async read(source, draft): Promise<void> {
    const table = await source.table();
    const { model, unsupported } = layoutOf(table.header) ?? {};
    if (unsupported) draft.refuse(`catR's ${unsupported} is not supported`, table.headerRow);
    const hasContent = findColumn(table.header, ["content"]) >= 0;
    const header = table.header.map((heading) =>
      nameKey(heading) === "group" && !hasContent ? "content" : heading,
    );
    readTableItems({ ...table, header }, draft, { model: source.model ?? model, numbered: true });
  },
};
