import * as Plot from "@observablehq/plot";
import type { AnchorComparison, Link } from "@thetakit/calibration/internal";
import { REFERENCE_LINE } from "../charts/axes.js";
import { type Series, seriesChart } from "../charts/series-chart.js";
import type { Chart, Report, Table } from "../content.js";
import { nthStyle } from "../design/series.js";
import { firstRows } from "../first-rows.js";
import { count, counted, decimal } from "../text/numbers.js";
import { listed } from "../text/words.js";

const METHOD_NAMES = { "stocking-lord": "Stocking-Lord", haebara: "Haebara", "mean-sigma": "Mean/sigma" };

function anchorChart({ comparisons }: Link, figure: "location" | "slope", name: string): Chart {
  const values = comparisons
    .flatMap(({ old, linked }) => [old[figure], linked[figure]])
    .sort((a, b) => a - b);
  const diagonal = [values[0], values[values.length - 1]].map((value) => [value, value]);
  const series = ["Anchors", "Drifted"]
    .map(
      (label, k): Series => ({
        label,
        style: nthStyle(k),
        mark: "point",
        points: comparisons
          .filter(({ drifted }) => Number(drifted) === k)
          .map(({ old, linked }) => ({ x: old[figure], y: linked[figure] })),
      }),
    )
    .filter(({ points }) => points.length > 0);
  return seriesChart({
    title: `${name} in the two banks`,
    caption: "Each point is a common item. On the dashed line, the two calibrations agree.",
    alternative: `${name} after linking against that in the old bank, for ${counted(comparisons.length, "common item")}.`,
    x: { label: "In the old bank" },
    y: { label: "In the new bank, linked" },
    backdrop: [Plot.line(diagonal, REFERENCE_LINE)],
    series,
  });
}

function anchorTable(title: string, comparisons: readonly AnchorComparison[]): Table[] {
  const rows = [...comparisons]
    .sort((one, other) => other.distance - one.distance)
    .map(({ id, distance, old, linked }) => ({
      Item: id,
      Distance: decimal(distance, 3),
      "Old difficulty": decimal(old.location, 2),
      "New difficulty": decimal(linked.location, 2),
      "Old slope": decimal(old.slope, 2),
      "New slope": decimal(linked.slope, 2),
    }));
  const note =
    "Distance is the root mean square difference between the item's two curves. All figures are on the old scale.";
  return firstRows(title, rows, note, 50);
}

/** The report of `link`. It shows item parameters, so it is as secret as the banks. */
export function linkReport(link: Link): Report {
  const { slope, intercept, anchors, drifted, comparisons } = link;
  const formula = `${decimal(slope, 3)} × θ ${intercept < 0 ? "−" : "+"} ${decimal(Math.abs(intercept), 3)}`;
  const drift =
    drifted.length === 0
      ? "none was set aside"
      : `${listed(drifted, 5)} had drifted, and ${drifted.length > 1 ? "were" : "was"} set aside`;
  const methods: Table = {
    kind: "table",
    title: "Each method, on the same anchors",
    rows: link.methods.map((each) => ({
      Method: METHOD_NAMES[each.method] + (each.method === link.method ? " (used)" : ""),
      Slope: decimal(each.slope, 3),
      Intercept: decimal(each.intercept, 3),
    })),
  };
  return {
    title: "Link between two banks",
    finding: `An ability θ on the new scale is ${formula} on the old one. Of ${counted(comparisons.length, "common item")}, ${drift}.`,
    lead: "This report shows item parameters: keep it as secret as the banks.",
    highlights: [
      { label: "Slope", value: decimal(slope, 3), detail: `standard error ${decimal(link.slopeSe, 3)}` },
      {
        label: "Intercept",
        value: decimal(intercept, 3),
        detail: `standard error ${decimal(link.interceptSe, 3)}`,
      },
      { label: "Anchors", value: count(anchors.length), detail: `by ${METHOD_NAMES[link.method]}` },
      { label: "Drifted", value: count(drifted.length), detail: "set aside" },
    ],
    sections: [
      {
        title: "Common items",
        lead: "An item can drift because it has become known, was reworded or moved, or because teaching has changed.",
        blocks: [
          ...anchorTable(
            "Drifted items",
            comparisons.filter((each) => each.drifted),
          ),
          anchorChart(link, "location", "Difficulty"),
          anchorChart(link, "slope", "Discrimination"),
          methods,
          ...anchorTable(
            "Anchors, those that agree least first",
            comparisons.filter((each) => !each.drifted),
          ),
        ],
      },
    ],
  };
}
