import type { DemoResult } from "@thetakit/sim/internal";
import { cohortCharts, cohortFinding } from "./cohort/report.js";
import { CohortTally } from "./cohort/tally.js";
import type { Report } from "./content.js";
import { boundsChart, falseAlarmsByBandChart } from "./plan/charts.js";
import { hitRateHighlight, itemsHighlight, planFinding } from "./plan/summary.js";
import type { RuleDescriptions } from "./study/glossary.js";
import { studyReport } from "./study/report.js";

/** The report of `demo`: a study, a plan and a cohort in brief. */
export function demoReport(
  { settings, results, plan, cohort }: DemoResult,
  descriptions: RuleDescriptions,
): Report {
  const study = studyReport([{ name: "", results, settings }], descriptions);
  const tally = new CohortTally(plan).add(cohort.map(({ person, result }) => ({ person, ...result })));
  const [comparison, ...glossary] = study.sections;
  return {
    title: "Choosing items, and verifying a home test",
    finding: study.finding,
    lead: `All items and people here are synthetic. First come rules for choosing items, then a short proctored test that checks scores earned at home. ${study.lead}`,
    highlights: [
      ...study.highlights.slice(0, 2),
      { ...hitRateHighlight(plan), label: "Help detected" },
      { ...itemsHighlight(plan), label: "Proctored items, if honest" },
    ],
    sections: [
      comparison,
      {
        title: "A plan for verification",
        lead: `The test is a stand-in for a battery of nine subtests. ${planFinding(plan)}`,
        blocks: [boundsChart(plan), falseAlarmsByBandChart(plan)],
      },
      { title: "A cohort under that plan", lead: cohortFinding(tally), blocks: cohortCharts(tally) },
      ...glossary,
    ],
  };
}
