import { mention, nameKey } from "@thetakit/irt-core/internal";
import { isMissing, parseNumber } from "../../table/cells.js";
import type { Table, TableRow } from "../../table/table.js";
import { idColumn } from "../columns.js";
import type { BankDraft } from "../draft.js";
import type { BankFormat } from "../format.js";
import { modelNamed } from "../stated-model.js";
import { readTableItems, type TableItemOptions } from "../table-items.js";
import { convertedTable, type PlainCells, seriesIn } from "./converted-table.js";
import { readCategoryItems } from "./mirt-categories.js";
import { itemsPart, mirtPopulation } from "./mirt-table.js";
import { slopeIntercept, stepIntercepts } from "./slope-intercept.js";

const PARAMETER = /^(a\d*|ak\d+|d\d*|g|u)$/;
/** Parameters that only unsupported models have. */
const UNSUPPORTED: [RegExp, string][] = [
  [/^c\d+$/, "nested-logit"],
  [/^t\d+$/, "unfolding (ggum)"],
  [/^(s|logs)$/, "asymmetric (5PL)"],
  [/^(omega|xi1|alpha\d+|tau\d+|s\d+|lam\d+)$/, "asymmetric, spline or polynomial"],
];

/** The parameter that a heading names. "D" is the scaling constant, unless all headings are in capitals. */
function keysOf({ header }: Table): string[] {
  const hasLowerD = header.includes("d") || header.some((heading) => /^a\d*$/.test(heading));
  return header.map((heading) => (heading === "D" && hasLowerD ? "D" : nameKey(heading)));
}

/** One row's a, b, c, d and thresholds, from its slopes and intercepts. */
function converted(keys: string[], { row, cells }: TableRow, draft: BankDraft): PlainCells {
  const cell = (key: string): string => cells[keys.indexOf(key)] ?? "";
  const series = seriesIn(keys, { row, cells }, draft);
  const slopeKeys = keys.filter((key) => /^a\d*$/.test(key));
  const {
    a,
    slopes = {},
    locate,
  } = slopeIntercept(slopeKeys.map((key) => draft.number(row, key, cell(key))));
  const item = {
    a,
    ...Object.fromEntries(Object.entries(slopes).map(([name, slope]) => [`a_${name}`, slope])),
  };
  const scoring = series("ak", 0);
  const intercepts = series("d", 1);
  if (intercepts.length > 0 && !(isMissing(cell("g")) && isMissing(cell("d")))) {
    draft.fault(row, "d1", "mirt's nested-logit and partially compensatory models are not supported");
  } else if (scoring.some((score, k) => score !== k) || (scoring.length === 0 && !isMissing(cell("d0")))) {
    draft.fault(row, "ak1", "mirt's nominal model is supported on one factor only, with ak0, ak1, …");
  }
  if (intercepts.length === 0) {
    const [c, d] = ["g", "u"].map((key) => draft.optionalNumber(row, key, cell(key)));
    return { ...item, b: locate(draft.number(row, "d", cell("d"))), c, d };
  }
  const steps = scoring.length > 0 ? stepIntercepts(series("d", 0)) : intercepts;
  const thresholds = Object.fromEntries(steps.map((intercept, k) => [`b${k + 1}`, locate(intercept)]));
  return { ...item, model: scoring.length > 0 ? "GPCM" : "GRM", ...thresholds };
}

function refuseOtherModels({ header, headerRow, rows }: Table, keys: string[], draft: BankDraft): void {
  for (const [pattern, name] of UNSUPPORTED) {
    const at = keys.findIndex(
      (key, k) => pattern.test(key) && rows.some(({ cells }) => parseNumber(cells[k]) % 1),
    );
    if (at >= 0) draft.refuse(`mirt's ${name} models are not supported`, headerRow, header[at]);
  }
  if (!keys.includes("a1")) return;
  if (keys.includes("c"))
    draft.refuse(
      "mirt's graded rating-scale (grsm, grsmIRT) and gpcmIRT models are not supported",
      headerRow,
      "c",
    );
  if (keys.includes("a"))
    draft.refuse(
      "the items with a1 have a model that IRTpars = TRUE cannot convert, such as the ideal-point model; those are not supported",
      headerRow,
      "a1",
    );
  if (keys.includes("b") || keys.includes("b1"))
    draft.refuse(
      "this is an export of several factors with IRTpars = TRUE, whose difficulties are not read; export it without IRTpars",
      headerRow,
    );
}

/** Models that share their columns with others are told apart by their values, or by the user's word. */
function checkIntercepts(table: Table, keys: string[], model: string | undefined, draft: BankDraft): void {
  if (!keys.some((key) => /^a\d*$/.test(key))) draft.refuse("there is no column a1 (slope)", table.headerRow);
  const rows = table.rows.map(({ row, cells }) => {
    const has = (key: string): boolean => !isMissing(cells[keys.indexOf(key)] ?? "");
    const stated = modelNamed(cells[keys.indexOf("model")] || model || "");
    return { row, has, stated, intercept: parseNumber(cells[keys.indexOf("d")] ?? "") };
  });
  if (rows.some(({ stated }) => /PCM/.test(stated)) && !keys.includes("ak0")) {
    draft.refuse(
      "intercepts without ak0, ak1, … are those of mirt's graded model, not of GPCM",
      table.headerRow,
    );
  }
  // An ideal-point item has no asymptotes, and its d is never positive.
  const bare = rows.filter(({ has, stated }) => has("d") && !has("g") && !has("d1") && !/PL$/.test(stated));
  if (bare.length > 0 && bare.every(({ intercept }) => intercept <= 0)) {
    draft.refuse(
      `an item with d but no g may have mirt's ideal-point model, which is not supported; if it is 2PL, use ${mention("model")} 2PL`,
      bare[0].row,
    );
  }
  if (rows.some(({ has, stated }) => has("d2") && !has("ak0") && stated !== "GRM")) {
    draft.warn(
      `items with d1, d2, … are taken to be graded; mirt's sequential and Tutz items look the same, and are not supported. Confirm with ${mention("model")} GRM`,
    );
  }
}

function readSlopeItems(table: Table, draft: BankDraft, options: TableItemOptions): void {
  const keys = keysOf(table);
  refuseOtherModels(table, keys, draft);
  if (keys.includes("a") && (keys.includes("b") || keys.includes("b1"))) {
    readTableItems(table, draft, options);
    return;
  }
  checkIntercepts(table, keys, options.model, draft);
  const isParameter = (at: number): boolean => PARAMETER.test(keys[at]) || keys[at] === "model";
  readTableItems(
    convertedTable(table, isParameter, (row) => converted(keys, row, draft)),
    draft,
    options,
  );
  for (const [ours, theirs] of Object.entries({ a: "a1", b: "d", c: "g", d: "u" }))
    draft.headings.set(ours, theirs);
}

export const mirtFormat: BankFormat = {
  name: "mirt",
  description: "mirt's coef(fit, simplify = TRUE)$items, with or without IRTpars",
  scale: 1,
  isHeading: (cell) => PARAMETER.test(nameKey(cell).replace(/^(items)?(logit)?/, "")),
  async recognises(source): Promise<boolean> {
    const table = itemsPart(await source.table());
    const keys = keysOf(table);
    if (keys.includes("a1"))
      return (
        !table.header.includes("a_1") && (!keys.includes("b") || keys.includes("g") || keys.includes("a2"))
      );
    if ((await source.table()).header.some((heading) => /^items\.a$/.test(heading))) return true;
    return keys.includes("g") && keys.includes("u") && !keys.includes("D");
  },
  async read(source, draft): Promise<void> {
    const all = itemsPart(await source.table());
    const population = mirtPopulation(await source.table(), draft);
    if (population) draft.populations.push(population);
    const options = { model: source.model, numbered: idColumn(all.header) < 0 };
    const others = readCategoryItems(all, keysOf(all), draft, options);
    if (others === all || others.rows.length > 0) readSlopeItems(others, draft, options);
    draft.entries.sort((one, other) => one.row - other.row);
  },
};
