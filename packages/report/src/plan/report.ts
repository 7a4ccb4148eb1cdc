import type { Plan } from "@thetakit/engine";
import type { Block, Report, Table } from "../content.js";
import { counted } from "../text/numbers.js";
import { guaranteeText, honestOf, hypothesesOf, notACause, planAssumptions } from "./assumptions.js";
import {
  boundsChart,
  calibrationChart,
  falseAlarmsByBandChart,
  hitRateByGainChart,
  planLengthsChart,
  planRocChart,
} from "./charts.js";
import { initialLengthOf } from "./settings.js";
import { planBasis, planFinding, planHighlights, planTargets } from "./summary.js";
import {
  bandsTable,
  comparisonTable,
  observedTable,
  passesTable,
  stressTable,
  worstCaseTable,
} from "./tables.js";

function terms(plan: Plan): Block {
  const helped = plan.verifyPassers
    ? "helped passers below the cut"
    : "people who had help on the initial test";
  return {
    kind: "definitions",
    title: "Terms",
    entries: [
      ["Hit rate", `The share of ${helped} who are asked to retest.`],
      ["False alarms", `The share of ${honestOf(plan)} who are asked to retest.`],
      ["SD", "The standard deviation of ability among all who take the test."],
      [
        "Log Bayes factor",
        `How much better the answers fit ${hypothesesOf(plan).join(" than ")}. 0 is even; 2.3 is ten times as well.`,
      ],
    ],
  };
}

function ifFilled(table: Table): Block[] {
  return table.rows.length > 0 ? [table] : [];
}

/** The report of `plan`. It names no item. */
export function planReport(plan: Plan): Report {
  return {
    title: "Verification plan",
    finding: planFinding(plan),
    lead: `It is for an initial test of ${counted(initialLengthOf(plan), "item")} at most. ${planBasis(plan)}`,
    highlights: planHighlights(plan),
    warnings: plan.advice,
    sections: [
      {
        title: "What gets through",
        lead: guaranteeText(plan),
        blocks: [
          ...ifFilled(passesTable(plan)),
          ...ifFilled(worstCaseTable(plan)),
          { ...hitRateByGainChart(plan), isWide: true },
        ],
      },
      {
        title: "Which honest people are asked to retest",
        lead: planTargets(plan),
        blocks: [
          ...ifFilled(observedTable(plan)),
          { ...falseAlarmsByBandChart(plan), isWide: true },
          bandsTable(plan),
        ],
      },
      { title: "How a test ends", blocks: [boundsChart(plan), planLengthsChart(plan)] },
      {
        title: "How good the evidence is",
        // A pass/fail plan states no probability of help.
        blocks: [
          planRocChart(plan),
          ...(plan.verifyPassers ? [] : [calibrationChart(plan)]),
          ...ifFilled(comparisonTable(plan)),
        ],
      },
      {
        title: "What it rests on",
        blocks: [
          { kind: "notes", title: "Assumptions", lines: [notACause(plan), ...planAssumptions(plan)] },
          ...ifFilled(stressTable(plan)),
          terms(plan),
        ],
      },
    ],
  };
}
