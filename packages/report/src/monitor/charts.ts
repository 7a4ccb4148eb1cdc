import * as Plot from "@observablehq/plot";
import type { ItemPeriod } from "@thetakit/forensics/internal";
import { REFERENCE_LINE } from "../charts/axes.js";
import { type Point, type Series, type SeriesChart, seriesChart } from "../charts/series-chart.js";
import type { Chart } from "../content.js";
import { NEUTRAL, nthStyle } from "../design/series.js";
import { colour } from "../design/theme.js";
import { count, percent } from "../text/numbers.js";
import { shortened } from "../text/words.js";
import { byExposure, type ExposedItem, excessOf, type MonitorResult } from "./text.js";

/** An item's scores over time, and its times if there are any. */
export function historyCharts({ id, periods, changes }: ExposedItem, people: number): Chart[] {
  const [{ change, since, flaggedAt }] = changes;
  const chart = (
    what: string,
    y: SeriesChart["y"],
    pointOf: (period: ItemPeriod) => Omit<Point, "x">,
  ): Chart[] => {
    const points = periods.map((period) => ({ x: (period.from + period.to) / 2, ...pointOf(period) }));
    if (points.every((point) => Number.isNaN(point.y))) return [];
    return [
      seriesChart({
        title: `${shortened(id, 40)}: ${what}`,
        caption: `It became ${change} from about test ${count(since)} (dashed line), and was flagged at ${count(flaggedAt)} (solid line). Bars are 95% intervals.`,
        alternative: `The ${what} of item ${id}, in the order tested.`,
        x: { label: "Test, in the order given", domain: [0, people], isCount: true },
        y,
        backdrop: [
          Plot.ruleX([since], REFERENCE_LINE),
          Plot.ruleX([flaggedAt], { stroke: colour("vermilion") }),
        ],
        series: [{ label: what, style: nthStyle(0), mark: "point", points }],
        height: () => 240,
      }),
    ];
  };
  return [
    ...chart("scores", { label: "Points per 100 above what the bank expects" }, (period) => ({
      y: 100 * excessOf(period),
      ySe: 100 * (period.scoreSe ?? 0),
    })),
    ...chart("times", { label: "Typical seconds, at one speed" }, ({ seconds, secondsSe }) => ({
      y: seconds ?? Number.NaN,
      ySe: secondsSe ?? 0,
    })),
  ];
}

export function realExposureChart(result: MonitorResult): Chart {
  const ranked = byExposure(result).map((item, rank) => ({ ...item, x: rank + 1, y: item.exposure }));
  const caps = [...new Set(ranked.flatMap(({ cap }) => cap ?? []))];
  const series: Series[] = [
    { label: "Exposure", style: nthStyle(0), mark: "line", points: ranked },
    {
      label: "Flagged item",
      style: nthStyle(1),
      mark: "point",
      points: ranked.filter(({ flagged }) => flagged),
    },
    ...caps.map(
      (y): Series => ({
        label: `Cap of ${percent(y)}`,
        style: NEUTRAL,
        mark: "line",
        points: [1, ranked.length].map((x) => ({ x, y })),
      }),
    ),
  ];
  return seriesChart({
    title: "Exposure of each item",
    caption: "The share of these people who were given each item.",
    alternative: `Exposure falls from ${percent(ranked[0].y)} to ${percent(ranked.at(-1)?.y)} over ${count(ranked.length)} items.`,
    x: { label: "Items, from the most exposed", isCount: true },
    y: { label: "Share of people", isShare: true, fromZero: true },
    series: series.filter(({ points }) => points.length > 0),
  });
}
