import * as Plot from "@observablehq/plot";
import type { Dif, DifRow } from "@thetakit/calibration/internal";
import { REFERENCE_LINE } from "../charts/axes.js";
import { type Series, seriesChart } from "../charts/series-chart.js";
import type { Chart, Definitions, Report, Row, Table } from "../content.js";
import { NEUTRAL, nthStyle } from "../design/series.js";
import { firstRows } from "../first-rows.js";
import { count, counted, decimal, percent, plusMinus } from "../text/numbers.js";
import { listed, shortened } from "../text/words.js";
import { pValue } from "./p-value.js";

const MOST_CHARTS = 6;
const MOST_TAGS = 8;

const TERMS: Definitions = {
  kind: "definitions",
  entries: [
    [
      "Effect",
      "How much higher the item's difficulty is for the group than for equally able people of the reference group, with its standard error. An item that hardly discriminates has none. Logits are the effect times the slope.",
    ],
    [
      "q",
      "The least false discovery rate at which the item is flagged. It covers all items, groups and tests.",
    ],
    [
      "Class",
      "ETS's classes, from Mantel and Haenszel's test: A is negligible, B moderate and C large. They do not allow for the number of items, so some B arise by chance.",
    ],
    [
      "MH D-DIF",
      "Mantel and Haenszel's odds ratio on ETS's delta scale. It is negative if the item is harder for the group.",
    ],
    [
      "Anchors",
      "The items that put a group on the reference group's scale. A bias that most items share cannot be seen.",
    ],
  ],
};

/** The largest class first, and within it the surest. */
function byConcern(one: DifRow, other: DifRow): number {
  return (other.size ?? "").localeCompare(one.size ?? "") || one.q - other.q || one.p - other.p;
}

function difference({ differsIn, logits, slopeEffect }: DifRow): string | undefined {
  const words = {
    difficulty: logits > 0 ? "harder" : "easier",
    slope: slopeEffect > 0 ? "steeper" : "flatter",
  };
  return differsIn.map((way) => words[way]).join(", ") || undefined;
}

function rowOf(row: DifRow): Row {
  return {
    Item: row.item,
    Group: row.group,
    "For them": difference(row),
    Effect: plusMinus(row.effect, row.effectSe, 2),
    Logits: decimal(row.logits, 2),
    p: pValue(row.p),
    q: pValue(row.q),
    Class: row.size ?? "–",
    "MH D-DIF": decimal(row.mantelHaenszel?.delta, 2),
    Answers: count(row.people),
  };
}

function effectChart(group: string, rows: readonly DifRow[], reference: string): Chart {
  const flagged = rows.filter((row) => row.flagged).sort(byConcern);
  const pointOf = ({ logits, logitsSe }: DifRow): { x: number; y: number } => ({
    x: logits,
    y: Math.abs(logits / logitsSe),
  });
  const kinds: Series[] = [
    {
      label: "Not flagged",
      style: NEUTRAL,
      mark: "point",
      points: rows.filter((row) => !row.flagged).map(pointOf),
    },
    { label: "Flagged", style: nthStyle(1), mark: "point", points: flagged.slice(MOST_TAGS).map(pointOf) },
  ];
  const tagged = flagged
    .slice(0, MOST_TAGS)
    .map((row) => ({ ...kinds[1], points: [pointOf(row)], tag: shortened(row.item, 14) }));
  return seriesChart({
    title: `${group} against ${reference}`,
    caption: "Each point is an item. Those to the right are harder for the group, and higher ones are surer.",
    alternative: `Effects of ${counted(rows.length, "item")}, of which ${count(flagged.length)} are flagged.`,
    x: { label: "Effect in logits" },
    y: { label: "Standard errors from zero", fromZero: true },
    backdrop: [Plot.ruleX([0], REFERENCE_LINE)],
    series: [...kinds, ...tagged],
    legend: kinds,
  });
}

function groupTable({ groups, rows, reference }: Dif): Table {
  const hasDimensions = groups.some(({ dimension }) => dimension !== groups[0].dimension);
  return {
    kind: "table",
    title: "The groups",
    note: "Mean and SD of ability are on the bank's scale. A difference in ability is not DIF.",
    rows: groups.map(({ name, dimension, people, mean, sd }) => {
      const own = rows.filter((row) => row.group === name && row.dimension === dimension);
      const tally = (holds: (row: DifRow) => boolean): string =>
        name === reference ? "" : count(own.filter(holds).length);
      return {
        Group: name === reference ? `${name} (reference)` : name,
        Dimension: hasDimensions ? dimension : undefined,
        People: count(people),
        Mean: decimal(mean, 2),
        SD: decimal(sd, 2),
        "Items tested": tally(() => true),
        Anchors: tally(({ isAnchor }) => isAnchor),
        Harder: tally(({ differsIn, logits }) => differsIn.includes("difficulty") && logits > 0),
        Easier: tally(({ differsIn, logits }) => differsIn.includes("difficulty") && logits < 0),
      };
    }),
  };
}

export function difReport(dif: Dif): Report {
  const { rows, reference, falseDiscoveryRate } = dif;
  const flagged = rows.filter((row) => row.flagged).sort(byConcern);
  const others = rows.filter((row) => !row.flagged).sort((one, other) => one.p - other.p);
  const itemsOf = (some: readonly DifRow[]): string[] => [...new Set(some.map(({ item }) => item))];
  const [tested, found] = [rows, flagged].map(itemsOf);
  const focal = [...new Set(dif.groups.map(({ name }) => name))].filter((name) => name !== reference);
  const between = focal.length > 1 ? "another group" : `the group ${listed(focal)}`;
  const lead = `${found.length === 0 ? "None" : count(found.length)} of ${counted(tested.length, "item")}`;
  return {
    title: "Differential item functioning",
    finding:
      found.length === 0
        ? `${lead} was found to work differently for ${between} than for ${reference}.`
        : `${lead} ${found.length > 1 ? "work" : "works"} differently for ${between} than for ${reference}: ${listed(found, 4)}.`,
    lead: "A flag is a reason to have the item read, and is no proof of bias. Groups may differ in teaching, language or what they have seen of the item.",
    highlights: [
      {
        label: "Items flagged",
        value: count(found.length),
        detail: `false discovery rate ${percent(falseDiscoveryRate, 1)}`,
      },
      ...(["C", "B"] as const).map((size) => ({
        label: `Of them, class ${size}`,
        value: count(found.filter((id) => flagged.find(({ item }) => item === id)?.size === size).length),
        detail: size === "C" ? "large" : "moderate",
      })),
    ],
    sections: [
      {
        title: "Items that need a look",
        blocks: firstRows("Flagged items, the largest class first", flagged.map(rowOf), "", 40),
      },
      {
        title: "Groups",
        blocks: [
          groupTable(dif),
          ...focal.slice(0, MOST_CHARTS).map((name) =>
            effectChart(
              name,
              rows.filter(({ group }) => group === name),
              reference,
            ),
          ),
        ],
      },
      {
        title: "Other items",
        blocks: firstRows(
          "Not flagged, the nearest first",
          others.map(rowOf),
          "A wide standard error leaves room for DIF.",
          20,
        ),
      },
      { title: "Terms", blocks: [TERMS] },
    ].filter(({ blocks }) => blocks.length > 0),
  };
}
