import * as Plot from "@observablehq/plot";
import type { ScoreFlag } from "@thetakit/engine";
import { seriesChart } from "../charts/series-chart.js";
import type { Block, Chart, Report, Table } from "../content.js";
import { nthStyle } from "../design/series.js";
import { colour } from "../design/theme.js";
import { count, decimal, people, percent } from "../text/numbers.js";
import { listed } from "../text/words.js";
import type { ScoreTally } from "./tally.js";
import { cutLines, cutsCaption, levelStart, placesFor, scoreLabel } from "./units.js";

const FLAG_MEANINGS: Record<ScoreFlag, string> = {
  "at-bound": "The answers put ability at an end of the range, or beyond it",
  "no-answers": "There is no score",
  "dimension-unanswered": "Some dimension has no answers",
  "off-blueprint": "The test could not meet its blueprint",
};

function charts({ bins, levels, hasScale }: ScoreTally, summary: string): Chart[] {
  const x = { label: scoreLabel(hasScale), domain: [bins[0].from, bins[bins.length - 1].to] as const };
  const bars = { x1: "from", x2: "to", y: "people", fill: colour("grey"), insetLeft: 0.5, insetRight: 0.5 };
  const points = bins.map((bin) => ({
    x: (bin.from + bin.to) / 2,
    y: Math.sqrt(bin.squaredErrors / bin.measured),
  }));
  return [
    seriesChart({
      title: "The distribution of scores",
      caption: `${hasScale ? "Scores are shown before rounding and limits. " : ""}The outermost bars hold everyone beyond them.${cutsCaption(levels)}`,
      alternative: summary,
      x,
      y: { label: "People", isCount: true, fromZero: true },
      backdrop: [Plot.rectY(bins, bars), cutLines(levels, "x")],
      series: [],
    }),
    seriesChart({
      title: "Precision along the scale",
      caption: `Lower is more precise. Scores at an end of the range are left out.${cutsCaption(levels)}`,
      alternative: "The root mean square of people's standard errors, by their score.",
      x,
      y: { label: "Standard error", fromZero: true },
      backdrop: [cutLines(levels, "x")],
      series: [{ label: "Standard error", style: nthStyle(0), mark: "line-point", points }],
    }),
  ];
}

function tables({ levels, flags, scored }: ScoreTally): Table[] {
  const byLevel = levels.map((level, k) => ({
    Level: level.name,
    From: levelStart(level),
    People: count(level.people),
    Share: percent(level.people / scored, 1),
    "At or above": percent(levels.slice(k).reduce((sum, each) => sum + each.people, 0) / scored, 1),
  }));
  const byFlag = Object.entries(flags).map(([flag, found]) => ({
    Flag: flag,
    Meaning: FLAG_MEANINGS[flag as ScoreFlag],
    People: count(found),
  }));
  const all: Table[] = [
    { kind: "table", title: "Levels", rows: byLevel, note: "Shares are of the people who have a score." },
    { kind: "table", title: "Flags", rows: byFlag },
  ];
  return all.filter(({ rows }) => rows.length > 0);
}

/** The report of `score`. It names nobody. */
export function scoresReport(tally: ScoreTally): Report {
  const { scored, bins, levels } = tally;
  const places = placesFor(bins[bins.length - 1].to - bins[0].from);
  const total = (field: "measured" | "squaredErrors"): number =>
    bins.reduce((sum, bin) => sum + bin[field], 0);
  const mean = decimal(scored > 0 ? tally.mean : null, places);
  const shares = levels.map((level) => `${percent(level.people / scored)} ${level.name}`);
  const finding =
    scored === 0
      ? `Of ${people(tally.people)}, nobody has a score.`
      : `The mean score of ${people(scored)} is ${mean}${shares.length > 0 ? `; by level, ${listed(shares)}` : ""}.`;
  const blocks: Block[] = [...(scored > 0 ? charts(tally, finding) : []), ...tables(tally)];
  return {
    title: "Scores",
    finding,
    highlights: [
      { label: "People", value: count(tally.people), detail: `${count(scored)} with a score` },
      { label: "Mean", value: mean },
      { label: "Standard deviation", value: decimal(Math.sqrt(tally.squares / (scored - 1)), places) },
      {
        label: "Standard error",
        value: decimal(Math.sqrt(total("squaredErrors") / total("measured")), places),
        detail: "of one person's score, as a root mean square",
      },
    ],
    sections: [{ title: "The cohort", blocks }],
  };
}
