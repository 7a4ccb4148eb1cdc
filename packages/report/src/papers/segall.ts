import { line } from "@observablehq/plot";
import type { BatteryName, PaperFigure, SegallResult, SegallRow } from "@thetakit/sim";
import { REFERENCE_LINE } from "../charts/axes.js";
import { HELPED, HONEST } from "../charts/evidence.js";
import { rocChart } from "../charts/roc.js";
import { type Series, seriesChart } from "../charts/series-chart.js";
import type { Chart, Report, Section, Table } from "../content.js";
import { NEUTRAL, nthStyle, PLAIN } from "../design/series.js";
import { count, decimal, people, percent, plusMinus } from "../text/numbers.js";
import { capitalised } from "../text/words.js";

const BESIDE = "± is one simulation standard error, and the paper's figure is in brackets.";
const GROUPS = [
  { field: "authenticItems", label: "Honest people", style: HONEST },
  { field: "enhancedItems", label: "People who had help", style: HELPED },
] as const;

function beside(
  { value, se, published }: PaperFigure,
  places: number,
  publishedPlaces = 2,
  format = decimal,
): string {
  return `${plusMinus(value, se, places, format).replace(/(±.*)%/, "$1")} (${format(published, publishedPlaces)})`;
}

/** The paper's people in each group. */
const PUBLISHED_PEOPLE = 2500;
/** Of some 250 figures, hardly one is this many standard errors from its value by chance. */
const BEYOND_CHANCE = 3;

/** Which of a row's figures are further from the paper's than the error of both studies and the paper's rounding. */
function departures(row: SegallRow, examinees: number): string[] {
  const differs = (value: number, se: number, published: number, rounding: number): boolean =>
    Math.abs(value - published) > BEYOND_CHANCE * se * Math.sqrt(1 + examinees / PUBLISHED_PEOPLE) + rounding;
  const lengths = GROUPS.some(({ field }) =>
    differs(row[field], row[`${field}Se`], row.published[field], 0.05),
  );
  const rates = row.falseAlarms.some((rate, k) =>
    differs(rate, row.falseAlarmsSe[k], row.published.falseAlarms[k], 0.005),
  );
  return [...(lengths ? ["lengths"] : []), ...(rates ? ["false alarms"] : [])];
}

function ofMethod(rows: readonly SegallRow[], method: SegallRow["method"]): SegallRow[] {
  return rows.filter((row) => row.method === method);
}

function largestGap(rows: readonly SegallRow[]): number {
  return Math.max(
    ...ofMethod(rows, "bayes").flatMap((row) =>
      GROUPS.map(({ field }) => Math.abs(row[field] - row.published[field])),
    ),
  );
}

/** A method's shortest and longest tests, each under its strictest stopping rule. */
function extremes(rows: readonly SegallRow[], method: SegallRow["method"]): SegallRow[] {
  const ordered = ofMethod(rows, method).sort(
    (left, right) => (left.threshold ?? 0) - (right.threshold ?? 0),
  );
  const lengths = ordered.map(({ maxItems }) => maxItems);
  return [Math.min(...lengths), Math.max(...lengths)].map((length) => ordered[lengths.indexOf(length)]);
}

function lengthsAgainstPaper(rows: readonly SegallRow[]): Chart {
  const series = GROUPS.map(
    ({ field, label, style }): Series => ({
      label,
      style,
      mark: "point",
      points: ofMethod(rows, "bayes").map((row) => ({
        x: row.published[field],
        y: row[field],
        ySe: row[`${field}Se`],
      })),
    }),
  );
  const top =
    10 * Math.ceil(Math.max(...series.flatMap(({ points }) => points.flatMap(({ x, y }) => [x, y]))) / 10);
  return seriesChart({
    title: "Test lengths against the paper's",
    caption:
      "A point for each Bayesian row of the table. Bars, mostly smaller than the points, are 95% simulation intervals.",
    alternative: `Our mean test lengths differ from the paper's by at most ${decimal(largestGap(rows), 1)} items.`,
    x: { label: "Mean items in the paper", domain: [0, top] },
    y: { label: "Mean items here", domain: [0, top] },
    backdrop: [
      line(
        [
          [0, 0],
          [top, top],
        ],
        REFERENCE_LINE,
      ),
    ],
    series,
    legend: [...series, { label: "Exact agreement", style: NEUTRAL, mark: "line" }],
  });
}

function outcomesTable(
  rows: readonly SegallRow[],
  { hitRates, examinees }: SegallResult,
  title: string,
): Table {
  const verdict = (apart: string[]): string =>
    apart.length > 0 ? capitalised(`${apart.join(" and ")} differ`) : "Agrees";
  const cells = rows.map((row) => ({
    Method: row.method === "score" ? "Score-based" : `Bayesian, ${row.threshold}`,
    "Most items": count(row.maxItems),
    ...Object.fromEntries(
      GROUPS.map(({ field }, k) => [
        k === 0 ? "Items, if honest" : "Items, with help",
        row.method === "score"
          ? count(row.maxItems)
          : beside({ value: row[field], se: row[`${field}Se`], published: row.published[field] }, 1, 1),
      ]),
    ),
    ...Object.fromEntries(
      hitRates.map((hitRate, k) => [
        `False alarms at ${percent(hitRate)} hits`,
        beside(
          { value: row.falseAlarms[k], se: row.falseAlarmsSe[k], published: row.published.falseAlarms[k] },
          1,
          0,
          percent,
        ),
      ]),
    ),
    Verdict: verdict(departures(row, examinees)),
  }));
  return {
    kind: "table",
    title,
    rows: cells,
    note: `A Bayesian test ends when either model's probability falls below the number given. ${BESIDE} A row agrees when each figure is within ${BEYOND_CHANCE} standard errors of the paper's, counting both studies' errors.`,
  };
}

function noItemsTable(rows: readonly SegallRow[]): Table {
  const share = (row: SegallRow, field: "authenticNone" | "enhancedNone"): string =>
    beside({ value: row[field], se: row[`${field}Se`], published: row.published[field] }, 1, 0, percent);
  const cells = ofMethod(rows, "bayes").map((row) => ({
    Method: `Bayesian, ${row.threshold}`,
    "Most items": count(row.maxItems),
    Honest: share(row, "authenticNone"),
    "With help": share(row, "enhancedNone"),
  }));
  return { kind: "table", title: "People who needed no proctored item", rows: cells, note: BESIDE };
}

function batterySection(result: SegallResult, battery: BatteryName, table: number): Section {
  const rows = result.rows.filter((row) => row.battery === battery);
  const curves = [...extremes(rows, "bayes"), ...extremes(rows, "score")].map((row, k) => ({
    label:
      row.method === "bayes" ? `Bayesian, up to ${row.maxItems} items` : `Score-based, ${row.maxItems} items`,
    style: [nthStyle(2), PLAIN, nthStyle(4), nthStyle(3)][k],
    points: row.roc,
    examinees: result.examinees,
  }));
  return {
    title: `The ${battery} battery`,
    blocks: [
      rocChart(curves),
      lengthsAgainstPaper(rows),
      outcomesTable(rows, result, `Our figures, with the paper's Table ${table} in brackets`),
      noItemsTable(rows),
    ],
  };
}

function gainsSection({ gains, correlations }: SegallResult): Section {
  const moments = gains.map(({ dimension, mean, sd, skewness, kurtosis }) => ({
    Subtest: dimension,
    Mean: beside(mean, 3),
    SD: beside(sd, 3),
    Skewness: beside(skewness, 2),
    "Excess kurtosis": beside(kurtosis, 2),
  }));
  const related = correlations.map(({ battery, gainWithAbility, amongGains }) => ({
    Battery: capitalised(battery),
    "With abilities": beside(gainWithAbility, 3),
    "With each other": beside(amongGains, 3),
  }));
  return {
    title: "What help adds to a score",
    blocks: [
      { kind: "table", title: "Gains on the full battery (Table 3)", rows: moments, note: BESIDE },
      { kind: "table", title: "Mean correlations of log gains (section 3.2)", rows: related, note: BESIDE },
    ],
  };
}

/** The report of `reproduce segall`. */
export function segallReport(result: SegallResult): Report {
  const { rows, hitRates, examinees } = result;
  const full = rows.filter(({ battery }) => battery === "full");
  const middle = hitRates.length >> 1;
  const [bayes, score] = [extremes(full, "bayes")[1], extremes(full, "score")[1]];
  const falseAlarms = (label: string, row: SegallRow): Report["highlights"][number] => ({
    label,
    value: percent(row.falseAlarms[middle], 1),
    detail: `±${percent(row.falseAlarmsSe[middle], 1)} at ${percent(hitRates[middle])} hits, with up to ${row.maxItems} items; the paper has ${percent(row.published.falseAlarms[middle])}`,
  });
  return {
    title: "Segall (2001), reproduced: verifying an unproctored test",
    finding: `To detect ${percent(hitRates[middle])} of people who had help, the paper's method flags ${percent(bayes.falseAlarms[middle], 1)} of honest people, where comparing scores flags ${percent(score.falseAlarms[middle], 1)}.`,
    lead: `Those are the longest tests on the full battery. The paper's battery is not public, so this is a synthetic stand-in, with ${people(examinees, "simulated")} in each group.`,
    highlights: [
      falseAlarms("False alarms, Bayesian", bayes),
      falseAlarms("False alarms, score-based", score),
      {
        label: "Rows that agree",
        value: `${rows.filter((row) => departures(row, examinees).length === 0).length} of ${rows.length}`,
        detail: "with the paper's, within the two studies' sampling error",
      },
      {
        label: "Largest gap in test length",
        value: decimal(largestGap(rows), 1),
        detail: `items, between ours and the paper's, over ${ofMethod(rows, "bayes").length} rows`,
      },
    ],
    sections: [batterySection(result, "full", 5), batterySection(result, "partial", 6), gainsSection(result)],
  };
}
