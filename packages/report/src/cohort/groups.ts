import * as Plot from "@observablehq/plot";
import { horizontalAxis, REFERENCE_LINE } from "../charts/axes.js";
import { HELPED, HONEST } from "../charts/evidence.js";
import { pointMark } from "../charts/series-chart.js";
import type { Chart, LegendEntry, Section, Table } from "../content.js";
import { colour } from "../design/theme.js";
import { count, counted, decimal, percent } from "../text/numbers.js";
import { listed, shortened } from "../text/words.js";
import { type Interval, intervalText, retestRate } from "./rates.js";
import { type CohortTally, type GroupCounts, pooled } from "./tally.js";

const FEWEST_DECIDED = 10;
const MOST_SHOWN = 20;
const LONGEST_NAME = 40;
const ROW_HEIGHT = 46;

export interface GroupRates {
  readonly name: string;
  readonly people: number;
  readonly decided: number;
  readonly retests: number;
  /** The retests that its people would get at the whole cohort's rate in each band of initial scores. */
  readonly expected: number;
  /** Null if nobody was decided. */
  readonly rate: Interval | null;
  /** The rate, standardised indirectly: retests/expected × the cohort's rate. Null if none were expected. */
  readonly atEqualScore: Interval | null;
}

function ratesOf(name: string, { people, bands }: GroupCounts, cohort: CohortTally): GroupRates {
  const { decided, retests } = pooled(bands);
  const expected = cohort.bands.reduce(
    (sum, all, k) => sum + (all.decided > 0 ? (bands[k].decided * all.retests) / all.decided : 0),
    0,
  );
  const rate = decided > 0 ? retestRate({ decided, retests }) : null;
  const scaled = (share: number): number =>
    Math.min(((share * decided) / expected) * retestRate(pooled(cohort.bands)).value, 1);
  const atEqualScore =
    rate && expected > 0
      ? { value: scaled(rate.value), low: scaled(rate.low), high: scaled(rate.high) }
      : null;
  return { name, people, decided, retests, expected, rate, atEqualScore };
}

/** Retest rates in the largest groups, and then in all the others together. */
export function groupRates(tally: CohortTally): GroupRates[] {
  const bySize = [...tally.groups]
    .map(([name, counts]) => ({ name, counts, decided: pooled(counts.bands).decided }))
    .sort((one, other) => other.decided - one.decided);
  const shown = bySize.filter(({ decided }) => decided >= FEWEST_DECIDED).slice(0, MOST_SHOWN);
  const rest = [...bySize.slice(shown.length).map(({ counts }) => counts), tally.inFurtherGroups];
  const others = {
    people: rest.reduce((sum, { people }) => sum + people, 0),
    bands: tally.bands.map((_, k) => pooled(rest.map(({ bands }) => bands[k]))),
  };
  const number = `${tally.inFurtherGroups.people > 0 ? "over " : ""}${counted(rest.length - 1, "smaller group")}`;
  return [
    ...shown.map(({ name, counts }) => ratesOf(shortened(name, LONGEST_NAME) || "(blank)", counts, tally)),
    ...(others.people > 0 ? [ratesOf(`(${number})`, others, tally)] : []),
  ];
}

export function groupTable(tally: CohortTally): Table {
  const text = (rate: Interval | null): string =>
    rate ? `${percent(rate.value, 1)} (${intervalText(rate)})` : "–";
  return {
    kind: "table",
    title: `Retests by ${shortened(tally.groupColumn ?? "group", LONGEST_NAME)}`,
    rows: groupRates(tally).map(({ name, people, decided, retests, expected, rate, atEqualScore }) => ({
      Group: name,
      People: count(people),
      Decided: count(decided),
      Retests: count(retests),
      Expected: decimal(expected, 1),
      Rate: text(rate),
      "At equal initial score": text(atEqualScore),
    })),
    note: `Rates are among the decided, with 95% intervals. Expected is the number of retests at the whole cohort's rate in each band of initial scores. The rate at equal initial score is retests ÷ expected × the cohort's rate. Groups with under ${FEWEST_DECIDED} decided people, and any past the largest ${MOST_SHOWN}, are taken together.`,
  };
}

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
