import { shareSe, sum } from "@thetakit/irt-core/internal";
import type { Chart } from "../content.js";
import type { SeriesStyle } from "../design/series.js";
import { decimal } from "../text/numbers.js";
import { listed } from "../text/words.js";
import { seriesChart } from "./series-chart.js";

export interface LengthGroup {
  readonly label: string;
  readonly style: SeriesStyle;
  /** How many people got 0, 1, 2, … items. */
  readonly counts: readonly number[];
}

export function lengthsChart(groups: readonly LengthGroup[], isSimulated = true): Chart {
  const meanLength = (counts: readonly number[]): number =>
    sum(counts.map((people, items) => people * items)) / sum(counts);
  return seriesChart({
    title: "Test lengths",
    caption: `A curve that rises early means short tests.${isSimulated ? " Bands are 95% simulation intervals." : ""}`,
    alternative: `Share of tests finished by each length. Mean items: ${listed(groups.map(({ label, counts }) => `${label} ${decimal(meanLength(counts), 1)}`))}.`,
    x: { label: "Items answered", isCount: true, fromZero: true },
    y: { label: "Share of people who have finished", isShare: true, domain: [0, 1] },
    series: groups.map(({ label, style, counts }) => {
      const everyone = sum(counts);
      let finished = 0;
      const points = counts.map((people, x) => {
        finished += people;
        const y = finished / everyone;
        return { x, y, ySe: isSimulated ? shareSe(y, everyone) : 0 };
      });
      return {
        label,
        style,
        mark: "line",
        curve: "step-after",
        points: points.filter((_, k) => (points[k + 1]?.y ?? 1) > 0),
      };
    }),
  });
}
