import * as Plot from "@observablehq/plot";
import type { EvidenceKind, Finding, Screening } from "@thetakit/forensics/internal";
import { type Axis, REFERENCE_LINE } from "../charts/axes.js";
import { HELPED } from "../charts/evidence.js";
import { seriesChart } from "../charts/series-chart.js";
import type { Chart } from "../content.js";
import { colour } from "../design/theme.js";
import { count, people } from "../text/numbers.js";
import { KINDS } from "./words.js";

const BINS = 36;
const ONE_PAGE_HEIGHT = 170;

interface Scale {
  readonly axis: Axis;
  readonly caption: string;
  place?(statistic: number): number;
}

const SCALES: Readonly<Record<EvidenceKind, Scale>> = {
  speed: {
    axis: { label: "Time per item, as a multiple of the usual" },
    caption: "Faster people are to the left.",
    place: (speed) => Math.exp(-speed),
  },
  "rapid-guessing": {
    axis: { label: "Share of answers that were rapid", isShare: true },
    caption: "An answer is rapid under a tenth of the item's usual time, and under 10 seconds.",
  },
  "person-fit": { axis: { label: "Fit of the answers (lz*)" }, caption: "Odder patterns are to the left." },
  preknowledge: {
    axis: { label: "Advantage on the listed items (standard errors)" },
    caption: "People with no advantage are at zero.",
    place: Math.sqrt,
  },
  similarity: {
    axis: { label: "Likeness to the closest partner (ω)" },
    caption: "People with no close partner, who are usually most, are left out.",
  },
};

/** The spread of a statistic in the cohort, perhaps with one value marked. Empty if everyone's is the same. */
export function spreadChart(
  screening: Screening,
  kind: EvidenceKind,
  mark?: { label: string; at: number },
): Chart[] {
  const { axis, caption, place = (statistic: number): number => statistic } = SCALES[kind];
  const found = screening.people
    .flatMap(({ findings }): Finding | [] => findings.find((own) => own.kind === kind) ?? [])
    .flatMap(({ statistic, flagged }) => (statistic === null ? [] : { x: place(statistic), flagged }));
  const marked = mark ? [{ label: mark.label, x: place(mark.at) }] : [];
  const ends = Float64Array.from([...found, ...marked], ({ x }) => x).sort();
  const [low, high] = [ends[0], ends[ends.length - 1]];
  if (!(high > low)) return [];
  const step = (high - low) / BINS;
  const bins = Array.from({ length: BINS }, (_, k) => ({
    x1: low + k * step,
    x2: low + (k + 1) * step,
    all: 0,
    flagged: 0,
  }));
  for (const { x, flagged } of found) {
    const bin = bins[Math.min(Math.floor((x - low) / step), BINS - 1)];
    bin.all++;
    bin.flagged += Number(flagged);
  }
  const bars = (y: string, fill: string): Plot.Markish =>
    Plot.rectY(bins, { x1: "x1", x2: "x2", y, fill, insetRight: 0.5 });
  const tallest = Math.max(...bins.map(({ all }) => all));
  const ticks = [0, ...[1 / 16, 1 / 4, 1].map((part) => Number(Math.ceil(part * tallest).toPrecision(1)))];
  const isLeft = marked.some(({ x }) => x < (low + high) / 2);
  const chart = seriesChart({
    title: `${KINDS[kind].name} in the cohort`,
    caption: `${caption} The vertical scale stretches small counts.`,
    alternative: `Of ${people(found.length)} shown, ${count(found.filter(({ flagged }) => flagged).length)} are flagged for this.`,
    x: { ...axis, domain: [low - step, high + step] },
    y: { label: "People", isCount: true, domain: [0, Math.max(tallest, ...ticks)], isRoot: true, ticks },
    legend: [{ label: "Flagged for this", style: HELPED, mark: "point" }],
    height: mark && ((): number => ONE_PAGE_HEIGHT),
    backdrop: [
      bars("all", colour("grey")),
      bars("flagged", HELPED.colour),
      Plot.ruleX(marked, { x: "x", ...REFERENCE_LINE, stroke: colour("ink") }),
      Plot.text(marked, {
        x: "x",
        text: "label",
        frameAnchor: "top",
        textAnchor: isLeft ? "start" : "end",
        dx: isLeft ? 5 : -5,
        fill: colour("ink"),
        fontWeight: 600,
      }),
    ],
    series: [],
  });
  return [chart];
}
