import type { LevelAgreement, ScoreTable } from "@thetakit/engine/internal";
import { seriesChart } from "../charts/series-chart.js";
import type { Chart, Report, Table } from "../content.js";
import { nthStyle } from "../design/series.js";
import { count, counted, decimal, percent } from "../text/numbers.js";
import { cutLines, cutsCaption, levelStart, placesFor, scoreLabel } from "./units.js";

function conversionChart({ table, classification }: ScoreTable): Chart {
  const levels = classification?.levels ?? [];
  const points = table.map((row) => ({
    x: row.sum,
    y: row.scaled ?? row.theta ?? Number.NaN,
    ySe: row.scaledSe ?? row.se ?? 0,
  }));
  return seriesChart({
    title: "From summed score to score",
    caption: `The band is a 95% interval for the ability of someone with that sum.${cutsCaption(levels)}`,
    alternative: "The scores of the table below, which rise with the summed score.",
    x: { label: "Summed score", isCount: true },
    y: { label: scoreLabel(table[0].scaled !== undefined) },
    isWide: true,
    backdrop: [cutLines(levels, "y")],
    series: [{ label: "Score", style: nthStyle(0), mark: "line", points }],
  });
}

function conversionTable({ table }: ScoreTable): Table {
  const scores = table.flatMap(({ scaled }) => scaled ?? []);
  const places = placesFor(Math.max(...scores) - Math.min(...scores));
  // A rounded score is shown whole, and any other with a digit to spare, since it may be just under a cut.
  const scorePlaces = [0, 1, 2, 3].find((k) => scores.every((score) => Number(score.toFixed(k)) === score));
  const rows = table.map(({ sum, theta, se, scaled, scaledSe, level, share }) => ({
    Sum: count(sum),
    θ: decimal(theta, 3),
    SE: decimal(se, 3),
    ...(scaled !== undefined && {
      Score: decimal(scaled, scorePlaces ?? places + 2),
      "Its SE": decimal(scaledSe, places),
    }),
    Level: level ?? undefined,
    People: percent(share, 1),
  }));
  return { kind: "table", title: "Scores by summed score", rows };
}

function levelTable({ levels }: LevelAgreement): Table {
  const rows = levels.map((level) => ({
    Level: level.name,
    From: levelStart(level),
    "Least sum": decimal(level.leastSum, 0),
    "Placed in it": percent(level.share, 1),
    "Truly in it": percent(level.trueShare, 1),
    Accuracy: percent(level.cut?.accuracy, 1),
    Consistency: percent(level.cut?.consistency, 1),
    κ: decimal(level.cut?.kappa, 2),
  }));
  const note = "Accuracy, consistency and κ are those of the one decision: this level or above.";
  return { kind: "table", title: "Levels", rows, note };
}

/** The report of `score-table`. */
export function scoreTableReport(result: ScoreTable): Report {
  const { items, table, reliability, classification } = result;
  const form = `Summed scores on this form of ${counted(items.length, "item")} have a reliability of ${decimal(reliability, 2)}`;
  const [accuracy, consistency] = [classification?.accuracy, classification?.consistency].map((share) =>
    percent(share, 1),
  );
  const ofLevels = [
    { label: "Accuracy", value: accuracy, detail: "placed in their true level" },
    { label: "Consistency", value: consistency, detail: "placed alike on two sittings" },
  ];
  return {
    title: "Score table",
    finding: classification
      ? `${form}; they place ${accuracy} of people in their true level, and ${consistency} alike on two sittings.`
      : `${form}.`,
    lead: "These figures follow from the items' parameters and a normal population, not from anyone's answers.",
    highlights: [
      { label: "Items", value: count(items.length), detail: `sums from 0 to ${count(table.length - 1)}` },
      { label: "Reliability", value: decimal(reliability, 2) },
      ...(classification ? ofLevels : []),
    ],
    sections: [
      ...(classification ? [{ title: "How well it classifies", blocks: [levelTable(classification)] }] : []),
      { title: "The table", blocks: [conversionChart(result), conversionTable(result)] },
    ],
  };
}
