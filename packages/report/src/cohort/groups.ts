import * as Plot from "@observablehq/plot";
import { horizontalAxis, REFERENCE_LINE } from "../charts/axes.js";
import { HELPED, HONEST } from "../charts/evidence.js";
import { pointMark } from "../charts/series-chart.js";
import type { Chart, LegendEntry, Section } from "../content.js";
import { colour } from "../design/theme.js";
import { percent } from "../text/numbers.js";
import { listed } from "../text/words.js";
import { type GroupRates, groupRates, groupTable } from "./group-rates.js";
import { retestRate } from "./rates.js";
import { type CohortTally, pooled } from "./tally.js";

const ROW_HEIGHT = 46;

const MEASURES: readonly (LegendEntry & { field: "rate" | "atEqualScore"; offset: number })[] = [
  { label: "As observed", style: HONEST, mark: "point", field: "rate", offset: 0 },
  { label: "At equal initial score", style: HELPED, mark: "point", field: "atEqualScore", offset: 0.22 },
];

function groupChart(groups: readonly GroupRates[], overall: number): Chart {
  const series = MEASURES.map(({ style, field, offset }) => ({
    style,
    points: groups.flatMap(({ [field]: rate }, k) =>
      rate ? [{ ...rate, x: rate.value, y: -k - offset }] : [],
    ),
  }));
  return {
    kind: "chart",
    title: "Retest rates by group",
    caption: `Bars are 95% intervals, and the dashed line is the whole cohort's ${percent(overall, 1)}. About one bar in twenty misses the line by chance.`,
    alternative: `Retest rates: ${listed(groups.map(({ name, rate }) => `${name}, ${percent(rate?.value, 1)}`))}.`,
    legend: MEASURES,
    isWide: true,
    plot(width): Plot.PlotOptions {
      const axis = { label: "Decided people asked to retest", isShare: true, fromZero: true };
      const { x, marks } = horizontalAxis(axis, width, true);
      return {
        height: 60 + ROW_HEIGHT * groups.length,
        marginTop: 0,
        x,
        y: { domain: [0.5 - groups.length, 0.6], axis: null },
        marks: [
          marks,
          Plot.frame({ anchor: "bottom", stroke: colour("grey") }),
          Plot.ruleX([overall], REFERENCE_LINE),
          ...series.flatMap(({ style, points }) => [
            Plot.ruleY(points, { y: "y", x1: "low", x2: "high", stroke: style.colour, strokeWidth: 1.5 }),
            pointMark(points, style),
          ]),
          Plot.text(groups, {
            y: (_, k) => -k,
            text: ({ name }) => name.replace(/\s+/g, " "),
            frameAnchor: "left",
            dx: 4,
            dy: -13,
            fill: colour("ink"),
          }),
        ],
      };
    },
  };
}

export function groupSection(tally: CohortTally): Section {
  const all = pooled(tally.bands);
  const isShown = tally.groupColumn !== undefined && all.decided > 0;
  return {
    title: "Groups",
    lead: "No decision depends on a person's group. A gap that remains at equal initial score is a reason to look at the items, the conditions and the plan. It does not show that a group had more help.",
    blocks: isShown ? [groupChart(groupRates(tally), retestRate(all).value), groupTable(tally)] : [],
  };
}
