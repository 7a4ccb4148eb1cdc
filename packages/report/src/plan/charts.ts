import * as Plot from "@observablehq/plot";
import type { Plan, PlanBand } from "@thetakit/engine/internal";
import { REFERENCE_LINE } from "../charts/axes.js";
import { bandAxis, rangeText } from "../charts/bands.js";
import { decisionNames, evidenceAxis, HELPED, HONEST, PROCTORED_ITEMS } from "../charts/evidence.js";
import { lengthsChart } from "../charts/lengths.js";
import { rocChart } from "../charts/roc.js";
import { type Point, type Series, seriesChart } from "../charts/series-chart.js";
import type { Chart, LegendEntry } from "../content.js";
import { NEUTRAL, nthStyle, PLAIN } from "../design/series.js";

import { colour } from "../design/theme.js";
import { decimal, percent } from "../text/numbers.js";
import { listed } from "../text/words.js";

const BARS = "Bars are 95% simulation intervals.";

function reference(label: string): LegendEntry {
  return { label, style: NEUTRAL, mark: "line" };
}

export function bandPoints(bands: readonly PlanBand[], rate: "falseAlarm" | "hitRate"): Point[] {
  return bands.map((band, k) => ({ x: k + 1, y: band[rate] ?? Number.NaN, ySe: band[`${rate}Se`] ?? 0 }));
}

export function falseAlarmsByBandChart({ bands, targets, overall, checkedOn }: Plan): Chart {
  const honest: Series = {
    label: "Honest people",
    style: HONEST,
    mark: "point",
    points: bandPoints(bands, "falseAlarm"),
  };
  const promise = overall
    ? "This plan holds the limit only on average."
    : "The limit is set for each band, so that the ablest bear no more than their share.";
  return seriesChart({
    title: "False alarms by score band",
    caption: `${promise} ${checkedOn > 0 ? "Points are from the real people of a pilot, with 95% intervals." : BARS}`,
    alternative: `False alarms from the lowest band to the highest: ${listed(
      bands.map(({ falseAlarm }) => percent(falseAlarm, 1)),
      bands.length,
    )}.`,
    x: bandAxis(bands),
    y: { label: "Honest people sent to retest", isShare: true, fromZero: true },
    backdrop: [Plot.ruleY([targets.falseAlarm], REFERENCE_LINE)],
    series: [honest],
    legend: [honest, reference(`Limit of ${percent(targets.falseAlarm, 1)}`)],
  });
}

export function hitRateByGainChart({ byGain, targets }: Plan): Chart {
  const name = ({ from, to }: Plan["byGain"][number]): string => (to === null ? `${from}+` : `${from}–${to}`);
  const points = byGain.map(({ hitRate, hitRateSe }, k) => ({
    x: k + 0.5,
    y: hitRate ?? Number.NaN,
    ySe: hitRateSe ?? 0,
  }));
  const helped: Series = { label: "People who had help", style: HELPED, mark: "point", points };
  return seriesChart({
    title: "Detection by size of gain",
    caption: `A point covers the gains between two marks, and the last all larger ones. Small gains look like an ordinary good day. ${BARS}`,
    alternative: `Hit rate by gain: ${listed(byGain.map((bin) => `${percent(bin.hitRate)} at ${name(bin)}`))}.`,
    x: {
      label: "Gain from help, in standard deviations",
      domain: [0, byGain.length],
      ticks: [...byGain.keys()],
      format: (k) => String(byGain[k].from),
    },
    y: { label: "People with help sent to retest", isShare: true, domain: [0, 1] },
    backdrop: [Plot.ruleY([targets.hitRate], REFERENCE_LINE)],
    series: [helped],
    legend: [helped, reference(`Overall target of ${percent(targets.hitRate)}`)],
  });
}

export function boundsChart({ bounds, minItems, maxItems }: Plan): Chart {
  const shown = [...new Set([0, bounds.length >> 1, bounds.length - 1])].map((band) => bounds[band]);
  const legend = shown.map(
    (band, k): LegendEntry => ({
      label: `Score ${rangeText(band).toLowerCase()}`,
      style: [nthStyle(2), PLAIN, nthStyle(3)][shown.length > 1 ? k : 1],
      mark: "line",
    }),
  );
  const series = shown.flatMap(({ lower, upper }, k) =>
    [upper, lower].map(
      (bound): Series => ({
        ...legend[k],
        points: bound.flatMap((y, x) => (y === null || x < minItems ? [] : [{ x, y }])),
      }),
    ),
  );
  const corridors = shown.map(({ lower, upper }, k) =>
    Plot.areaY([...upper.keys()].slice(minItems), {
      x: (step) => step,
      y1: (step) => lower[step],
      y2: (step) => upper[step],
      fill: legend[k].style.colour,
      fillOpacity: 0.12,
    }),
  );
  const which =
    shown.length < bounds.length ? ` Three of the ${bounds.length} bands of initial scores are shown.` : "";
  return seriesChart({
    title: "Stopping bounds",
    caption: `${minItems > 0 ? "Past the grey stretch, a" : "A"} test ends once the evidence leaves its corridor, which closes by the last item.${which}`,
    alternative: `Bounds on the evidence from ${minItems} to ${maxItems} items. The last cut is ${listed(shown.map((band) => `${decimal(band.upper[maxItems], 1)} (${rangeText(band)})`))}.`,
    x: { ...PROCTORED_ITEMS, domain: [0, maxItems] },
    y: evidenceAxis(series.flatMap(({ points }) => points.map(({ y }) => y))),
    backdrop: [
      Plot.rectX([minItems], { x1: 0, x2: (items) => items, fill: colour("grey"), fillOpacity: 0.12 }),
      ...corridors,
      ...decisionNames(),
    ],
    // Bands may share their bounds, so the solid line goes beneath the broken ones.
    series: series.toSorted((left, right) => Number(right.style === PLAIN) - Number(left.style === PLAIN)),
    legend: shown.length > 1 ? legend : [],
  });
}

export function planLengthsChart({ lengths, examinees }: Plan): Chart {
  const counts = (shares: readonly number[]): number[] => shares.map((share) => share * examinees);
  return lengthsChart([
    { label: "Honest people", style: HONEST, counts: counts(lengths.authentic) },
    { label: "People who had help", style: HELPED, counts: counts(lengths.enhanced) },
  ]);
}

export function planRocChart({ roc, examinees, falseAlarm, falseAlarmSe, hitRate, hitRateSe }: Plan): Chart {
  const point = { x: falseAlarm, xSe: falseAlarmSe, y: hitRate, ySe: hitRateSe };
  return rocChart(
    [{ label: "One cut for everyone", style: { ...nthStyle(2), dash: "none" }, points: roc, examinees }],
    undefined,
    [{ label: "This plan", style: PLAIN, mark: "point", points: [point] }],
  );
}

export function calibrationChart({ calibration }: Pick<Plan, "calibration">): Chart {
  const points = calibration.map(({ probability, share, shareSe }) => ({
    x: probability,
    y: share,
    ySe: shareSe,
  }));
  const found: Series = { label: "Simulated people", style: PLAIN, mark: "point", points };
  return seriesChart({
    title: "Can the probabilities be trusted?",
    caption: `Calibration at the end of each test, if half of all who take the initial test have help. Points on the diagonal mean that a stated probability is right. ${BARS}`,
    alternative: `Share who had help, by stated probability: ${listed(
      points.map(({ x, y }) => `${percent(y)} at ${percent(x)}`),
      points.length,
    )}.`,
    x: { label: "Stated probability of help", isShare: true, domain: [0, 1] },
    y: { label: "Share who really had help", isShare: true, domain: [0, 1] },
    backdrop: [
      Plot.line(
        [
          [0, 0],
          [1, 1],
        ],
        REFERENCE_LINE,
      ),
    ],
    series: [found],
    legend: [found, reference("Perfect calibration")],
  });
}
