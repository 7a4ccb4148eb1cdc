import { mention, nameKey } from "@thetakit/irt-core/internal";
import { isMissing, parseNumber } from "../../table/cells.js";
import type { Table, TableRow } from "../../table/table.js";
import { idColumn } from "../columns.js";
import type { BankDraft } from "../draft.js";
import type { BankFormat } from "../format.js";
import { modelNamed, readTableItems } from "../table-items.js";
import { slopeIntercept, stepIntercepts } from "./slope-intercept.js";

const PARAMETER = /^(a\d*|ak\d+|d\d*|g|u)$/;
/** Parameters that only unsupported models have. */
const UNSUPPORTED: [RegExp, string][] = [
  [/^c\d+$/, "nominal"],
  [/^(b\d*|c)$/, "rating-scale (grsm, rsm, gpcmIRT)"],
  [/^t\d+$/, "unfolding (ggum)"],
  [/^(logs|omega|xi1|alpha\d+|tau\d+|s\d+|lam\d+)$/, "asymmetric, spline or polynomial"],
];

/** The parameter that a heading names. "D" is the scaling constant, unless all headings are in capitals. */
function keysOf({ header }: Table): string[] {
  const hasLowerD = header.includes("d") || header.some((heading) => /^a\d*$/.test(heading));
  return header.map((heading) => (heading === "D" && hasLowerD ? "D" : nameKey(heading)));
}

/** `write.csv(coef(fit, simplify = TRUE))` starts each parameter with "items.", and adds the group's moments. */
function itemsPart(table: Table): Table {
  if (!table.header.some((heading) => heading.startsWith("items."))) return table;
  const keep = (_: string, at: number): boolean => at === 0 || table.header[at].startsWith("items.");
  const header = table.header.filter(keep).map((heading) => heading.replace("items.", ""));
  return { ...table, header, rows: table.rows.map(({ row, cells }) => ({ row, cells: cells.filter(keep) })) };
}

/** One row's a, b, c, d and thresholds, from its slopes and intercepts. */
function converted(keys: string[], { row, cells }: TableRow, draft: BankDraft): Record<string, unknown> {
  const cell = (key: string): string => cells[keys.indexOf(key)] ?? "";
  const series = (prefix: string, from: number): number[] => {
    const names: string[] = [];
    while (keys.includes(prefix + (from + names.length))) names.push(prefix + (from + names.length));
    return draft.numbers(row, names, names.map(cell));
  };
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
  if (scoring.some((score, k) => score !== k) || (scoring.length === 0 && !isMissing(cell("d0")))) {
    draft.fault(row, "ak1", "mirt's nominal model is not supported; in gpcm, ak0, ak1, … are 0, 1, …");
  } else if (intercepts.length > 0 && !(isMissing(cell("g")) && isMissing(cell("d")))) {
    draft.fault(row, "d1", "mirt's nested-logit and partially compensatory models are not supported");
  }
  if (intercepts.length === 0) {
    const [c, d] = ["g", "u"].map((key) => draft.optionalNumber(row, key, cell(key)));
    return { ...item, b: locate(draft.number(row, "d", cell("d"))), c, d };
  }
  const steps = scoring.length > 0 ? stepIntercepts(series("d", 0)) : intercepts;
  const thresholds = Object.fromEntries(steps.map((intercept, k) => [`b${k + 1}`, locate(intercept)]));
  return { ...item, model: scoring.length > 0 ? "GPCM" : "GRM", ...thresholds };
}

/** The table in the plain layout, with its other columns as they were. */
function plainTable(table: Table, keys: string[], draft: BankDraft): Table {
  const others = [...keys.keys()].filter((at) => !PARAMETER.test(keys[at]) && keys[at] !== "model");
  const items = table.rows.map((row) => converted(keys, row, draft));
  const added = [...new Set(["model", "b", "c", "d", ...items.flatMap(Object.keys)])];
  const text = (value: unknown): string => (Number.isNaN(value) ? "" : String(value ?? ""));
  const rows = table.rows.map(({ row, cells }, k) => ({
    row,
    cells: [...others.map((at) => cells[at]), ...added.map((name) => text(items[k][name]))],
  }));
  return { ...table, header: [...others.map((at) => table.header[at]), ...added], rows };
}

function refuseOtherModels(table: Table, keys: string[], model: string | undefined, draft: BankDraft): void {
  for (const [pattern, name] of UNSUPPORTED) {
    const at = keys.findIndex((key) => pattern.test(key));
    if (at >= 0) draft.refuse(`mirt's ${name} models are not supported`, table.headerRow, table.header[at]);
  }
  if (!keys.some((key) => /^a\d*$/.test(key))) draft.refuse("there is no column a1 (slope)", table.headerRow);
  const stated = table.rows.map(({ cells }) => modelNamed(cells[keys.indexOf("model")] ?? model ?? ""));
  if (stated.some((name) => /PCM/.test(name)) && !keys.includes("ak0")) {
    draft.refuse(
      "intercepts without ak0, ak1, … are those of mirt's graded model, not of GPCM",
      table.headerRow,
    );
  }
  // The ideal-point model has only a1 and d, and d is never positive.
  const intercepts = table.rows.map(({ cells }) => parseNumber(cells[keys.indexOf("d")] ?? ""));
  if (
    keys.includes("d") &&
    !keys.includes("g") &&
    !stated[0] &&
    intercepts.every((intercept) => intercept <= 0)
  ) {
    draft.refuse(
      `this may be mirt's ideal-point model, which is not supported; if it is 2PL, use ${mention("model")} 2PL`,
      table.headerRow,
    );
  }
}

export const mirtFormat: BankFormat = {
  name: "mirt",
  description: "mirt's coef(fit, simplify = TRUE)$items, with or without IRTpars",
  scale: 1,
  isHeading: (cell) => PARAMETER.test(nameKey(cell).replace(/^items/, "")),
  async recognises(source): Promise<boolean> {
    const table = itemsPart(await source.table());
    const keys = keysOf(table);
    if (keys.includes("a1")) return !table.header.includes("a_1") && !keys.includes("b");
    return keys.includes("g") && keys.includes("u") && !keys.includes("D");
  },
  async read(source, draft): Promise<void> {
    const table = itemsPart(await source.table());
    const keys = keysOf(table);
    const options = { model: source.model, numbered: idColumn(table.header) < 0 };
    const hasDifficulties = keys.includes("a") && (keys.includes("b") || keys.includes("b1"));
    if (hasDifficulties) return readTableItems(table, draft, options);
    refuseOtherModels(table, keys, source.model, draft);
    readTableItems(plainTable(table, keys, draft), draft, { numbered: options.numbered });
    for (const [ours, theirs] of Object.entries({ a: "a1", b: "d", c: "g", d: "u" }))
      draft.headings.set(ours, theirs);
  },
};
