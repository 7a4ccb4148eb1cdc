import * as Plot from "@observablehq/plot";
import {
  type BankSummary,
  evenGrid,
  type ItemBank,
  isNominal,
  LARGEST_ABILITY,
  normalDensity,
} from "@thetakit/irt-core/internal";
import { REFERENCE_LINE } from "../charts/axes.js";
import { type Point, type Series, seriesChart } from "../charts/series-chart.js";
import type { Chart } from "../content.js";
import { NEUTRAL, nthStyle } from "../design/series.js";
import { colour } from "../design/theme.js";
import { count, counted, decimal } from "../text/numbers.js";
import { listed, shortened } from "../text/words.js";
import { POOL_NAMES, STANDARD } from "./tables.js";

const MOST_CURVES = 60;
const MOST_DOTS = 800;
const MOST_DIMENSIONS = 12;
const ABILITIES = Array.from(evenGrid(-4, 4, 49));

function evenSample<Value>(values: readonly Value[], most: number): readonly Value[] {
  if (values.length <= most) return values;
  return Array.from({ length: most }, (_, k) => values[Math.round((k * (values.length - 1)) / (most - 1))]);
}

function sampleNote(shown: number, all: number): string {
  return shown < all ? ` Shown: ${count(shown)} of ${count(all)} items, spread evenly over difficulty.` : "";
}

function byDifficulty(bank: ItemBank): number[] {
  return [...bank.items.keys()].sort(
    (left, right) => bank.curves[left].location - bank.curves[right].location,
  );
}

/** One pool's information, with a line for each dimension, over the shape of the first one's population. */
export function informationChart(
  { pools, abilities, thinInformation }: BankSummary,
  pool = pools[0].pool,
): Chart {
  const all = pools.filter((summary) => summary.pool === pool);
  const shown = all.slice(0, MOST_DIMENSIONS);
  const top = Math.max(thinInformation, ...shown.flatMap(({ information }) => information));
  const { mean, sd } = all[0].population ?? STANDARD;
  const whose = all.length > 1 && all[0].population ? `, that of ${all[0].dimension}` : "";
  const density = abilities.map((x) => ({
    x,
    y: (0.6 * top * normalDensity((x - mean) / sd)) / normalDensity(0),
  }));
  const lines = shown.map(
    ({ dimension, information }, k): Series => ({
      label: all.length > 1 ? dimension : "Information",
      style: nthStyle(k),
      mark: "line",
      points: abilities.map((x, g) => ({ x, y: information[g] })),
    }),
  );
  const peaks = lines.map(({ label, points }) => {
    const { x, y } = points.reduce((best, point) => (point.y > best.y ? point : best));
    return `${label} peaks at ${decimal(y, 1)}, at ability ${decimal(x, 1)}`;
  });
  const population: Series = { label: "People", style: NEUTRAL, mark: "area", points: density };
  const rest =
    all.length > shown.length ? ` The first ${shown.length} of ${all.length} dimensions are shown.` : "";
  return seriesChart({
    title: pool
      ? `${POOL_NAMES[pool]}: information against the population`
      : "Information against the population",
    caption: `More information means more precise scores. Below the dashed line, even all items together leave a standard error above ${decimal(thinInformation ** -0.5, 2)}. The shaded shape, at an arbitrary height, is a normal population with mean ${decimal(mean, 1)} and SD ${decimal(sd, 1)}${whose}.${rest}`,
    alternative: `Information by ability. ${listed(peaks, MOST_DIMENSIONS)}.`,
    isWide: pool === null,
    x: { label: "Ability", domain: [abilities[0], abilities[abilities.length - 1]] },
    y: { label: "Information of all items", fromZero: true },
    backdrop: [Plot.ruleY([thinInformation], REFERENCE_LINE)],
    series: [population, ...lines],
    legend: [...lines, population],
  });
}

/**
 * The expected score as a share of full marks, which for a right/wrong item is the chance of a right answer.
 * A nominal item has no marks, so the category that able people choose stands for its right answer.
 */
function curvePoints(bank: ItemBank, item: number): Point[] {
  const curve = bank.curves[item];
  if (isNominal(bank.items[item])) {
    const chances = Array.from({ length: curve.categories }, (_, k) =>
      curve.logProbability(LARGEST_ABILITY, k),
    );
    return ABILITIES.map((x) => ({ x, y: curve.probability(x, chances.indexOf(Math.max(...chances))) }));
  }
  return ABILITIES.map((x) => {
    let score = 0;
    for (let response = 1; response < curve.categories; response++)
      score += response * curve.probability(x, response);
    return { x, y: score / (curve.categories - 1) };
  });
}

function notableItems(bank: ItemBank, ordered: readonly number[]): Map<number, string> {
  const sharpest = ordered.reduce((best, item) =>
    bank.curves[item].slope > bank.curves[best].slope ? item : best,
  );
  return new Map([
    [sharpest, "Sharpest: "],
    [ordered[0], "Easiest: "],
    [ordered[ordered.length - 1], "Hardest: "],
  ]);
}

/** The sharpest, easiest and hardest items are named in the legend. */
export function itemCurvesChart(bank: ItemBank): Chart {
  const ordered = byDifficulty(bank);
  const sample = evenSample(ordered, MOST_CURVES);
  const isGraded = bank.curves.some(({ categories }) => categories > 2);
  const series = [...notableItems(bank, ordered)].map(
    ([item, role], k): Series => ({
      label: role + shortened(bank.items[item].id, 40),
      style: nthStyle(k),
      mark: "line",
      points: curvePoints(bank, item),
    }),
  );
  const others = sample.flatMap((item) => curvePoints(bank, item).map((point) => ({ ...point, item })));
  return seriesChart({
    title: "Item curves",
    caption: `A steep curve tells people apart well; one further right is harder.${bank.items.some(isNominal) ? " A nominal item is shown by the category that the ablest people choose." : ""}${sampleNote(sample.length, bank.size)}`,
    alternative: `Response curves of ${counted(sample.length, "item")}, with ${listed(series.map(({ label }) => label))} picked out.`,
    x: { label: "Ability", domain: [-4, 4] },
    y: {
      label: isGraded ? "Expected share of full marks" : "Chance of a right answer",
      isShare: true,
      domain: [0, 1],
    },
    backdrop: [
      Plot.line(others, {
        x: "x",
        y: "y",
        z: "item",
        stroke: colour("grey"),
        strokeOpacity: 0.35,
        strokeWidth: 1,
      }),
    ],
    series,
    legend: series,
  });
}

export function itemMapChart(bank: ItemBank): Chart {
  const ordered = byDifficulty(bank);
  const sample = evenSample(ordered, MOST_DOTS);
  // Items of different calibrations are put on the first one's scale.
  const dots = sample.map((item) => ({
    x: bank.curves[item].location,
    y: bank.curves[item].slope / bank.items[0].D,
  }));
  const [easiest, hardest] = [dots[0], dots[dots.length - 1]].map(({ x }) => decimal(x, 1));
  return seriesChart({
    title: "Difficulty and discrimination",
    caption: `Each dot is an item. Adaptive tests lean on those near the top.${sampleNote(sample.length, bank.size)}`,
    alternative: `Discrimination against difficulty for ${counted(sample.length, "item")}. Difficulties run from ${easiest} to ${hardest}.`,
    x: { label: "Difficulty" },
    y: { label: `Discrimination, with D = ${bank.items[0].D}`, fromZero: true },
    backdrop: [
      Plot.dot(dots, {
        x: "x",
        y: "y",
        r: dots.length > 300 ? 2.5 : 3.5,
        fill: colour("blue"),
        fillOpacity: 0.55,
      }),
    ],
    series: [],
  });
}
