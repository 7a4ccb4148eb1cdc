import type { Change } from "@thetakit/forensics/internal";
import type { Highlight, Report, Section } from "../content.js";
import { count, percent } from "../text/numbers.js";
import { capitalised, rateText } from "../text/words.js";
import { historyCharts, realExposureChart } from "./charts.js";
import {
  byExposure,
  changesTable,
  exposureTable,
  flaggedItems,
  type MonitorResult,
  monitorFinding,
  monitorScope,
  withdrawalLines,
} from "./text.js";

const MOST_CHARTED = 8;

const EXPLANATIONS: Record<Change, string> = {
  easier:
    "The item may have leaked. Its topic may also have entered a course or the news, another item may now give it away, or its wording or key may have been corrected.",
  quicker:
    "Some people may know the item beforehand. Its text or layout may also have been shortened, it may have moved within the test, or more people may be guessing on it.",
  harder:
    "Its content may be out of date, its key or a picture may have been changed by mistake, or a wrong answer may be going round. A leak of many other items has this effect too.",
};

function highlightsOf(result: MonitorResult): Highlight[] {
  const { people, items, falseAlarm, hasTimes } = result;
  const [highest] = byExposure(result);
  const isCapped = items.some(({ cap }) => cap !== null);
  const over = items.filter(({ overCap }) => overCap).length;
  return [
    {
      label: "Tests",
      value: count(people),
      detail: hasTimes ? "with response times" : "without response times",
    },
    {
      label: "Items flagged",
      value: count(flaggedItems(result).length),
      detail: `of ${count(items.length)} in the bank`,
    },
    {
      label: "Chance of any false alarm",
      value: rateText(falseAlarm),
      detail: "at most, over all items and time",
    },
    {
      label: "Highest exposure",
      value: percent(highest.exposure, 1),
      detail: isCapped ? `items over the cap: ${count(over)}` : "no cap is stated",
    },
  ];
}

function changeSections(result: MonitorResult): Section[] {
  const flagged = flaggedItems(result);
  if (flagged.length === 0) return [];
  const kinds = new Set(flagged.flatMap(({ changes }) => changes.map(({ change }) => change)));
  return [
    {
      title: "What changed",
      blocks: [
        changesTable(result),
        {
          kind: "definitions",
          title: "What can explain it",
          entries: [
            ...[...kinds].map((kind) => [capitalised(kind), EXPLANATIONS[kind]] as const),
            [
              "Any change",
              "A run of people with another schooling or language can find some items easier, harder or quicker than those before them did.",
            ],
          ],
        },
      ],
    },
    {
      title: "Each item over time",
      lead: flagged.length > MOST_CHARTED ? `These are the first ${MOST_CHARTED} to be flagged.` : undefined,
      blocks: flagged.slice(0, MOST_CHARTED).flatMap((item) => historyCharts(item, result.people)),
    },
  ];
}

/** The report of `monitor`. */
export function monitorReport(result: MonitorResult): Report {
  const [advice, ...command] = withdrawalLines(result);
  const next: Section[] = advice
    ? [{ title: "What to do", blocks: [{ kind: "notes", lines: [[advice, ...command].join(" ")] }] }]
    : [];
  return {
    title: "Item monitoring",
    finding: monitorFinding(result),
    lead: monitorScope(result),
    highlights: highlightsOf(result),
    sections: [
      ...changeSections(result),
      { title: "Exposure", blocks: [realExposureChart(result), exposureTable(result)] },
      ...next,
    ],
  };
}
