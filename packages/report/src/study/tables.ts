import type { StopReason } from "@thetakit/engine";
import type { RuleResult } from "@thetakit/sim";
import type { Row, Table } from "../content.js";
import { ruleStyles, type SeriesStyles } from "../design/series.js";
import { count, percent, percentPlusMinus, plusMinus, STANDARD_ERRORS } from "../text/numbers.js";
import { capHeld } from "./cap.js";

const ENDINGS: Readonly<Record<StopReason, string>> = {
  length: "Reached the most items",
  se: "Precise enough",
  classified: "Clearly passed or failed",
  change: "Estimate stopped moving",
  information: "Too little information left",
  "no-items": "Ran out of items",
  complete: "Finished every subtest",
};

export function lengthsVary(results: readonly RuleResult[]): boolean {
  return (
    new Set(results.flatMap(({ lengths }) => lengths.flatMap((people, items) => (people > 0 ? items : []))))
      .size > 1
  );
}

export function ruleRow(result: RuleResult, showsLength: boolean): Row {
  const isHeld = capHeld(result);
  return {
    Rule: result.rule,
    "Mean squared error": plusMinus(result.mse, result.mseSe, 4),
    Bias: plusMinus(result.bias, result.biasSe, 3),
    "95% intervals cover": result.usesTrueBank
      ? percentPlusMinus(result.coverage, result.coverageSe)
      : undefined,
    "Mean items": showsLength ? plusMinus(result.meanLength, result.meanLengthSe, 2) : undefined,
    Overlap: percentPlusMinus(result.overlap, result.overlapSe),
    "Highest exposure": percentPlusMinus(result.maxExposure, result.maxExposureSe),
    "Cap held": isHeld === undefined ? undefined : isHeld ? "Yes" : "No",
    "Imbalance (χ²)": plusMinus(result.chiSquare, result.chiSquareSe, 1),
    "Unused items": count(result.unused),
    "Met the blueprint": result.blueprintMet === undefined ? undefined : percent(result.blueprintMet, 1),
  };
}

export function rulesTable(
  results: readonly RuleResult[],
  styles = ruleStyles(results.map(({ rule }) => rule)),
): Table {
  const showsLength = lengthsVary(results);
  const rows = results.map((result) => ruleRow(result, showsLength));
  return { kind: "table", title: "The rules side by side", rows, note: STANDARD_ERRORS, styles };
}

/** Rules that reach the same shares, as all do at a fixed length, are listed once. */
function contentRows(results: readonly RuleResult[]): Row[] {
  const byRule = results.map(({ shares = [] }) =>
    shares.map(({ dimension, value, target, share, shareSe }) => ({
      Subtest: dimension,
      Area: value,
      Target: percent(target, 1),
      "Share of a test": percentPlusMinus(share, shareSe),
    })),
  );
  if (new Set(byRule.map((rows) => JSON.stringify(rows))).size === 1) return byRule[0];
  return byRule.flatMap((rows, k) => rows.map((row) => ({ Rule: results[k].rule, ...row })));
}

function endingRows(results: readonly RuleResult[]): Row[] {
  const reasons = [
    ...new Set(results.flatMap(({ stopReasons }) => Object.keys(stopReasons) as StopReason[])),
  ];
  if (reasons.every((reason) => reason === "length" || reason === "complete")) return [];
  return results.map(({ rule, stopReasons }) => ({
    Rule: rule,
    ...Object.fromEntries(reasons.map((reason) => [ENDINGS[reason], count(stopReasons[reason] ?? 0)])),
  }));
}

/** The tables that only some studies have, on how their tests end: pass or fail, and the reasons for stopping. */
export function outcomeTables(results: readonly RuleResult[], styles?: SeriesStyles): Table[] {
  const classification = results.flatMap(({ rule, classification: rates }): Row[] =>
    rates
      ? [
          {
            Rule: rule,
            "Classified correctly": percentPlusMinus(rates.accuracy, rates.accuracySe),
            "Passed, of those below the cut": percentPlusMinus(rates.falsePass, rates.falsePassSe),
            "Failed, of those above it": percentPlusMinus(rates.falseFail, rates.falseFailSe),
          },
        ]
      : [],
  );
  const leaks = results.flatMap(({ rule, leak }): Row[] =>
    leak?.peopleWhoKnew
      ? [
          {
            Rule: rule,
            "People who knew": count(leak.peopleWhoKnew),
            "Leaked items met": plusMinus(leak.knownItems, leak.knownItemsSe, 2),
            "Rise in score": plusMinus(leak.inflation, leak.inflationSe, 3),
            "Rise in pass rate":
              leak.passGain === undefined ? undefined : percentPlusMinus(leak.passGain, leak.passGainSe),
          },
        ]
      : [],
  );
  const tables: Table[] = [
    {
      kind: "table",
      title: "What the leak gave those who knew of it",
      rows: leaks,
      note: `Each person is compared with their own test without the leak. ${STANDARD_ERRORS}`,
      styles,
    },
    { kind: "table", title: "Pass or fail", rows: classification, note: STANDARD_ERRORS, styles },
    { kind: "table", title: "Why tests ended (people)", rows: endingRows(results), styles },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

function theftRow(result: RuleResult): Row {
  const { maxPassageExposure, maxPassageExposureSe } = result;
  return {
    Rule: result.rule,
    "Overlap at like ability": percentPlusMinus(result.likeOverlap, result.likeOverlapSe),
    "Highest exposure at like ability": percentPlusMinus(result.likeMaxExposure, result.likeMaxExposureSe),
    "Highest exposure of a passage":
      maxPassageExposure === undefined
        ? undefined
        : percentPlusMinus(maxPassageExposure, maxPassageExposureSe),
  };
}

/** The tables on exposure by ability and, in some studies, on content and on each dimension. */
export function furtherTables(results: readonly RuleResult[], styles?: SeriesStyles): Table[] {
  const byDimension = results.flatMap(({ rule, dimensions = [] }) =>
    dimensions.map(({ dimension, mse, mseSe, bias, biasSe }) => ({
      Rule: rule,
      Dimension: dimension,
      "Mean squared error": plusMinus(mse, mseSe, 4),
      Bias: plusMinus(bias, biasSe, 3),
    })),
  );
  const tables: Table[] = [
    {
      kind: "table",
      title: "Exposure as an item thief meets it",
      rows: results.map(theftRow),
      note: "People of like ability are those in the same tenth of it. In a small study, chance lifts the highest exposure among them.",
      styles,
    },
    { kind: "table", title: "Content", rows: contentRows(results), note: STANDARD_ERRORS, styles },
    {
      kind: "table",
      title: "By dimension",
      rows: byDimension,
      note: `All other figures are the composite's. ${STANDARD_ERRORS}`,
      styles,
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}
