import type { DemoResult, RuleResult } from "@thetakit/sim/internal";
import type { Row, TextBlock } from "../content.js";
import { count, decimal, people, percent, percentPlusMinus, plusMinus } from "../text/numbers.js";
import type { ConditionResults } from "./conditions.js";
import { furtherTables, lengthsVary, outcomeTables, rulesTable } from "./tables.js";

function abilityRows({ rule, byAbility }: RuleResult): Row[] {
  return byAbility.map((band) => ({
    Rule: rule,
    Ability: decimal(band.ability, 2),
    People: count(band.people),
    Bias: plusMinus(band.bias, band.biasSe, 3),
    RMSE: plusMinus(band.rmse, band.rmseSe, 3),
    Items: plusMinus(band.meanLength, band.meanLengthSe, 1),
    "Highest exposure": percentPlusMinus(band.maxExposure, band.maxExposureSe),
    Passed: band.passRate === undefined ? undefined : percentPlusMinus(band.passRate, band.passRateSe),
  }));
}

function replayRow({ rule, correlation, correlationSe }: RuleResult): Row {
  return { Rule: rule, Correlation: plusMinus(correlation, correlationSe, 3) };
}

/** What `simulate` prints of one condition: the report's tables, and a few that stand for its charts. */
export function conditionText({ name, results, isReplay }: ConditionResults, byAbility = false): TextBlock[] {
  const [{ examinees, meanLength }] = results;
  const length = lengthsVary(results) ? "" : `, ${meanLength} items each`;
  const title = `${name && `${name}: `}${people(examinees, isReplay ? "recorded" : "simulated")}${length}`;
  return [
    { ...rulesTable(results), title },
    {
      title: "Errors are against each person's score from all their answers",
      rows: isReplay ? results.map(replayRow) : [],
    },
    ...outcomeTables(results),
    ...furtherTables(results),
    { title: "By ability", rows: byAbility ? results.flatMap(abilityRows) : [] },
  ];
}

/** What `demo` prints. */
export function demoText({ results, groups, plan }: DemoResult): TextBlock[] {
  const rows = groups.map((outcome) => ({
    Group: outcome.group === "authentic" ? "Honest" : "Had help at home",
    People: count(outcome.people),
    "Asked to retest": percentPlusMinus(outcome.retestRate, outcome.retestRateSe),
    "Proctored items": plusMinus(outcome.meanItems, outcome.meanItemsSe, 1),
  }));
  const title = `The plan allows ${percent(plan.targets.falseAlarm)} false alarms in each tenth of scores, and ${plan.minItems} to ${plan.maxItems} proctored items.`;
  return [
    "Choosing items from a synthetic bank of 203. Lower error is more precise; lower χ² is more even use.",
    ...conditionText({ name: "", results }),
    "Verifying a synthetic cohort that took a stand-in battery of 120 items at home.",
    { title, rows },
  ];
}
