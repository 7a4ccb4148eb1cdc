import type { Block, Report } from "../content.js";
import { ruleStyles, type SeriesStyles } from "../design/series.js";
import { people, STANDARD_ERRORS } from "../text/numbers.js";
import { capitalised, withMinusSigns } from "../text/words.js";
import { capFinding } from "./cap.js";
import {
  biasByAbilityChart,
  errorByAbilityChart,
  exposureChart,
  mseByStageChart,
  precisionOverlapChart,
  ruleLengthsChart,
} from "./charts.js";
import {
  acrossConditionsFinding,
  type ConditionResults,
  conditionSettings,
  conditionsTable,
} from "./conditions.js";
import { type CurvePoint, curveName, isSweep } from "./curves.js";
import { passFailFinding, rulesFinding, rulesHighlights } from "./finding.js";
import { type RuleDescriptions, studyGlossary } from "./glossary.js";
import { furtherTables, lengthsVary, outcomeTables, rulesTable } from "./tables.js";

/** Past this many conditions, the rest are given in the table alone. */
const MOST_CHARTED_CONDITIONS = 12;

/** Gives each setting of a rule the style of its curve. */
function stylesByRule(results: readonly CurvePoint[], styles: SeriesStyles): SeriesStyles {
  return new Map(
    results.flatMap((result) => {
      const style = styles.get(curveName(result));
      return style ? [[result.rule, style] as const] : [];
    }),
  );
}

/** The table and charts of one comparison. */
function comparisonBlocks(
  results: readonly CurvePoint[],
  styles = ruleStyles(results.map(curveName)),
): Block[] {
  const byRule = stylesByRule(results, styles);
  const tables = [rulesTable(results, byRule), ...furtherTables(results, byRule)];
  const outcomes = outcomeTables(results, byRule);
  // A line for every setting of every rule would be unreadable.
  if (isSweep(results)) return [precisionOverlapChart(results, styles), ...outcomes, ...tables];
  return [
    ...outcomes,
    ...(results.length > 1 ? [precisionOverlapChart(results, styles)] : []),
    exposureChart(results, byRule),
    mseByStageChart(results, byRule),
    errorByAbilityChart(results, byRule),
    biasByAbilityChart(results, byRule),
    ...(lengthsVary(results) ? [ruleLengthsChart(results, byRule)] : []),
    ...tables,
  ];
}

/** Sentences that answer what a comparison was asked, the chief one first. */
function findingsOf(results: readonly CurvePoint[]): string[] {
  return [
    isSweep(results) ? "" : passFailFinding(results),
    rulesFinding(results),
    capFinding(results),
  ].filter(Boolean);
}

function whoTookIt({ results, isReplay }: ConditionResults): string {
  const who = people(results[0].examinees, isReplay ? "recorded" : "simulated");
  const tested = results.length > 1 ? `Each rule was tried on the same ${who}.` : `It was tried on ${who}.`;
  return isReplay
    ? `${tested} Errors are measured against each person's score from all their answers.`
    : tested;
}

/** The report of `simulate`. */
export function studyReport(
  conditions: readonly ConditionResults[],
  descriptions: RuleDescriptions = [],
): Report {
  const all = conditions.flatMap(({ results }) => results);
  const styles = ruleStyles(all.map(curveName));
  const glossary = studyGlossary(
    all.map(({ rule }) => rule),
    descriptions,
  );
  const title = styles.size > 1 ? "Item selection rules compared" : "Simulation of an adaptive test";
  if (conditions.length === 1) {
    const [finding, ...others] = findingsOf(all);
    return {
      title,
      finding,
      lead: [...others, whoTookIt(conditions[0]), STANDARD_ERRORS].join(" "),
      highlights: rulesHighlights(all),
      sections: [{ title: "Precision and use of the bank", blocks: comparisonBlocks(all, styles) }, glossary],
    };
  }
  const charted = conditions.slice(0, MOST_CHARTED_CONDITIONS).map((condition) => ({
    title: capitalised(withMinusSigns(condition.name)),
    lead: [...findingsOf(condition.results), whoTookIt(condition)].join(" "),
    blocks: comparisonBlocks(condition.results, styles),
  }));
  return {
    title,
    finding: acrossConditionsFinding(conditions),
    highlights: [],
    sections: [
      conditionsTable(conditions, stylesByRule(all, styles)),
      ...charted,
      glossary,
      ...conditionSettings(conditions),
    ],
  };
}
