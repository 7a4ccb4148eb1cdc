import type { Audit, AuditedItem, AuditedNote, ItemFlag, ItemNote } from "@thetakit/calibration/internal";
import { columnOf, modelOf, numbersIn, parametersOf } from "@thetakit/irt-core/internal";
import type { Definitions, Row, Table } from "../content.js";
import { firstRows } from "../first-rows.js";
import { count, decimal, plusMinus } from "../text/numbers.js";
import { asSentence, withMinusSigns } from "../text/words.js";
import { pValue } from "./p-value.js";

const MOST_ROWS = { toLookAt: 30, pairs: 20, all: 2500 };

/** The gravest first. */
const FLAG_WORDS: Readonly<Record<ItemFlag, string>> = {
  distractor: "a wrong choice draws abler people",
  misfit: "the answers leave the model's curve",
  weak: "it hardly discriminates",
  dependent: "it depends on another item",
  easy: "nearly everyone has full marks",
  hard: "nearly nobody scores",
};

export const TERMS: Definitions = {
  kind: "definitions",
  entries: [
    ["Mean score", "The classical difficulty: the mean score as a share of the highest."],
    [
      "Item-rest",
      "The item's correlation with the sum of the others. Without a fixed form it is with the ability that they give, and is low on an adaptive test, where an item's takers are alike.",
    ],
    ["Gap", "The root mean square difference between the observed and expected curves (RMSD)."],
    [
      "Residual p",
      "Tests whether the answers follow the model's curve, on any design. An item is flagged if it fails at a false discovery rate of 5%, and its gap is at least 0.03.",
    ],
    ["S-X² p", "Orlando and Thissen's test of fit, on a fixed form. One sound item in twenty is below 0.05."],
    ["±", "One standard error."],
  ],
};

export function whyFlagged({ flags, likelyKey }: AuditedItem): string {
  const words = flags.map((flag) =>
    flag === "distractor" && likelyKey !== undefined
      ? `choice ${likelyKey} looks like the true key`
      : FLAG_WORDS[flag],
  );
  return words.length > 0 ? asSentence(words.join("; ")) : "";
}

export function whyDropped({ reason, likelyKey }: AuditedNote): string {
  return `Dropped, for ${withMinusSigns(reason)}.${likelyKey === undefined ? "" : ` Choice ${likelyKey} looks like the true key.`}`;
}

/** Likely wrong keys, then by the gravest flag, and within that the worst first. Unflagged items follow, by their fit. */
export function byConcern(items: readonly AuditedItem[]): AuditedItem[] {
  const order = [...Object.keys(FLAG_WORDS), undefined];
  const rank = ({ flags, likelyKey }: AuditedItem): number =>
    likelyKey === undefined ? order.indexOf(flags[0]) : -1;
  const soundness = ({ flags, fit }: AuditedItem): number => {
    if (flags.length === 0) return fit?.residual?.p ?? 1;
    return flags[0] === "misfit" ? -(fit?.rmsd ?? 0) : (fit?.itemRest ?? 0);
  };
  return [...items].sort((one, other) => rank(one) - rank(other) || soundness(one) - soundness(other));
}

function fitCells({ fit, people }: AuditedItem): Row {
  return {
    Answers: count(people),
    "Mean score": decimal(fit?.meanScore, 2),
    "Item-rest": decimal(fit?.itemRest, 2),
    Gap: decimal(fit?.rmsd, 3),
    "Residual p": pValue(fit?.residual?.p),
    "S-X² p": fit?.sX2 ? pValue(fit.sX2.p) : undefined,
  };
}

function parameterCells(item: AuditedItem): Row {
  const values = parametersOf(item);
  const cells = modelOf(item).parameters.flatMap((parameter) =>
    numbersIn(values[parameter.name]).map((value, k) => [
      columnOf(parameter, k),
      plusMinus(value, numbersIn(item.se?.[parameter.name])[k], 2),
    ]),
  );
  return Object.fromEntries(cells);
}

export function lookTables(
  dropped: readonly AuditedNote[],
  repaired: readonly ItemNote[],
  flagged: readonly AuditedItem[],
): Table[] {
  const noteRow = ({ id, reason, likelyKey }: ItemNote): Row => ({
    Item: id,
    Why: withMinusSigns(asSentence(reason)),
    "Likely key": likelyKey,
  });
  const flaggedRows = flagged.map((item) => ({ Item: item.id, Why: whyFlagged(item), ...fitCells(item) }));
  return [
    ...firstRows("Dropped from the bank", dropped.map(noteRow), "", MOST_ROWS.toLookAt),
    ...firstRows(
      "Flagged, the gravest first",
      flaggedRows,
      "These items are in the bank.",
      MOST_ROWS.toLookAt,
    ),
    ...firstRows("Repaired", repaired.map(noteRow), "", MOST_ROWS.toLookAt),
  ];
}

export function pairTables(analysis: Audit["analysis"]): Table[] {
  const rows = analysis
    .flatMap(({ dependentPairs }) => dependentPairs)
    .sort((one, other) => other.correlation - one.correlation)
    .map(({ items, correlation, people }) => ({
      Item: items[0],
      With: items[1],
      "Residual correlation": decimal(correlation, 2),
      People: count(people),
    }));
  const note =
    "The two may share a passage, one may give away the other, or both may have leaked. Together they tell less than the model assumes.";
  return firstRows("Pairs that agree more than ability explains", rows, note, MOST_ROWS.pairs);
}

export function allItemsTables(items: readonly AuditedItem[]): Table[] {
  const answered = items.filter(({ people }) => people > 0);
  const parameters = answered.map(parameterCells);
  // Items of different models share columns, which must all come before those of fit.
  const blank = Object.fromEntries(parameters.flatMap(Object.keys).map((name) => [name, ""]));
  const rows = answered.map((item, k) => ({
    Item: item.id,
    ...blank,
    ...parameters[k],
    ...fitCells(item),
    Flags: [...item.flags, ...(item.fixed ? ["(held fixed)"] : [])].join(" "),
  }));
  return firstRows("Items that anyone answered", rows, "", MOST_ROWS.all);
}
