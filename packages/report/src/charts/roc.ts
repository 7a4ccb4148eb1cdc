import { clamp, readRoc } from "@thetakit/irt-core/internal";
import type { Chart } from "../content.js";
import type { SeriesStyle } from "../design/series.js";
import { percent } from "../text/numbers.js";
import { listed } from "../text/words.js";
import { type Point, type Series, seriesChart } from "./series-chart.js";

const QUOTED_FALSE_ALARM = 0.05;

export interface RocCurve {
  readonly label: string;
  readonly style: SeriesStyle;
  /** From (0, 0) to (1, 1). */
  readonly points: readonly { readonly falseAlarm: number; readonly hitRate: number }[];
  /** Simulated people in each group. */
  readonly examinees: number;
}

function withErrors({ points, examinees: people }: RocCurve): Point[] {
  const falseAlarms = { rates: Float64Array.from(points, ({ falseAlarm }) => falseAlarm), people };
  const hitRates = { rates: Float64Array.from(points, ({ hitRate }) => hitRate), people };
  return points.map(({ falseAlarm: x, hitRate: y }) => ({ x, y, ySe: readRoc(falseAlarms, hitRates, x).se }));
}

function quotedHitRate({ points }: RocCurve): number {
  return points.findLast(({ falseAlarm }) => falseAlarm <= QUOTED_FALSE_ALARM)?.hitRate ?? 0;
}

export function rocChart(
  curves: readonly RocCurve[],
  title = "Detection against false alarms (ROC)",
  marked: readonly Series[] = [],
): Chart {
  // Rates far below those at 1% false alarms would flatten the part that matters.
  const lowest = Math.min(
    ...curves.map(({ points }) => points.findLast(({ falseAlarm }) => falseAlarm <= 0.005)?.hitRate ?? 0),
    ...marked.flatMap(({ points }) => points.map(({ y }) => y - 0.02)),
  );
  const floor = clamp(Math.floor(10 * lowest) / 10, 0, 0.8);
  const lines = curves.map(
    (curve): Series => ({ ...curve, mark: "line", points: withErrors(curve).filter(({ y }) => y >= floor) }),
  );
  return seriesChart({
    title,
    caption:
      "Each point on a curve is one cut on the final evidence; upper left is better. Low false-alarm rates are stretched. Bands are 95% simulation intervals.",
    alternative: `Hit rate against false alarms. At ${percent(QUOTED_FALSE_ALARM)} false alarms: ${listed(curves.map((curve) => `${curve.label} ${percent(quotedHitRate(curve))}`))}.`,
    x: {
      label: "Honest people flagged",
      isShare: true,
      isRoot: true,
      domain: [0, 1],
      ticks: [0, 0.02, 0.1, 0.25, 0.5, 1],
    },
    y: { label: "People with help who are flagged", isShare: true, domain: [floor, 1] },
    series: [...lines, ...marked],
  });
}
