import * as Plot from "@observablehq/plot";
import type { CaseFile, Plan } from "@thetakit/engine";
import { horizontalAxis, REFERENCE_LINE } from "../charts/axes.js";
import { decisionNames, evidenceAxis, HELPED, HONEST, PROCTORED_ITEMS } from "../charts/evidence.js";
import { pointMark, type Series, seriesChart } from "../charts/series-chart.js";
import type { Chart } from "../content.js";
import type { SeriesStyle } from "../design/series.js";
import { colour } from "../design/theme.js";
import { hypothesesOf } from "../plan/assumptions.js";
import { counted, decimal, Z_95 } from "../text/numbers.js";

const ANSWER_STYLES: readonly SeriesStyle[] = [
  { colour: colour("slate"), dash: "none", symbol: "circle" },
  { colour: colour("amber"), dash: "none", symbol: "triangle" },
  { colour: colour("vermilion"), dash: "none", symbol: "square" },
];

/** If a retest was lifted by later answers, the step at which the evidence had called for it. */
export function liftedFrom({ steps, result: { decidedAfter } }: EvidencePath): number | undefined {
  const crossed = steps.findLastIndex(({ lower, upper }) => lower !== null || upper !== null);
  return decidedAfter !== null && decidedAfter > crossed ? crossed : undefined;
}

/**
 * The bounds that applied up to the decision, and from there those that would have. Answers that lifted a retest were
 * held against the last cut.
 */
function boundsByStep(path: EvidencePath, minItems: number): { x: number; lower: number; upper: number }[] {
  const { steps, bounds, result } = path;
  if (!bounds) return [];
  const crossed = liftedFrom(path);
  const reached = crossed ?? result.decidedAfter ?? steps.length - 1;
  const last = bounds.upper.length - 1;
  return Array.from({ length: crossed === undefined ? last + 1 : steps.length }, (_, x) => {
    const entry = crossed === undefined ? x : last;
    const { lower, upper } =
      x <= reached
        ? steps[x]
        : x < minItems
          ? { lower: null, upper: null }
          : { lower: bounds.lower[entry], upper: bounds.upper[entry] };
    return { x, lower: lower ?? Number.NaN, upper: upper ?? Number.NaN };
  });
}

export type EvidencePath = Pick<CaseFile, "steps" | "marks" | "bounds" | "result">;

/** One person's evidence after each proctored answer, between the bounds of their band. It names no item. */
export function evidencePathChart(
  path: EvidencePath,
  minItems: number,
  plan: Pick<Plan, "verifyPassers"> & Partial<Pick<Plan, "guarantee">> = { verifyPassers: false },
): Chart {
  const [above, below] = hypothesesOf(plan);
  const waits = plan.guarantee ? " The lower one counts only once the guarantee is met." : "";
  const { steps, marks, result } = path;
  const points = steps.map(({ step, logBayesFactor }) => ({ x: step, y: logBayesFactor }));
  const limits = boundsByStep(path, minItems);
  const y = evidenceAxis(
    [...points.map((point) => point.y), ...limits.flatMap(({ lower, upper }) => [lower, upper])].filter(
      Number.isFinite,
    ),
  );
  const last = Math.max(limits.length, points.length, 2) - 1;
  // Each bound holds for the half step to either side of its item.
  const edges = limits.flatMap((limit) =>
    [-0.5, 0.5].map((side) => ({ ...limit, x: Math.max(limit.x + side, 0) })),
  );
  const zone = (bound: "lower" | "upper", edge: number, { colour: fill }: SeriesStyle): Plot.Markish[] => [
    Plot.areaY(edges, { x: "x", y1: bound, y2: edge, fill, fillOpacity: 0.14 }),
    Plot.line(edges, { x: "x", y: bound, stroke: fill, strokeWidth: 1.25 }),
  ];
  const answers = ["Right answer", "Partly right", "Wrong answer"]
    .map(
      (label, kind): Series => ({
        label,
        style: ANSWER_STYLES[kind],
        mark: "point",
        points: points.slice(1).filter((_, k) => (marks[k] === 1 ? 0 : marks[k] > 0 ? 1 : 2) === kind),
      }),
    )
    .filter((series) => series.points.length > 0);
  const crossed = liftedFrom(path);
  const decided = points.filter(({ x }) => x === result.decidedAfter || x === crossed);
  const reading =
    crossed === undefined
      ? `The first shaded area reached decides${decided.length > 0 ? ", at the ringed answer" : ""}.`
      : "At the first ring the evidence called for a retest. Later answers are held against the plan's last cut, and at the second ring they had lifted it.";
  return seriesChart({
    title: "The evidence, answer by answer",
    caption: `Above zero the answers fit ${above} better than they fit ${below}; below zero, the reverse. ${reading}${waits} The line starts from the initial answers alone.`,
    alternative: `The evidence moves from ${decimal(points[0].y, 1)} to ${decimal(result.logBayesFactor, 1)} over ${counted(marks.length, "proctored answer")}.`,
    isWide: true,
    height: (width) => (width > 800 ? 300 : 240),
    x: { ...PROCTORED_ITEMS, domain: [0, last + 0.5] },
    y,
    backdrop: [
      ...zone("upper", y.domain[1], HELPED),
      ...zone("lower", y.domain[0], HONEST),
      ...(limits.length > 0 ? decisionNames() : []),
      Plot.ruleY([0], REFERENCE_LINE),
      Plot.line(points, { x: "x", y: "y", stroke: colour("slate"), strokeWidth: 1.5 }),
      Plot.dot(decided, { x: "x", y: "y", r: 9, stroke: colour("slate"), strokeWidth: 1.5 }),
    ],
    series: answers,
    legend: answers,
  });
}

/** Scores on both occasions with their intervals. */
export function occasionScoresChart({ scores }: Pick<CaseFile, "scores">, isComposite: boolean): Chart {
  const occasions = [
    ["Initial test", scores.initial],
    ["Proctored test", scores.verification],
  ] as const;
  const rows = occasions.flatMap(([name, { theta, se, items }], k) => {
    if (theta === null || se === null) return [];
    const [low, high] = [theta - Z_95 * se, theta + Z_95 * se];
    const text = `${name}, ${counted(items, "item")}: ${decimal(theta, 1)} (${decimal(low, 1)} to ${decimal(high, 1)})`;
    return [{ x: theta, y: -k, low, high, text }];
  });
  const domain = [
    Math.min(-2, ...rows.map(({ low }) => Math.floor(low))),
    Math.max(2, ...rows.map(({ high }) => Math.ceil(high))),
  ] as const;
  const pull = isComposite ? " A score from few items is also drawn toward the average." : "";
  return {
    kind: "chart",
    title: "Scores on the two occasions",
    caption: `Bars are 95% intervals: the fewer the items, the wider.${pull} The decision rests on the evidence below, not on this gap.`,
    alternative: rows.map(({ text }) => text).join(". ") || "There are no scores.",
    legend: [],
    isWide: true,
    plot(width): Plot.PlotOptions {
      const { x, marks } = horizontalAxis(
        { label: "Score on the test's ability scale", domain, isCount: true },
        width,
      );
      return {
        height: 126,
        marginTop: 0,
        x,
        y: { domain: [-1.45, 0.7], axis: null },
        marks: [
          marks,
          Plot.frame({ anchor: "bottom", stroke: colour("grey") }),
          Plot.ruleY([0, -1], { stroke: colour("line") }),
          Plot.ruleY(rows, {
            y: "y",
            x1: "low",
            x2: "high",
            stroke: colour("slate"),
            strokeWidth: 3,
            strokeLinecap: "round",
          }),
          pointMark(rows, ANSWER_STYLES[0], 6),
          Plot.text(rows, { y: "y", text: "text", frameAnchor: "left", dy: -15, fill: colour("ink") }),
        ],
      };
    },
  };
}
